// A text's words with their mentions marked, and a memory's slots in words.

import { action, el } from "../core/dom.js";
import { dot } from "./selection.js";

/** A piece is plain words, or a mention: its words, its first token, its person and its form. */
export function mention([words, , person], people, isLit) {
  const look = people[person];
  return el(isLit ? "mark.meant" : "span.meant", { "--colour": look?.colour, title: look?.label }, words);
}

export function shares(words, colour) {
  return words.map(([text, percent]) =>
    el("span.share", { "--colour": colour, "--share": `${percent}%` }, text, el("small.number", {}, `${percent}%`)),
  );
}

export function drawMemory({ place, scene, slots }, { isLive }, host, who = null) {
  const first = (slot) => (slot.name === who ? 0 : 1);
  const rows = slots
    .toSorted((one, other) => first(one) - first(other))
    .map((slot) => el("li", {}, dot(slot), el(".chips", {}, shares(slot.words, slot.colour))));
  return el(
    "aside.card.memory",
    {},
    el("h4", {}, "The memory as it stood"),
    el("p.quiet", {}, `At the end of ${place}. A slot is a blend of the mentions that were written to it.`),
    el("ol", { tabindex: 0, "aria-label": "Slots" }, rows),
    isLive && action("Play it in Memory", () => host.send("memory", { scene })),
  );
}
