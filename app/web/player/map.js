// Where values share a space with the keys: each value's trail among the characters, on two fixed axes.

import { el } from "../core/dom.js";
import { focusOf } from "./run.js";

const TRAIL = 40;
const [WIDTH, HEIGHT] = [300, 170];
const LETTER = 6.4;

export function drawMap(script, run) {
  const homes = run.keys.own.map((column) => run.keys.places[column]);
  const scale = [0, 1].map((axis) => Math.max(...homes.map((home) => Math.abs(home[axis])), 0.1));
  const unit = Math.min((WIDTH / 2 - 36) / scale[0], (HEIGHT / 2 - 24) / scale[1]);
  const onMap = ([x, y]) => [x * unit, -y * unit];
  const marks = run.slots.map(({ name }, slot) => {
    const { colour, label } = script.people[name];
    const [cx, cy] = onMap(homes[slot]);
    return {
      home: el("circle", { cx, cy, r: 6, fill: "none", stroke: colour }),
      trail: el("polyline.trail", { stroke: colour }),
      dot: el("circle", { r: 3.5, fill: colour }),
      label: el("text", { x: cx, y: cy - 9 }, label),
      box: { x: cx, y: cy, width: LETTER * label.length },
    };
  });
  // What never moves is a layer of its own, so that it is not painted again at every step.
  const viewBox = [-WIDTH / 2, -HEIGHT / 2, WIDTH, HEIGHT].join(" ");
  const others = el("path.other-keys", { d: run.keys.places.map((place) => `M${onMap(place)}h0`).join("") });
  const still = el(
    "svg",
    { viewBox, "aria-hidden": true },
    others,
    marks.map(({ home }) => home),
  );
  const moving = marks.map(({ trail, dot, label }) => [trail, dot, label]);
  const svg = el("svg", { viewBox, role: "img", "aria-label": "The values among the characters' keys" }, moving);
  const guide = "Values (dots) trail from their keys (rings), among all keys (grey), on two principal axes.";

  function update({ step, zoom, chosen }) {
    marks.forEach(({ trail, dot }, slot) => {
      const [x, y] = homes[slot];
      const placeAt = (at) => onMap([x + zoom * (run.at("x", slot, at) - x), y + zoom * (run.at("y", slot, at) - y)]);
      const points = Array.from({ length: Math.min(step + 1, TRAIL) }, (_, back) => placeAt(step - back));
      trail.setAttribute("points", points.join(" "));
      dot.setAttribute("transform", `translate(${points[0]})`);
    });
    nameThoseThatFit(marks, focusOf(run, step, chosen).slot);
  }
  return { node: el("figure.map", {}, el(".layers", {}, still, svg), el("figcaption.quiet", {}, guide)), update };
}

/** A name that would print over another is left out, unless its slot is the one in focus. */
function nameThoseThatFit(marks, focus) {
  const named = [];
  const overlap = (a, b) => Math.abs(a.y - b.y) < 12 && Math.abs(a.x - b.x) < (a.width + b.width) / 2;
  for (const { box, label } of new Set([marks[focus], ...marks])) {
    const fits = !named.some((other) => overlap(box, other));
    label.style.visibility = fits ? "" : "hidden";
    if (fits) named.push(box);
  }
}
