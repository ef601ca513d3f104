// Arcs from a mention to the earlier words behind its answer. A source is a token and its effect on the score.

import { clamp, el, fill } from "../core/dom.js";

const HEAD = 7;
const LEAST_BOW = 110;

/** `from` and each of `ends` are the middles of the words' top edges. An arc that counted against is dashed. */
export function arcsBetween(from, ends, effects, colour) {
  const largest = Math.max(1, ...effects.map(Math.abs));
  return ends.map((to, index) => {
    const strength = Math.abs(effects[index]) / largest;
    const isAgainst = effects[index] < 0;
    const ink = isAgainst ? "#8a8f98" : colour;
    const width = 1 + 3.5 * strength;
    const tip = 3 + width / 2;
    const curve = el("path.arc", {
      d: curveBetween(from, { x: to.x, y: to.y - HEAD }),
      fill: "none",
      stroke: ink,
      "stroke-width": width.toFixed(2),
      "stroke-linecap": "round",
      "stroke-dasharray": isAgainst ? `2 ${2 + 2 * width}` : null,
    });
    const head = el("path", { d: `M${to.x} ${to.y}l${-tip} ${-HEAD - 1}h${2 * tip}z`, fill: ink });
    return el("g", { opacity: 0.45 + 0.35 * strength }, curve, head);
  });
}

/** It comes down on its word from above. From a lower line it bows out, so as not to run through that word. */
function curveBetween(from, to) {
  const across = from.x - to.x;
  const isLower = from.y - to.y > 3 * HEAD;
  const lift = isLower ? 22 : clamp(Math.abs(across) / 8, 10, 20);
  const side = across < 0 && to.x > LEAST_BOW ? -1 : 1;
  const bow = isLower ? side * Math.max(Math.abs(across), LEAST_BOW) : across;
  const firstX = Math.abs(across) > LEAST_BOW ? from.x - across / 6 : to.x + bow;
  return `M${from.x} ${from.y}C${firstX} ${to.y - lift} ${to.x} ${to.y - lift} ${to.x} ${to.y}`;
}

/** The layer that lies under a script's text. `show(null)` clears it. */
export function drawArcs(tokens, mentions) {
  const node = el("svg.arcs", { "aria-hidden": true });
  /** @type {{ index: number, sources: [number, number][], colour: string } | null} */
  let shown = null;

  function redraw() {
    if (!shown?.sources.length) return fill(node);
    const sheet = node.getBoundingClientRect();
    const topOf = (word) => {
      const box = word.getBoundingClientRect();
      return { x: box.left + box.width / 2 - sheet.left, y: box.top - sheet.top };
    };
    const from = topOf([...mentions[shown.index].words.querySelectorAll(".token")].at(-1));
    const ends = shown.sources.map(([token]) => topOf(tokens[token]));
    const effects = shown.sources.map(([, effect]) => effect);
    fill(node, arcsBetween(from, ends, effects, shown.colour));
  }

  function show(index, sources = [], colour = "") {
    for (const [token] of shown?.sources ?? []) tokens[token].classList.remove("source");
    shown = index === null ? null : { index, sources, colour };
    redraw();
    for (const [token] of sources) tokens[token].classList.add("source");
  }
  return { node, show, redraw };
}
