// The frame of a saved picture: dark on white, as wide as a slide, with a title and a key. It needs no stylesheet.

import { contextOf, el } from "../core/dom.js";

export const WIDTH = 1280;
export const MARGIN = 56;
export const INNER = WIDTH - 2 * MARGIN;
export const FAINT = "#5b6170";
const INK = "#1d2129";
const FONT = "Helvetica, Arial, sans-serif";
const ruler = contextOf(el("canvas"));

export function measure(words, size, weight = 400) {
  ruler.font = `${weight} ${size}px ${FONT}`;
  return ruler.measureText(words).width;
}

/**
 * Text with its width fixed, so that it keeps its place wherever the font differs.
 * @param {import("../core/dom.js").Attributes} style
 */
export function text(words, x, y, size, style = {}) {
  const { weight = 400, ...attributes } = style;
  const fit = { textLength: measure(words, size, weight).toFixed(1), lengthAdjust: "spacingAndGlyphs" };
  return el("text", { x, y, "font-size": size, "font-weight": weight, ...fit, ...attributes }, words);
}

/** Wrapped to the slide's width from `top` down. Returns the lines, and where they end. */
export function paragraph(words, top, size, attributes = {}) {
  const lines = [];
  for (const word of words.split(" ").filter(Boolean)) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length && measure(longer, size, attributes.weight) <= INNER) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  const leading = 1.35 * size;
  const nodes = lines.map((line, row) => text(line, MARGIN, top + size + row * leading, size, attributes));
  return { nodes, bottom: top + lines.length * leading };
}

/** `body` has `nodes` that are drawn from the origin, and their `height`. */
export function slide({ title, subtitle, body, key }) {
  const heading = paragraph(title, 40, 30, { weight: 700 });
  const under = paragraph(subtitle, heading.bottom + 4, 21, { fill: FAINT });
  const top = under.bottom + 24;
  const guide = paragraph(key, top + body.height + 20, 17, { fill: FAINT });
  const height = Math.ceil(guide.bottom + 36);
  return el(
    "svg",
    { width: WIDTH, height, viewBox: `0 0 ${WIDTH} ${height}`, "font-family": FONT, fill: INK, color: INK },
    el("title", {}, title),
    el("rect", { width: WIDTH, height, fill: "white" }),
    heading.nodes,
    under.nodes,
    el("g", { transform: `translate(${MARGIN} ${top})` }, body.nodes),
    guide.nodes,
  );
}
