// Building elements. Text only ever becomes a text node, so dialogue can never be markup.

const SVG_TAGS = new Set(["svg", "g", "circle", "line", "path", "polyline", "rect", "text", "tspan", "title"]);

const isGiven = (value) => value !== null && value !== undefined;

/** `tag` is like "span.quiet.number"; a div needs no name. Children may be nested arrays, null or false. */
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
  return fill(node, children);
}

/** Replaces a node's children, which are given as to `el`. */
export function fill(node, ...children) {
  node.replaceChildren(...children.flat(Infinity).filter((child) => isGiven(child) && child !== false));
  return node;
}

export function action(content, onclick, attributes = {}) {
  return el("button.action", { type: "button", onclick, ...attributes }, content);
}

/** `options` are pairs of a value and its label. */
export function menu(options, chosen, choose, attributes = {}) {
  const items = options.map(([value, label]) => el("option", { selected: value === chosen ? "" : null }, label));
  const onchange = (event) => choose(options[event.target.selectedIndex][0]);
  return el("select", { onchange, ...attributes }, items);
}

export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

export function signed(number, digits = 2) {
  const text = Math.abs(number).toFixed(digits);
  const isNegative = number < 0 && Number(text) !== 0;
  return (isNegative ? "−" : "+") + text;
}

export function fixed(number, digits = 2) {
  return signed(number, digits).replace("+", "");
}

export function percent(share) {
  return `${Math.round(100 * share)}%`;
}

export function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export function clamp(number, least, most) {
  return Math.min(Math.max(number, least), most);
}

/** Scrolls only the pane, never the page, and only when the node is out of sight. */
export function reveal(pane, node) {
  const outer = pane.getBoundingClientRect();
  const inner = node.getBoundingClientRect();
  const inSight = inner.top >= outer.top + 8 && inner.bottom <= outer.bottom - 24;
  if (!inSight) pane.scrollTop += inner.top - outer.top - outer.height / 2;
}
