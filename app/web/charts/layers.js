// Two transformers' mention states side by side, with points that move from one layer to the next.

import { el, fill, menu, setText } from "../core/dom.js";
import { scrubber } from "../core/scrubber.js";
import { withSpaceToPlay } from "../player/keys.js";
import { chartFooter } from "./saver.js";

const WIDTH = 520;
const PLOT = { top: 30, height: 340, padding: 18 };
const HEIGHT = PLOT.top + PLOT.height + 72;
const LETTER = 7.4; // A label's width for each of its letters.
const GUIDE = "A dot is a mention; near dots are alike to the model. A label is what most of a cluster have in common.";

const layerName = (layer) => (layer ? `After ${layer} ${layer > 1 ? "layers" : "layer"}` : "Word embeddings");

export function mountLayers(root, data, host) {
  const by = data.by === "word" ? "word" : "person";
  const colours = new Map(data.colours[by]);
  const paint = (index) => colours.get(data.points[by][index]) ?? data.grey;
  const pointed = el("p.pointed.quiet");
  const panels = data.stages.map((stage) => drawPanel(stage, data, paint, point, host));
  const key = drawKey([...colours, ["Others", data.grey]]);
  let shown = 0;

  /** Lights a mention in both panels, with every other mention of its person. */
  function point(index) {
    const { word, person, line } = data.points;
    const said = index === null ? null : `“${word[index]}” means ${person[index]}. ${line[index]}`;
    setText(pointed, said ?? "Point at a dot to read its line and light its person; click to open its scene.");
    for (const panel of panels) panel.light((other) => index === null || person[other] === person[index]);
  }

  const control = scrubber({
    label: "Encoder layer",
    last: data.stages[0].steps.length - 1,
    milliseconds: 1600,
    show(layer) {
      shown = layer;
      for (const panel of panels) panel.show(layer);
      return layerName(layer);
    },
    moved: host.moved,
  });
  const choices = [
    ["person", "Colour by person"],
    ["word", "Colour by word"],
  ];
  const colouring = menu(choices, by, (choice) => host.send("dots", choice), { "aria-label": "Colour" });
  const parts = () => ({
    layers: [...panels.map((panel) => panel.node), ...key],
    title: `Do mentions group by word, or by person? ${data.model}: ${layerName(shown).toLowerCase()}`,
    guide: GUIDE,
  });
  point(null);
  fill(
    root,
    el(
      ".layer-view",
      { "--height": data.height ?? "calc(100vh - 10rem)" },
      el(".layer-bar", {}, control.node, colouring),
      el(
        ".layer-panels",
        {},
        panels.map((panel) => panel.node),
      ),
      el(".layer-key", {}, key),
      pointed,
      chartFooter(root, "entityscope-layers", parts, GUIDE),
    ),
  );
  return withSpaceToPlay(control);
}

function drawPanel(stage, data, paint, point, host) {
  const dots = data.points.id.map((id, index) =>
    el("circle.dot", {
      r: 3.6,
      fill: paint(index),
      onpointerenter: () => point(index),
      onpointerleave: () => point(null),
      onclick: () => host.send("open", { scene: id.replace(/-[^-]*$/, ""), mention: id }),
    }),
  );
  const title = el("text", { y: 20, "font-size": 18, "font-weight": 700 });
  const [labels, shares] = [el("g.cluster-labels"), el("g.shares")];
  const node = el(
    "svg",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "font-size": 15, fill: "currentColor" },
    title,
    el("rect", { y: PLOT.top, width: WIDTH, height: PLOT.height, rx: 6, fill: "#808080", "fill-opacity": 0.08 }),
    el("g", {}, dots),
    labels,
    shares,
  );

  function show(layer) {
    const step = stage.steps[layer];
    setText(title, step.title ?? stage.title);
    const across = scale(step.x, PLOT.padding, WIDTH - PLOT.padding);
    const down = scale(step.y, PLOT.top + PLOT.height - PLOT.padding, PLOT.top + 1.5 * PLOT.padding);
    dots.forEach((dot, index) => {
      dot.setAttribute("cx", across(step.x[index]));
      dot.setAttribute("cy", down(step.y[index]));
    });
    fill(labels, drawLabels(step.clusters.map(({ x, y, text }) => ({ x: across(x), y: down(y), text }))));
    fill(shares, drawShares(step.shares, data.neighbours));
    const { word, person } = step.shares;
    node.setAttribute("aria-label", `${stage.title}: ${word}% of neighbours share a word, and ${person}% a person.`);
  }

  function light(isLit) {
    dots.forEach((dot, index) => {
      dot.setAttribute("opacity", isLit(index) ? 0.85 : 0.12);
    });
  }
  return { node, show, light };
}

function scale(values, from, to) {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  return (value) => Math.round(10 * (from + ((value - least) / (most - least || 1)) * (to - from))) / 10;
}

/** The clusters come largest first, and one whose label would cover another's goes without. */
function drawLabels(clusters) {
  const kept = [];
  for (const { x, y, text } of clusters) {
    const half = (LETTER * text.length) / 2 + 4;
    const label = { x: Math.min(Math.max(x, half), WIDTH - half), y: y - 12, half, text };
    const covers = (other) => Math.abs(other.x - label.x) < other.half + half && Math.abs(other.y - label.y) < 19;
    if (!kept.some(covers)) kept.push(label);
  }
  return kept.map(({ x, y, half, text }) => [
    el("rect", { x: x - half, y: y - 14, width: 2 * half, height: 19, rx: 4, fill: "white", "fill-opacity": 0.8 }),
    el("text", { x, y, "text-anchor": "middle", "font-weight": 600, fill: "#222" }, text),
  ]);
}

function drawShares(shares, neighbours) {
  const top = PLOT.top + PLOT.height + 20;
  const [left, length] = [175, WIDTH - 225];
  const bar = (name, share, y) => [
    el("text", { y }, name),
    el("rect", { x: left, y: y - 11, width: length, height: 12, "fill-opacity": 0.12 }),
    el("rect", { x: left, y: y - 11, width: (length * share) / 100, height: 12, "fill-opacity": 0.7 }),
    el("text.share", { x: WIDTH, y, "text-anchor": "end", "font-weight": 700 }, `${Math.round(share)}%`),
  ];
  return [
    el("text", { y: top }, `Of a mention's ${neighbours} nearest neighbours, these`),
    bar("are the same word", shares.word, top + 22),
    bar("mean the same person", shares.person, top + 44),
  ];
}

/** An svg for each entry, so that the key wraps on the page and is saved with the panels. */
function drawKey(entries) {
  return entries.map(([name, colour]) =>
    el(
      "svg",
      { width: 22 + 6.8 * name.length, height: 20, fill: "currentColor", "font-size": 14 },
      el("circle", { cx: 6, cy: 10, r: 5, fill: colour }),
      el("text", { x: 15, y: 15 }, name),
    ),
  );
}
