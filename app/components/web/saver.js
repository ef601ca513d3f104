// Buttons that save a chart on the page, as it now looks, to SVG or PNG.

import { el } from "./dom.js";
import { saveButtons } from "./pictures.js";

export function mountSaver(root, { selector, name }) {
  const draw = () => flatten([...document.querySelectorAll(selector)], getComputedStyle(root));
  root.replaceChildren(el(".chips.saver", {}, el("span.quiet", {}, "Save as"), saveButtons(name, "the chart", draw)));
}

/** One picture of several svg elements, each where it stands on the page. */
function flatten(layers, style) {
  const boxes = layers.map((layer) => layer.getBoundingClientRect());
  const left = Math.min(...boxes.map((box) => box.left));
  const top = Math.min(...boxes.map((box) => box.top));
  const width = Math.max(...boxes.map((box) => box.right)) - left;
  const height = Math.max(...boxes.map((box) => box.bottom)) - top;
  const copies = layers.map((layer, index) => {
    const copy = layer.cloneNode(true);
    copy.removeAttribute("style");
    copy.setAttribute("x", boxes[index].left - left);
    copy.setAttribute("y", boxes[index].top - top);
    return copy;
  });
  const paper = el("rect", { width, height, fill: style.getPropertyValue("--st-background-color") || "white" });
  return el("svg", { width, height, viewBox: `0 0 ${width} ${height}` }, paper, copies);
}
