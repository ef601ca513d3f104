// The scene around the mention in hand, with each mention's answer or proposal under it.

import { el, fill, reveal } from "../../core/dom.js";
import { drawScript, labelOf, paint } from "../../script/script.js";
import { isMention, isOpen } from "./rows.js";

/** In tokens. Of a long scene, one stretch is drawn with its surroundings, so that a jump to it is quick. */
const [STRETCH, BEFORE, AFTER] = [800, 800, 200];

/** `choose` is given a row that is clicked. */
export function drawContext(choose) {
  const node = el(".context");
  let shown = null;

  function show({ page, row }) {
    const stretch = Math.floor(page.rows[row].end / STRETCH);
    const isNew = shown?.page !== page || shown.stretch !== stretch || shown.count !== page.rows.length;
    if (isNew) shown = { page, stretch, count: page.rows.length, ...drawStretch(page, stretch, choose) };
    if (isNew) fill(node, shown.pane);
    for (const [index, mention] of shown.mentions) mark(page, index, mention, row);
    reveal(shown.pane, shown.mentions.get(row).words, undefined, shown.pane.clientHeight / 4);
  }
  return { node, show };
}

function drawStretch(page, stretch, choose) {
  const starts = page.turnStarts;
  const first = page.turnAt(Math.max(stretch * STRETCH - BEFORE, 0));
  const last = Math.min(page.turnAt((stretch + 1) * STRETCH + AFTER), page.turns.length - 1);
  const [from, to] = [starts[first], starts[last + 1]];
  const indices = [...page.rows.keys()].filter((index) => page.rows[index].end > from && page.rows[index].end <= to);
  const spans = indices.map((index) => ({ start: page.rows[index].start - from, end: page.rows[index].end - from }));
  const script = { turns: page.turns.slice(first, last + 1), mentions: spans, people: page.looks };
  const { pane, mentions } = drawScript(script, (place) => choose({ page, row: indices[place] }));
  for (const { button } of mentions) button.tabIndex = -1;
  if (first > 0) pane.prepend(el("p.quiet.more", {}, "The scene begins earlier: ← goes back."));
  if (last < page.turns.length - 1) pane.append(el("p.quiet.more", {}, "The scene goes on."));
  return { pane, mentions: new Map(indices.map((index, place) => [index, mentions[place]])) };
}

/** A tick tells an answer from a proposal, which has a question mark and a dotted line. */
function mark(page, index, mention, inHand) {
  const { button, tag } = mention;
  const row = page.rows[index];
  button.setAttribute("aria-pressed", index === inHand);
  button.classList.toggle(
    "in-chain",
    isMention(row) && row.names.some((name) => page.rows[inHand].names.includes(name)),
  );
  if (mention.row === row) return;
  mention.row = row;
  const script = { people: Object.fromEntries(row.names.map((name) => [name, page.lookOf(name)])) };
  paint(script, button, row.names);
  button.classList.toggle("muted", !isMention(row));
  button.classList.toggle("open", isOpen(row));
  fill(tag, el("span.answer", {}, `${labelOf(script, row.names)}${isOpen(row) ? "?" : " ✓"}`));
}
