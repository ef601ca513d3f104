// Saving a picture as SVG or PNG.

import { action, dropdown, el } from "./dom.js";

const PNG_SCALE = 2;
const LONGEST_SIDE = 16000; // Browsers refuse a larger canvas.

/** `draw` returns an svg element that stands alone, with its width and height. `what` is like "the chart". */
export function saveButtons(name, what, draw) {
  const button = (format, save) =>
    action(format, () => save(name, draw()), { "aria-label": `Save ${what} as ${format}` });
  return [button("SVG", saveSvg), button("PNG", savePng)];
}

/** `pictures` has a function that draws each, by what it is called, such as "script". */
export function saveMenu(name, pictures) {
  const rows = Object.entries(pictures).map(([what, draw]) => {
    const buttons = saveButtons(`${name}-${what.replace(/\W+/g, "-")}`, `the ${what}`, draw);
    return el("div", {}, el("span.grows", {}, `The ${what}`), buttons);
  });
  return dropdown("Save a picture", rows);
}

function markupOf(svg) {
  return new XMLSerializer().serializeToString(svg);
}

function saveSvg(name, svg) {
  download(`${name}.svg`, new Blob([markupOf(svg)], { type: "image/svg+xml" }));
}

async function savePng(name, svg) {
  const image = el("img", { src: `data:image/svg+xml,${encodeURIComponent(markupOf(svg))}` });
  await image.decode();
  const scale = Math.min(PNG_SCALE, LONGEST_SIDE / Math.max(image.width, image.height));
  const canvas = el("canvas", { width: Math.round(scale * image.width), height: Math.round(scale * image.height) });
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  canvas.toBlob((blob) => download(`${name}.png`, blob));
}

export function download(name, blob) {
  const href = URL.createObjectURL(blob);
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10000);
}
