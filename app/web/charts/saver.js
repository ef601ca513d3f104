// Buttons that save a chart on the page, as it now looks, as one picture with its title and its key.

import { contextOf, el, fill } from "../core/dom.js";
import { saveButtons } from "../core/pictures.js";

// The page's own font is not there when the file is opened elsewhere. These are, and are about a tenth wider.
const FONT = "Arial, Helvetica, sans-serif";
const FONT_SCALE = 0.9;
const MARGIN = 16;

export function mountSaver(root, { selector, name, title, guide }) {
  fill(
    root,
    chartFooter(root, name, () => ({ layers: [...document.querySelectorAll(selector)], title, guide }), guide),
  );
}

/** The guide, beside the buttons. `parts` gives the svg elements to save, with the title and guide to put on them. */
export function chartFooter(root, name, parts, guide) {
  const buttons = saveButtons(name, "the chart", () => standAlone(root, parts()));
  return el(".chart-footer", {}, el("p.quiet", {}, guide), el(".saving", {}, el("span.quiet", {}, "Save as"), buttons));
}

function standAlone(root, { layers, title, guide }) {
  const style = getComputedStyle(root);
  const chart = el("g", {}, layers.map(copyInPlace));
  const svg = el("svg", { "font-family": FONT }, chart);
  const box = measured(svg, chart);
  const above = wrapped(title, box.width, 17, "bold");
  const below = wrapped(guide, box.width, 13, "normal");
  const width = Math.ceil(box.width + 2 * MARGIN);
  const height = Math.ceil(above.height + box.height + below.height + 2.5 * MARGIN);
  const move = (node, x, y) => el("g", { transform: `translate(${MARGIN + x} ${MARGIN + y})` }, node);
  return el(
    "svg",
    { width, height, viewBox: `0 0 ${width} ${height}`, "font-family": FONT, fill: style.color, color: style.color },
    el("rect", { width, height, fill: style.getPropertyValue("--st-background-color") || "white" }),
    move(above.node, 0, 0),
    move(chart, -box.left, above.height - box.top),
    move(below.node, 0, above.height + box.height + MARGIN / 2),
  );
}

/** A copy that stands where the layer does in the window, with its text in a font that travels and never clipped. */
function copyInPlace(layer) {
  const { left, top, width, height } = layer.getBoundingClientRect();
  const copy = layer.cloneNode(true);
  copy.removeAttribute("style");
  copy.removeAttribute("class");
  for (const [name, value] of Object.entries({ x: left, y: top, width, height, overflow: "visible" })) {
    copy.setAttribute(name, value);
  }
  const originals = layer.querySelectorAll("text");
  copy.querySelectorAll("text").forEach((text, index) => {
    const style = getComputedStyle(originals[index]);
    text.style.fontFamily = FONT;
    text.style.fontSize = `${FONT_SCALE * Number.parseFloat(style.fontSize)}px`;
    text.closest("[clip-path]")?.removeAttribute("clip-path");
  });
  return copy;
}

/** The box that holds the layers and all their text, which has to be on the page to have a size. */
function measured(svg, chart) {
  svg.setAttribute("style", "position: fixed; left: 0; top: 0; visibility: hidden; overflow: visible");
  document.body.append(svg);
  const frames = [...chart.children].map(({ x, y, width, height }) => {
    return new DOMRect(x.baseVal.value, y.baseVal.value, width.baseVal.value, height.baseVal.value);
  });
  const texts = [...chart.querySelectorAll("text")].map((text) => text.getBoundingClientRect());
  const boxes = [...frames, ...texts.filter((box) => box.width > 0)];
  svg.remove();
  const left = Math.min(...boxes.map((box) => box.left));
  const top = Math.min(...boxes.map((box) => box.top));
  const right = Math.max(...boxes.map((box) => box.right));
  const bottom = Math.max(...boxes.map((box) => box.bottom));
  return { left, top, width: right - left, height: bottom - top };
}

/** Text in as many lines as it needs. */
function wrapped(text, width, size, weight) {
  const ruler = contextOf(el("canvas"));
  ruler.font = `${weight} ${size}px ${FONT}`;
  const lines = [];
  for (const word of text.split(" ").filter(Boolean)) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length && ruler.measureText(longer).width <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  const leading = 1.35 * size;
  const rows = lines.map((line, row) => el("text", { y: size + row * leading }, line));
  return { node: el("g", { "font-size": size, "font-weight": weight }, rows), height: lines.length * leading };
}
