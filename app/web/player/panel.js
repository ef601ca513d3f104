// One run's memory at the cursor: what this step did, in a sentence, and a row for each person.

import { dropdown, el, percent, reveal, setText } from "../core/dom.js";
import { columnOf, KINDS, longestLabel, piecesOf } from "./readings.js";
import { focusOf } from "./run.js";
import { drawPieces, drawSlot } from "./slots.js";

const READS_AHEAD = "The encoder has also read the words ahead of the cursor; only the memory goes a token at a time.";
const GATES = "A gate is how much is written to a slot, and not how sure the model is.";
const MOST_NAMED = 4;
const NUMBERS = "In the raw vectors, orange is a positive number and blue a negative one, on a fixed scale.";

export function drawPanel(data, run, choose) {
  const sentence = el("p.sentence");
  const header = el("header", {}, el("h3", {}, run.title));
  const node = el(`section.panel.${run.story ? "story" : run.kind}`, { "--letters": longestLabel(data) }, header);
  if (run.kind === "none") {
    node.append(sentence, el("p.quiet", {}, "This model has no memory: it has no slots, and nothing is written."));
    return { node, update: ({ step }) => setText(sentence, run.sentences[step]) };
  }
  const rows = data.people.map((name) => drawSlot(data.script, run, name, () => choose(name)));
  const list = el(
    ".slots",
    { tabindex: 0, role: "group", "aria-label": "The slots" },
    rows.map((row) => row.node),
  );
  const reply = el("strong.reply");
  const key = run.keys && drawKey(data.script, run);
  const columns = ["Slot", "Gate", columnOf(run), run.story && "Attention"].filter(Boolean);
  const method = [KINDS[run.kind].method, GATES, NUMBERS, !run.story && READS_AHEAD].filter(Boolean).join(" ");
  const parts = [
    sentence,
    el(
      ".slot.heads",
      {},
      columns.map((words) => el("span", { title: words }, words)),
    ),
    list,
    drawLeftOut(data),
    key?.node,
    run.story && el("p.answered", {}, `Asked here: ${run.story.question} `, reply),
  ];
  header.append(dropdown("Method", el("p", {}, method)));
  node.append(...parts.filter(Boolean));
  let lastFocus = null;

  function update(state) {
    const { step, chosen } = state;
    const { slot } = focusOf(run, step, chosen);
    const focus = run.slotOf(chosen) >= 0 ? chosen : run.widest[step];
    const row = rows[data.people.indexOf(focus)];
    if (row && focus !== lastFocus && !(state.playing && state.speed > 4)) reveal(list, row.node, row.node, 0);
    lastFocus = focus;
    rows.forEach((each) => each.update(state, each === row));
    key?.show(slot);
    setText(sentence, run.sentences[step]);
    if (!run.story) return;
    const [answer, chance] = run.story.replies[step];
    setText(reply, `${answer} (${percent(chance)})`);
  }
  return { node, update };
}

function drawLeftOut({ leftOut = [], canPin }) {
  const remedy = canPin ? " Pin a slot to see it." : "";
  const names = `${leftOut.slice(0, MOST_NAMED).join(" · ")}${leftOut.length > MOST_NAMED ? " · …" : "."}`;
  return leftOut.length > 0 && el("p.quiet.left-out", {}, `${leftOut.length} more in this scene: ${names}${remedy}`);
}

/** What a slot's fixed key is nearest to, to hold its value against. */
function drawKey(script, run) {
  const label = el("span.quiet.name");
  const pieces = drawPieces(run.places);
  const node = el(".slot.against-key", {}, label, el(".reading", {}, pieces.node));
  return {
    node,
    show(slot) {
      const { colour, label: name } = script.people[run.slots[slot].name];
      node.style.setProperty("--colour", colour);
      setText(label, `The fixed key of ${name}`);
      pieces.show(piecesOf(run, run.keys.picks[slot], run.keys.amounts[slot]));
    },
  };
}
