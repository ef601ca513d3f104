// A list of places in a whole text: episodes, scenes, chapters, or the lines that a search has found.

import { el, fill } from "../core/dom.js";
import { dot } from "./selection.js";

export function mountContents(root, { entries }, host) {
  /** The second of an entry's `words` is what was looked for. */
  function drawEntry({ title, note, words = [], people = [], to }) {
    const text = words.map((piece, place) => (place === 1 ? el("mark", {}, piece) : piece));
    const top = el("span.top", {}, title && el("b", {}, title), people.map(dot), el("span.quiet", {}, note));
    const onclick = () => host.send("go", to);
    return el("li", {}, el("button.entry", { type: "button", onclick }, top, el("span", {}, text)));
  }

  const sections = [...Map.groupBy(entries, (entry) => entry.heading)].map(([heading, listed]) => [
    heading && el("h3", {}, heading),
    el(heading ? "ol.contents.short" : "ol.contents", {}, listed.map(drawEntry)),
  ]);
  fill(root, el(".whole", {}, sections));
}
