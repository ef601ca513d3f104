// A sentence that stops just before a name, and how likely each of its two names is to follow.

import { el } from "../core/dom.js";

/** @param {any} data @param {number} version 0 for the sentence itself, and 1 for the swapped one. */
export function drawSentence({ opening, givers, ending, names, colours }, version = 0) {
  const coloured = (word) =>
    names.includes(word) ? el("span.named", { "--colour": colours[names.indexOf(word)] }, word) : word;
  const giver = el("strong", {}, coloured(givers[version]));
  return el("span.sentence", {}, opening.split(/(\p{L}+)/u).map(coloured), giver, `${ending}\u00a0…`);
}

/** @param {number} probability */
export function chance(probability) {
  if (probability < 0.001) return "<0.1%";
  return `${(100 * probability).toFixed(probability < 0.0995 ? 1 : 0)}%`;
}
