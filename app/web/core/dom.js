// Building elements. Text only ever becomes a text node, so dialogue can never be markup.

const SVG_TAGS = new Set(["svg", "g", "circle", "line", "path", "polyline", "rect", "text", "tspan", "title"]);

const isGiven = (value) => value !== null && value !== undefined;

/**
 * @template {string} Tag
 * @typedef {Tag extends `${infer Name}.${string}` ? ElementOf<Name>
 *   : Tag extends "" ? HTMLDivElement
 *   : Tag extends keyof HTMLElementTagNameMap ? HTMLElementTagNameMap[Tag]
 *   : Tag extends keyof SVGElementTagNameMap ? SVGElementTagNameMap[Tag]
 *   : HTMLElement} ElementOf
 */
/** @typedef {Node | string | number | null | undefined | false | any[]} Child */
/** @typedef {Record<string, any>} Attributes `onclick` and its like are listeners, and `--name` is a CSS variable. */

/**
 * @template {string} Tag
 * @param {Tag} tag Like "span.quiet.number". A div needs no name.
 * @param {Attributes} attributes
 * @param {...Child} children
 * @returns {ElementOf<Tag>}
 */
export function el(tag, attributes = {}, ...children) {
  const [name, ...classes] = tag.split(".");
  const node = SVG_TAGS.has(name)
    ? document.createElementNS("http://www.w3.org/2000/svg", name)
    : document.createElement(name || "div");
  if (classes.length) node.classList.add(...classes);
  for (const [key, value] of Object.entries(attributes)) {
    if (!isGiven(value)) continue;
    if (key.startsWith("on")) node.addEventListener(key.slice(2), value);
    else if (key.startsWith("--")) node.style.setProperty(key, value);
    else node.setAttribute(key, value);
  }
  return /** @type {ElementOf<Tag>} */ (fill(node, children));
}

/**
 * Replaces a node's children.
 * @template {ParentNode} Parent
 * @param {Parent} node
 * @param {...Child} children
 */
export function fill(node, ...children) {
  node.replaceChildren(...children.flat(Infinity).filter((child) => isGiven(child) && child !== false));
  return node;
}

/** @param {Child} content @param {(event: MouseEvent) => unknown} onclick @param {Attributes} attributes */
export function action(content, onclick, attributes = {}) {
  return el("button.action", { type: "button", onclick, ...attributes }, content);
}

/** `options` are pairs of a value and its label. */
export function menu(options, chosen, choose, attributes = {}) {
  const items = options.map(([value, label]) => el("option", { selected: value === chosen ? "" : null }, label));
  const onchange = (event) => choose(options[event.target.selectedIndex][0]);
  return el("select", { onchange, ...attributes }, items);
}

/** @param {HTMLCanvasElement} canvas */
export function contextOf(canvas) {
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}

/** @param {Node} node @param {string} text */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/** @param {number} number */
export function signed(number, digits = 2) {
  const text = Math.abs(number).toFixed(digits);
  const isNegative = number < 0 && Number(text) !== 0;
  return (isNegative ? "−" : "+") + text;
}

/** @param {number} number */
export function fixed(number, digits = 2) {
  return signed(number, digits).replace("+", "");
}

/** @param {number} share */
export function percent(share) {
  return `${Math.round(100 * share)}%`;
}

/** @param {number} count @param {string} noun */
export function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** @param {number} number @param {number} least @param {number} most */
export function clamp(number, least, most) {
  return Math.min(Math.max(number, least), most);
}

/** Scrolls only the pane, never the page, and only if the node is out of sight. It shows `earlier` too if it can. */
export function reveal(pane, node, earlier = node, margin = 34) {
  const outer = pane.getBoundingClientRect();
  const { bottom } = node.getBoundingClientRect();
  const top = Math.max(earlier.getBoundingClientRect().top, bottom - outer.height + 2 * margin);
  if (top >= outer.top + margin / 4 && bottom <= outer.bottom - margin / 2) return;
  pane.scrollTop += (top + bottom - outer.top - outer.bottom) / 2;
}

/** A component's outermost element. Given a height, as a number of pixels or a CSS length, it keeps within that. */
export function frame(height, ...children) {
  const length = typeof height === "number" ? `${height}px` : height;
  return el(height ? ".component-box.fitted" : ".component-box", { "--height": length }, children);
}

/** A button that opens a small panel, which closes when the reader turns to something else. */
export function dropdown(label, ...children) {
  const panel = el(".dropped", { popover: "auto" }, children);
  const button = action(`${label} ▾`, () => {
    const { bottom, right } = button.getBoundingClientRect();
    panel.style.top = `${bottom + scrollY + 4}px`;
    panel.style.left = `max(8px, ${right}px - var(--width))`;
  });
  button.popoverTargetElement = panel;
  return el("span.dropdown", {}, button, panel);
}
