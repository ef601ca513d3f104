// Building elements. Text only ever becomes a text node, so dialogue can never be markup.

function el(tag, attributes = {}, ...children) {
  const [name, ...classes] = tag.split(".");
  const svg = ["svg", "circle", "path", "polyline", "rect", "text", "title"].includes(name);
  const node = svg ? document.createElementNS("http://www.w3.org/2000/svg", name) : document.createElement(name || "div");
  node.classList.add(...classes);
  for (const [key, value] of Object.entries(attributes)) {
    if (key.startsWith("on")) node.addEventListener(key.slice(2), value);
    else if (key.startsWith("--")) node.style.setProperty(key, value);
    else if (value !== null && value !== undefined) node.setAttribute(key, value);
  }
  node.append(...children.flat(Infinity).filter((child) => child !== null && child !== undefined && child !== false));
  return node;
}

function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

function signed(number, digits = 2) {
  const text = Math.abs(number).toFixed(digits);
  return (number < 0 && Number(text) ? "−" : "+") + text;
}

function fixed(number, digits = 2) {
  return signed(number, digits).replace("+", "");
}

function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** Scrolls only the pane, never the page, and only when the node is out of sight. */
function reveal(pane, node) {
  const outer = pane.getBoundingClientRect();
  const inner = node.getBoundingClientRect();
  if (inner.top < outer.top + 8 || inner.bottom > outer.bottom - 32) pane.scrollTop += inner.top - outer.top - outer.height / 3;
}
