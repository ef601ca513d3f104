// How does each model arrange the mentions, and the characters?

import { el } from "../../core/dom.js";
import { chosen, part } from "./address.js";
import { inARow, row, several } from "./controls.js";
import { needsEngine } from "./engine.js";
import { scatters } from "./scatter.js";
import { showLayers } from "./scrubbed.js";
import { caption, heading, marked, notice } from "./words.js";

const MOST_MODELS = 4;

export async function projectionsPage(visit) {
  const data = await visit.load(visit.contents.projections);
  const view = chosen("view", Object.keys(data.views));
  const views = inARow("View", "view", Object.entries(data.views), view);
  const top = row(heading("Projections", visit.contents.questions.Projections), views);
  if (view === "models") return compareModels(visit, data, top);
  const encoder = await visit.load(data.encoder);
  const slot = el("div");
  visit.show(top, slot, caption(marked(data.aboutEncoder)));
  await showLayers(visit, slot, encoder);
}

async function compareModels(visit, data, top) {
  const asked = new Set(part("models")?.split("|") ?? data.opening);
  const names = [...asked].filter((name) => Object.hasOwn(data.models, name)).slice(0, MOST_MODELS);
  const method = chosen("method", Object.keys(data.methods));
  const layer = chosen("layer", Object.keys(data.layers));
  const colour = chosen("colour", Object.keys(data.colours));
  const layers = layer === "both" ? ["hidden", "query"] : [layer];
  const panels = names.flatMap((name) => layers.map((each) => data.pictures[`${name} ${each} ${method} ${colour}`]));
  const files = panels.filter(Boolean);
  const pictures = files.length ? await scatters(visit, files) : null;
  visit.show(
    top,
    row(several("Models", "models", Object.entries(data.models), names, MOST_MODELS), caption("Choose up to four.")),
    row(
      inARow("Method", "method", Object.entries(data.methods), method),
      inARow("Layer", "layer", Object.entries(data.layers), layer),
      inARow("Colour", "colour", Object.entries(data.colours), colour),
    ),
    pictures?.node ?? notice("Choose a model that has this layer. The BiLSTM has no query layer."),
    caption(data.guide),
    layer !== "entities" && caption(data.aboutMentions),
    caption(needsEngine("Filtering the points, or fitting them again,")),
  );
  await pictures?.draw();
}
