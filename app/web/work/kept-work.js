// What this browser keeps: whether the open work is safe, the other work that it holds, and a way to clear it all.

import { action, el, fill } from "../core/dom.js";
import { download } from "../core/pictures.js";
import { clearStorage } from "../core/storage.js";
import { listNotes, readCopy, removeCopy } from "./copies.js";
import { ownWork } from "./own-work.js";

const CLEARING = "This removes all your work, lessons, uploads and homework answers from this browser, in every tab.";

export async function mountKeptWork(root) {
  const work = await ownWork();
  const standing = el("p.quiet", { role: "status" });
  const summary = el("summary");
  const list = el("ul");
  const others = el("details", {}, summary, list);
  let listed = "";

  async function draw() {
    standing.textContent = standingOf(work);
    const copies = (await listNotes()).filter(({ name }) => name !== work.name || work.refusals.has(name));
    const version = JSON.stringify([copies.map(({ name, time }) => [name, time]), work.refusals.size]);
    if (version === listed) return;
    listed = version;
    others.hidden = !copies.length;
    summary.textContent = `Other work (${copies.length})`;
    fill(list, copies.map(drawCopy));
  }

  function drawCopy({ name, title, time }) {
    const why = work.refusals.get(name);
    const when = time ? new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" }) : null;
    const use = why ? action("Save as a file", () => save(name)) : action("Open", () => work.open(name));
    const remove = confirmed("Remove", "Undo will not bring it back.", () => removeCopy(name));
    const remark = why ? `Cannot be opened: ${why}.` : when;
    return el("li", {}, el("p", {}, title), el("p.quiet", {}, remark), el(".chips", {}, use, remove));
  }

  fill(root, el(".kept-work", {}, standing, others, confirmed("Clear this browser", CLEARING, clearStorage)));
  await draw();
  return { close: work.whenChanged(draw) };
}

function standingOf({ hasWork, problem }) {
  if (problem) return `Not kept in this browser: ${problem}.`;
  return `Your work ${hasWork ? "is" : "will be"} kept in this browser. The server stores nothing.`;
}

/** A button that asks before it acts. */
function confirmed(label, warning, act) {
  const node = el(".chips");
  const offer = () => fill(node, action(label, ask));
  function ask() {
    const agree = () => {
      offer();
      act();
    };
    const refuse = action("Cancel", () => offer().querySelector("button")?.focus());
    fill(node, el("p", {}, warning), action(`Yes, ${label.split(" ")[0].toLowerCase()}`, agree), refuse);
    refuse.focus();
  }
  return offer();
}

/** As saved work if it can be unpacked, for a release that can open it. Otherwise just as it is stored. */
async function save(name) {
  const text = (await readCopy(name)).text ?? "";
  try {
    const bytes = Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
    const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
    download("entityscope-work.json", await new Response(unpacked).blob());
  } catch {
    download("entityscope-work.damaged.txt", new Blob([text]));
  }
}
