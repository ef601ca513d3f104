// The memory at one step, and the storyline, as slides.

import { el, fixed } from "../core/dom.js";
import { columnOf, KINDS, readingOf, stateOf } from "../player/readings.js";
import { storylineKey, storylineShapes } from "../player/storyline.js";
import { FAINT, INNER, measure, slide, text } from "./slide.js";

const ROW = 48;
const SIZE = 21;
const GATE_WIDTH = 110;

function widestName({ script, people }) {
  return Math.max(0, ...people.map((name) => measure(script.people[name].label, SIZE, 700)));
}

export function storylineSlide(data, run) {
  const size = { width: INNER, indent: widestName(data) + 24, row: 52, font: SIZE };
  const { nodes, height } = storylineShapes(data, run, size);
  const key = storylineKey(run).map(({ inWords }) => inWords);
  return slide({
    title: `${run.title}: the storyline`,
    subtitle: data.script.title,
    body: { nodes, height },
    key: key.join(" "),
  });
}

export function memorySlide(data, run, step) {
  const gateLeft = widestName(data) + 56;
  const wordsLeft = gateLeft + GATE_WIDTH + 84;
  const rows = run.slots.map(({ name }, slot) => {
    const { colour, label } = data.script.people[name];
    const gate = run.at("gate", slot, step);
    const bar = { x: gateLeft, y: -15, height: 16, rx: 3 };
    const state = stateOf(run, slot, step);
    return el(
      "g",
      { transform: `translate(0 ${(slot + 1) * ROW + 12})` },
      el("circle", { cx: 8, cy: -7, r: 8, fill: colour }),
      text(label, 26, 0, SIZE, { weight: 700 }),
      el("rect", { ...bar, width: GATE_WIDTH, fill: "#e8eaee" }),
      el("rect", { ...bar, width: GATE_WIDTH * Math.min(Math.max(gate, 0) / run.gateLimit, 1), fill: colour }),
      text(fixed(gate), gateLeft + GATE_WIDTH + 10, 0, 18),
      state ? text(state, wordsLeft, 0, 18, { fill: FAINT }) : chips(readingOf(run, slot, step), wordsLeft, colour),
    );
  });
  const columns = [
    ["Slot", 0],
    [`Gate, 0 to ${run.gateLimit}`, gateLeft],
    [columnOf(run), wordsLeft],
  ];
  const heads = columns.map(([words, x]) => text(words, x, 16, 17, { fill: FAINT }));
  return slide({
    title: `${run.title}: the memory at ${data.unit} ${data.firstStep + step}`,
    subtitle: run.sentences[step],
    body: { nodes: [heads, rows], height: (rows.length + 1) * ROW - 12 },
    key: `${data.script.title}. A gate is how strongly this step writes to a slot. ${KINDS[run.kind].key} ${run.overall}`,
  });
}

/** A row that is too long for the slide is set smaller, never cut. */
function chips(reading, left, colour) {
  let x = 0;
  const nodes = reading.map(({ words, figure, strength, isInherited }) => {
    const label = `${words} ${figure}`.trim();
    const width = measure(label, SIZE) + 22;
    const box = el("rect", {
      x,
      y: -24,
      width,
      height: 34,
      rx: 7,
      fill: colour,
      "fill-opacity": 0.06 + 0.4 * strength,
      stroke: isInherited ? FAINT : null,
      "stroke-dasharray": isInherited ? "4 3" : null,
    });
    const written = text(label, x + 11, 0, SIZE);
    x += width + 8;
    return [box, written];
  });
  return el("g", { transform: `translate(${left}) scale(${Math.min((INNER - left) / x, 1)})` }, nodes);
}
