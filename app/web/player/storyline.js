// The whole scene at a glance: a line for each person, with when they speak, are mentioned and are held in memory.

import { clamp, el, fill } from "../core/dom.js";
import { chained } from "../script/chains.js";
import { saidBy } from "../script/voices.js";
import { KINDS, longestLabel } from "./readings.js";

const ROW = 19;
const LONGEST_NAME = 20;

/** What each kind of mark means: briefly for the page, and `inWords` for a slide. */
export function storylineKey(run) {
  if (run.story) {
    const inWords = "A dot is a write: the larger, the wider the gate. Beside it is what the slot then holds.";
    return [{ mark: "dot", brief: "written: the larger, the wider the gate", inWords }];
  }
  const held = KINDS[run.kind]?.held;
  return [
    { mark: "bar", brief: "speaks", inWords: "A thick line: the person speaks." },
    {
      mark: "dot",
      brief: "is mentioned, says the model",
      inWords: "A dot: the model takes a mention to mean them.",
    },
    held && { mark: "hill", brief: held, inWords: `Shading, from none to all: ${held}.` },
  ].filter(Boolean);
}

/** Shapes that need no stylesheet, so that the page and a slide can share them. */
export function storylineShapes(data, run, { width, indent, row, font, longestName = Infinity }) {
  const { script, steps } = data;
  const edge = (step) => indent + ((width - indent) * step) / steps.length;
  const middle = (step) => edge(step + 0.5);
  const said = saidBy(script, run);
  const lines = data.people.map((name, place) => {
    const { colour, label } = script.people[name];
    const slot = run.slotOf(name);
    const shortened = label.length > longestName ? `${label.slice(0, longestName - 1)}…` : label;
    const opens = clamp(run.slots[slot]?.opened ?? 0, 0, steps.length);
    const closes = clamp(run.slots[slot]?.closed ?? steps.length, opens, steps.length);
    const marks = run.story
      ? writes(run, slot, middle, row, font)
      : [
          slot >= 0 && el("path.held", { d: hill(run, slot, edge, 0.75 * row), "fill-opacity": 0.3 }),
          el("path.speaks", { d: speech(said, name, edge), stroke: colour, "stroke-width": row / 4.5 }),
          mentions(script, run, name, middle, row),
        ];
    const group = el(
      "g.life",
      { transform: `translate(0 ${(place + 1) * row - 2})`, fill: colour },
      el("text", { y: font / 4, "font-size": font, fill: "currentColor" }, shortened),
      el("path", { d: `M${edge(opens)} 0H${edge(closes)}`, stroke: colour, "stroke-opacity": 0.5 }),
      marks,
    );
    return chained(group, [name]);
  });
  const bottom = data.people.length * row + 1.4 * font;
  const small = { y: bottom, "font-size": 0.85 * font, fill: "currentColor", "fill-opacity": 0.75 };
  const axis = [
    el("text", { x: indent, ...small }, `${data.unit} ${data.firstStep}`),
    el("text", { x: width, "text-anchor": "end", ...small }, `${data.unit} ${data.firstStep + steps.length - 1}`),
  ];
  return { nodes: [lines, axis], height: bottom + 4, middle };
}

function hill(run, slot, edge, height) {
  const tops = Array.from({ length: run.steps }, (_, step) => {
    const y = -height * clamp(run.at("held", slot, step), 0, 1);
    return `V${y.toFixed(1)}H${edge(step + 1).toFixed(1)}`;
  });
  return `M${edge(0)} 0${tops.join("")}V0Z`;
}

function speech(said, name, edge) {
  const speaks = (token) => said[token]?.includes(name);
  const stretches = said.map((_, token) => {
    if (!speaks(token)) return "";
    return (speaks(token - 1) ? "" : `M${edge(token)} 0`) + (speaks(token + 1) ? "" : `H${edge(token + 1)}`);
  });
  return stretches.join("");
}

function mentions(script, run, name, middle, row) {
  const isTheirs = ({ names, slot }) => slot === name || names.includes(name);
  const theirs = script.mentions.filter((_, index) => isTheirs(run.answers[index]));
  const ring = { r: 2 + row / 11, stroke: "currentColor", "stroke-opacity": 0.9 };
  return theirs.map(({ end, mention }) =>
    el("circle.mentioned", { cx: middle(end - 1), ...ring }, el("title", {}, mention)),
  );
}

/** A story's slot: a dot for each write, and the slot's new reading where there is room for it. */
function writes(run, slot, middle, row, font) {
  const hasRoom = middle(1) - middle(0) > 5.5 * font;
  return Array.from({ length: run.steps }, (_, step) => {
    const r = (row / 3.2) * Math.sqrt(clamp(run.at("gate", slot, step) / run.gateLimit, 0, 1));
    const [pick] = run.picks(slot, step);
    const isNew = pick >= 0 && (step === 0 || pick !== run.picks(slot, step - 1)[0]);
    const place = {
      x: middle(step) - row / 2.5,
      y: -3,
      "text-anchor": "end",
      "font-size": 0.9 * font,
      fill: "currentColor",
    };
    return [el("circle", { cx: middle(step), r }), hasRoom && isNew && el("text", place, run.labels[pick])];
  });
}

export function drawStoryline(data, run, seek) {
  const svg = el("svg", { role: "img", "aria-label": `${run.title}: a line for each person across the scene` });
  const ahead = el(".ahead");
  const chart = el(
    ".chart",
    { onpointerdown: scrub, onpointermove: (event) => event.buttons && scrub(event) },
    svg,
    ahead,
  );
  let middle = (_step) => 0;
  let now = 0;

  function scrub(event) {
    const x = event.clientX - chart.getBoundingClientRect().left;
    const stepWidth = middle(1) - middle(0);
    if (x >= middle(0) - stepWidth) seek(Math.round((x - middle(0)) / stepWidth));
  }

  function update({ step }) {
    now = step;
    ahead.style.translate = `${middle(step)}px`;
  }

  function draw(width) {
    const longestName = width < 480 ? 12 : LONGEST_NAME;

    const indent = 7 * Math.min(longestLabel(data), longestName) + 14;
    const shapes = storylineShapes(data, run, { width: width - 6, indent, row: ROW, font: 13, longestName });
    middle = shapes.middle;
    fill(svg, shapes.nodes);
    update({ step: now });
  }
  svg.setAttribute("height", String((data.people.length + 1.2) * ROW));
  new ResizeObserver(([{ contentRect }]) => contentRect.width && draw(contentRect.width)).observe(chart);

  const key = storylineKey(run).map(({ mark, brief }) => el(`span.mark.${mark}-mark`, {}, brief));
  const leftOut = data.leftOut?.length > 0 && el("span", {}, `${data.leftOut.length} more not on view`);
  const title = el("strong", {}, data.runs.length > 1 ? run.title : "Storyline");
  return { node: el("figure.storyline", {}, el("figcaption.quiet", {}, title, key, leftOut), chart), update };
}
