// One person's row in a memory: their slot's gate, and what it holds in words or in numbers.

import { clamp, contextOf, el, fixed, setText } from "../core/dom.js";
import { chained } from "../script/chains.js";
import { person } from "../script/script.js";
import { readingOf, stateOf } from "./readings.js";

const NEGATIVE = [59, 130, 246];
const POSITIVE = [234, 88, 12];

export function drawSlot(script, run, name, choose) {
  const slot = run.slotOf(name);
  const title = `${name}: keep the equations on this slot`;
  const button = el("button.name", { type: "button", title, onclick: choose }, person(script, name, true));
  const node = chained(el(".slot", { "data-slot": name, "--colour": script.people[name].colour }), [name]);
  if (slot < 0) {
    node.classList.add("absent");
    node.append(el("span.name", {}, person(script, name, true)), el("span.state", {}, "no slot in this run"));
    return { node, update() {} };
  }
  const gate = drawMeter();
  const attention = run.story && drawMeter();
  const pieces = drawPieces(run.places + 1);
  const strip = drawStrip(run, slot);
  const state = el("span.state");
  chained(button, [name]);
  node.classList.toggle("frozen", run.slots[slot].frozen);
  node.append(
    button,
    gate.node,
    el(".holds", {}, el(".reading", {}, state, pieces.node), strip.node),
    attention?.node ?? "",
  );

  function update({ step, zoom, raw, chosen }, isFocus) {
    const why = stateOf(run, slot, step);
    const showsNumbers = raw || run.kind === "vector";
    gate.show(run.at("gate", slot, step), run.gateLimit);
    attention?.show(run.story.attention[step][slot], 1);
    setText(state, why);
    pieces.show(why ? [] : readingOf(run, slot, step));
    if (showsNumbers) strip.show(step, zoom);
    node.classList.toggle("raw", showsNumbers);
    node.classList.toggle("closed", step < run.slots[slot].opened);
    node.classList.toggle("holding", !why);
    node.classList.toggle("focused", isFocus);
    button.ariaPressed = String(chosen === name);
  }
  return { node, update };
}

function drawMeter() {
  const [bar, figure] = [el("span.fill"), el("span.number")];
  return {
    node: el("span.meter", {}, el("span.track", {}, bar), figure),
    show(value, limit) {
      bar.style.transform = `scaleX(${clamp(value / limit, 0, 1).toFixed(2)})`;
      setText(figure, fixed(value));
    },
  };
}

/** A fixed stock of elements, since the words change at every step. */
export function drawPieces(most) {
  const stock = Array.from({ length: most }, () => {
    const [said, figure] = [el("span.said"), el("span.number")];
    return { node: el("span.piece", {}, said, figure), said, figure };
  });
  return {
    node: stock.map(({ node }) => node),
    show(reading) {
      stock.forEach(({ node, said, figure }, place) => {
        const piece = reading[place];
        node.hidden = !piece;
        setText(said, piece?.words ?? "");
        setText(figure, piece?.figure ?? "");
        node.classList.toggle("inherited", Boolean(piece?.isInherited));
        if (piece) node.style.setProperty("--strength", piece.strength.toFixed(2));
      });
    },
  };
}

/** The value's numbers above, and their change since the start below, on a fixed scale. */
function drawStrip(run, slot) {
  const label = `${run.slots[slot].name}: the value and its change`;
  const node = el("canvas.strip", { width: run.dim, height: 2, role: "img", "aria-label": label });
  const image = new ImageData(run.dim, 2);
  const full = (1.5 * run.radius) / Math.sqrt(run.dim);
  const paint = (pixel, value) => {
    const opacity = (255 * Math.abs(value)) / full;
    image.data.set([...(value < 0 ? NEGATIVE : POSITIVE), opacity], 4 * pixel);
  };
  return {
    node,
    show(step, zoom) {
      const start = run.start(slot);
      run.drift(slot, step).forEach((code, dim) => {
        const change = code * run.driftScale;
        paint(dim, start[dim] + change);
        paint(run.dim + dim, zoom * change);
      });
      contextOf(node).putImageData(image, 0, 0);
    },
  };
}
