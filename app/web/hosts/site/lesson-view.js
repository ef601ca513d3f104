// A lesson step's view, of one of the kinds that `app/site/lessons.py` writes.

import { el } from "../../core/dom.js";
import { numberAt, record } from "./address.js";
import { chart } from "./chart.js";
import { needsEngine } from "./engine.js";
import { scatters } from "./scatter.js";
import { showLayers, showLearning } from "./scrubbed.js";
import { notice } from "./words.js";

export const HEIGHT = "max(24rem, 100vh - var(--above-view))";

/** Loads it. Gives its node, and a function that draws it once that is on the page. */
export async function lessonView(visit, view) {
  if (view.kind === "pictures") return scatters(visit, view.files);
  if (view.kind === "playground") {
    return { node: notice(needsEngine(`Running ${view.model} on your own text`)), draw() {} };
  }
  const data = await visit.load(view.file);
  if (view.kind === "chart") {
    const { node, draw } = chart(data, zoomFor(view.zoom));
    return { node, draw: () => draw(visit) };
  }
  const node = el("div");
  const fitted = { ...data, height: HEIGHT };
  const place = () => ({ token: numberAt("token") ?? view.place, moved: (token) => record({ token }) });
  const drawers = {
    layers: () => showLayers(visit, node, fitted, view.place),
    learning: () => showLearning(visit, node, data, view.place),
    mounted: () => visit.mount(node, view.mount, fitted, place()),
  };
  return { node, draw: drawers[view.kind] };
}

/** A chart is enlarged for the back of the room, where the screen has the space. */
function zoomFor(asked) {
  if (innerWidth <= 1000) return 1;
  return innerWidth >= 1800 && innerHeight >= 1000 ? 1.4 * asked : asked;
}
