// What is selected in a projection: characters with their neighbours, or mentions in their context.

import { el, fill, menu } from "../../core/dom.js";
import { go } from "./address.js";
import { button, row } from "./controls.js";
import { needsEngine } from "./engine.js";
import { sceneOf } from "./picker.js";
import { notice, table } from "./words.js";

/** Gives its node, and a function that shows the points of some ids in it. */
export function selection(visit, pictures, clear) {
  const node = el(".column.selection");
  const neighbourFiles = pictures.map((picture) => picture.neighbours).filter(Boolean);

  async function show(ids) {
    const [bar, detail] = [row(button("Clear the selection", clear)), el(".column")];
    fill(node, ids.length > 0 && [bar, detail]);
    if (!ids.length) return;
    const spaces = await visit.loadAll(neighbourFiles);
    const characters = ids.filter((id) => spaces.some(({ nearest }) => Object.hasOwn(nearest, id)));
    if (characters.length) offer(bar, characters, String, (name) => showCharacter(detail, name, spaces));
    else await showMentions(visit, bar, detail, ids);
  }
  return { node, show };
}

/** Shows the first, with a list of the others. */
function offer(bar, choices, label, show) {
  const options = choices.map((choice) => [choice, label(choice)]);
  if (choices.length > 1) bar.append(menu(options, choices[0], show, { "aria-label": "Selected points" }));
  return show(choices[0]);
}

function showCharacter(detail, name, spaces) {
  const having = spaces.filter(({ nearest }) => Object.hasOwn(nearest, name));
  const rows = having[0].nearest[name].map((_, rank) => having.map(({ nearest }) => nearest[name][rank]));
  fill(
    detail,
    el("p", {}, "Nearest to ", el("strong", {}, name), " in each model's own space, by cosine:"),
    table({ columns: having.map(({ label }) => label), rows }),
  );
}

async function showMentions(visit, bar, detail, ids) {
  const sceneIds = new Set(ids.map(sceneOf));
  const scenes = visit.contents.scenes.filter((scene) => sceneIds.has(scene.id) && scene.excerpts);
  const excerpts = Object.assign({}, ...(await visit.loadAll(scenes.map((scene) => scene.excerpts))));
  const readable = ids.filter((id) => Object.hasOwn(excerpts, id));
  if (ids.length > 1) bar.append(`${ids.length} mentions, of which ${readable.length} can be read here.`);
  if (!readable.length) return fill(detail, notice(needsEngine("Reading a mention from the show")));

  const label = (id) => `“${excerpts[id].script.mentions[0].mention}” in ${excerpts[id].script.title}`;
  await offer(bar, readable, label, (mention) => {
    const open = () => go("scenes", { mention });
    const slot = el("div");
    fill(detail, slot, row(button("Open its scene", open)));
    return visit.mount(slot, "mountExcerpt", excerpts[mention], { on: { open } });
  });
}
