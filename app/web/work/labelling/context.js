// The scene around the mention in hand, with each mention's answer or proposal under it.

import { el, fill, reveal } from "../../core/dom.js";
import { drawScript, labelOf, paint } from "../../script/script.js";
import { isMention, isOpen } from "./rows.js";

/** In tokens. Of a long scene, one stretch is drawn with its surroundings, so that a jump to it is quick. */
const [STRETCH, BEFORE, AFTER] = [800, 800, 200];

/** `choose` is given a row that is clicked. */
export function drawContext(choose) {
  const node = el(".context");
  /** @type {any} */
  let shown = null;

  function show({ scene, row }) {
    const stretch = Math.floor(scene.rows[row].end / STRETCH);
    const isNew = shown?.scene !== scene || shown.stretch !== stretch || shown.count !== scene.rows.length;
    if (isNew) shown = { scene, stretch, count: scene.rows.length, ...drawStretch(scene, stretch, choose) };
    if (isNew) fill(node, shown.pane);
    for (const [index, mention] of shown.mentions) mark(scene, index, mention, row);
    reveal(shown.pane, shown.mentions.get(row).words, undefined, shown.pane.clientHeight / 4);
  }
  return { node, show };
}

function drawStretch(scene, stretch, choose) {
  const starts = scene.turnStarts;
  const first = scene.turnAt(Math.max(stretch * STRETCH - BEFORE, 0));
  const last = Math.min(scene.turnAt((stretch + 1) * STRETCH + AFTER), scene.turns.length - 1);
  const [from, to] = [starts[first], starts[last + 1]];
  const indices = [...scene.rows.keys()].filter((index) => scene.rows[index].end > from && scene.rows[index].end <= to);
  const spans = indices.map((index) => ({ start: scene.rows[index].start - from, end: scene.rows[index].end - from }));
  const script = { turns: scene.turns.slice(first, last + 1), mentions: spans, people: scene.looks };
  const { pane, mentions } = drawScript(script, (place) => choose({ scene, row: indices[place] }));
  for (const { button } of mentions) button.tabIndex = -1;
  if (first > 0) pane.prepend(el("p.quiet.more", {}, "The scene begins earlier: ← goes back."));
  if (last < scene.turns.length - 1) pane.append(el("p.quiet.more", {}, "The scene goes on."));
  return { pane, mentions: new Map(indices.map((index, place) => [index, mentions[place]])) };
}

/** A tick tells an answer from a proposal, which has a question mark and a dotted line. */
function mark(scene, index, mention, inHand) {
  const { button, tag } = mention;
  const row = scene.rows[index];
  button.setAttribute("aria-pressed", index === inHand);
  button.classList.toggle(
    "in-chain",
    isMention(row) && row.names.some((name) => scene.rows[inHand].names.includes(name)),
  );
  if (mention.row === row) return;
  mention.row = row;
  const script = { people: Object.fromEntries(row.names.map((name) => [name, scene.lookOf(name)])) };
  paint(script, button, row.names);
  button.classList.toggle("muted", !isMention(row));
  button.classList.toggle("open", isOpen(row));
  fill(tag, el("span.answer", {}, `${labelOf(script, row.names)}${isOpen(row) ? "?" : " ✓"}`));
}
