// A language model's attention heads as a grid, with a row for each layer. A head goes by its name, such as "5.10".

import { clamp, el, setText } from "../core/dom.js";

const STEPS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

/** @typedef {{ text: string, strength: number, said: string }} Cell `strength` runs from -1 to 1. */

/** @param {number[]} grid How many layers there are, and heads in each. @returns {string[]} layer by layer */
export function headNames([layers, heads]) {
  return Array.from({ length: layers * heads }, (_, place) => `${Math.floor(place / heads)}.${place % heads}`);
}

/**
 * @param {number[]} grid
 * @param {(name: string, event: MouseEvent) => void} choose
 */
export function drawHeadMap(grid, choose) {
  const [layers, heads] = grid;
  const names = headNames(grid);
  const cells = names.map((name, place) =>
    el("button.cell", {
      type: "button",
      "data-head": name,
      onclick: (event) => choose(name, event),
      onkeydown: (event) => move(place, event),
    }),
  );

  function move(from, event) {
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    event.stopPropagation();
    const layer = clamp(Math.floor(from / heads) + step[0], 0, layers - 1);
    const head = clamp((from % heads) + step[1], 0, heads - 1);
    cells[layer * heads + head].focus();
  }

  const numbers = (count) => [...Array(count).keys()];
  const row = (layer) => [el("span.edge", {}, layer), cells.slice(layer * heads, (layer + 1) * heads)];
  const node = el(
    ".head-map",
    { role: "group", "aria-label": "The heads, layer by layer", "--heads": heads },
    el("span.across", {}, "Head"),
    el("span.down", {}, "Layer"),
    el(
      ".cells",
      {},
      el("span"),
      numbers(heads).map((head) => el("span.edge", {}, head)),
      numbers(layers).map(row),
    ),
  );

  /** @param {(name: string, place: number) => Cell} describe @param {string[]} chosen */
  function show(describe, chosen) {
    cells.forEach((cell, place) => {
      const name = names[place];
      const { text, strength, said } = describe(name, place);
      setText(cell, text);
      cell.title = `Head ${name}${said && `: ${said}`}`;
      cell.ariaLabel = cell.title;
      cell.ariaPressed = String(chosen.includes(name));
      cell.tabIndex = name === (chosen[0] ?? names[0]) ? 0 : -1;
      cell.style.setProperty("--strength", `${Math.round(100 * Math.min(Math.abs(strength), 1))}%`);
      cell.classList.toggle("below", strength < 0);
      cell.classList.toggle("strong", strength > 0.6);
    });
  }
  return { node, show };
}

/** @param {string} label @param {number} share @param {string} figure @param {string} colour */
export function drawBar(label, share, figure, colour) {
  const filled = el("span.fill", { style: `transform: scaleX(${Math.min(share, 1)})` });
  return el(
    ".measure",
    { "--colour": colour },
    el("span", {}, label),
    el("span.track", {}, filled),
    el("span.number", {}, figure),
  );
}
