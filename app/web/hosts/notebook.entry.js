// The offline page inside a notebook's frame: as tall as what it holds, and as light or dark as the notebook.

import "./offline.entry.js";

/** @type {any} */
const frame = window.frameElement;

/** Notebooks name their themes in different ways, but in all of them a dark one has light text. */
function matchTheme() {
  const channels = window.parent.getComputedStyle(frame).color.match(/[\d.]+/g) ?? [];
  const [red, green, blue] = channels.map(Number);
  document.documentElement.style.colorScheme = red + green + blue > 384 ? "dark" : "light";
}

function fitHeight() {
  frame.style.height = `${Math.ceil(document.documentElement.getBoundingClientRect().height)}px`;
}

if (frame) {
  matchTheme();
  new MutationObserver(matchTheme).observe(frame.ownerDocument.body, { attributes: true });
  new ResizeObserver(fitHeight).observe(document.documentElement);
}
