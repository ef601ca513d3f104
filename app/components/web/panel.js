// One run of one model's memory: its slots at the cursor, its heatmap, its equations and its map.

import { drawDiagram, pointing } from "./diagram.js";
import { el, fixed, setText } from "./dom.js";
import { person } from "./script.js";

async function unpack(text, Type) {
  const bytes = Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Type(await new Response(stream).arrayBuffer());
}

/** Arrays arrive as deflated bytes: `series` is (name, slot, step), `drift` (slot, step, dim) and `start` (slot, dim). */
export async function unpackRun(run, steps) {
  const [series, drift, start] = await Promise.all([
    unpack(run.series, Float32Array),
    unpack(run.drift, Int8Array),
    unpack(run.start, Float32Array),
  ]);
  const rows = Object.fromEntries(run.seriesNames.map((name, row) => [name, row]));
  return {
    ...run,
    steps,
    drift,
    start,
    at: (name, slot, step) => series[(rows[name] * run.slots.length + slot) * steps + step],
  };
}

export function drawPanel(run, script, seek) {
  const diagram = drawDiagram(run.diagram);
  const lights = (part) => pointing(() => diagram.light(part));
  let [chosen, step, zoom] = [null, 0, 1];
  const slots = run.slots.map((_, slot) =>
    drawSlot(run, script, slot, lights, () => {
      chosen = chosen === slot ? null : slot;
      update(step, zoom);
    }),
  );
  const heatmap = drawHeatmap(run, script, seek);
  const map = drawMap(run, script);
  const [subject, reply] = [el("h4"), el("strong.reply")];
  const equations = run.equations.map(({ part, symbols }) =>
    el(".equation", { tabindex: 0, ...lights(part) }, el("span.symbols", {}, symbols), el("span.number")),
  );

  function update(newStep, newZoom) {
    [step, zoom] = [newStep, newZoom];
    const gates = run.slots.map((_, slot) => run.at("gate", slot, step));
    const focus = chosen ?? gates.indexOf(Math.max(...gates));
    slots.forEach((each, slot) => each.update(step, zoom, slot === focus, slot === chosen));
    heatmap.update(step);
    map.update(step, zoom, focus);
    if (run.story) setText(reply, `${run.story.replies[step][0]} (${Math.round(100 * run.story.replies[step][1])}%)`);
    if (focus < 0) return;
    setText(subject, `${run.slots[focus]}${chosen === null ? " (widest gate)" : ""}`);
    run.equations.forEach(({ numbers }, index) =>
      setText(
        equations[index].lastChild,
        numbers.replace(/\{(\w+)\}/g, (_, name) => fixed(run.at(name, focus, step), name === "step" ? 3 : 2)),
      ),
    );
  }

  diagram.light("gate");
  const heading = el(
    ".slot.quiet",
    {},
    el("span", {}, "slot"),
    el("span", {}, `gate, 0 to ${run.gateLimit}`),
    el("span", {}, run.story ? "holds" : "value, over its change"),
    el("span", {}, run.story ? "attention" : `moved, 0 to ${Number(run.radius.toFixed(1))}`),
  );
  const node = el(
    "section.panel",
    {},
    el("h3", {}, run.title),
    run.story && el("p.answered", {}, `Asked here: ${run.story.question} `, reply),
    heading,
    slots.map((slot) => slot.node),
    heatmap.node,
    el(".step", {}, el("div", {}, subject, equations), map.node),
    diagram.node,
  );
  return { node, update };
}

function drawSlot(run, script, slot, lights, choose) {
  const name = run.slots[slot];
  const meter = (part) => el("span.meter", lights(part), el("span.track", {}, el("span.fill")), el("span.number"));
  const [gate, moved] = [meter("gate"), meter(run.story ? "attention" : "step")];
  const strip = el("canvas.strip", {
    width: run.dim,
    height: 2,
    role: "img",
    "aria-label": `${name}: the value and its change`,
    ...lights(run.valuePart),
  });
  const reading = el("strong.reading");
  const context = strip.getContext("2d");
  const image = context.createImageData(run.dim, 2);
  const button = el(
    "button.name",
    { type: "button", title: `${name}: keep the equations on this slot`, onclick: choose },
    person(script, name, true),
  );
  const node = el(
    ".slot",
    { "data-slot": name, "--colour": script.people[name].colour },
    button,
    gate,
    run.story ? el(".holds", {}, reading, strip) : strip,
    moved,
  );
  const full = (1.5 * run.radius) / Math.sqrt(run.dim);
  const paint = (pixel, value) =>
    image.data.set(value < 0 ? [59, 130, 246, (-255 * value) / full] : [234, 88, 12, (255 * value) / full], 4 * pixel);
  const show = (meter, share, value) => {
    meter.firstChild.firstChild.style.transform = `scaleX(${Math.min(Math.max(share, 0), 1)})`;
    setText(meter.lastChild, fixed(value));
  };
  return {
    node,
    update(step, zoom, focused, pinned) {
      for (let dim = 0; dim < run.dim; dim++) {
        const change = run.drift[(slot * run.steps + step) * run.dim + dim] * run.driftScale;
        paint(dim, run.start[slot * run.dim + dim] + change);
        paint(run.dim + dim, zoom * change);
      }
      context.putImageData(image, 0, 0);
      show(gate, run.at("gate", slot, step) / run.gateLimit, run.at("gate", slot, step));
      if (run.story) {
        setText(reading, run.story.readings[step][slot] || "–");
        show(moved, run.story.attention[step][slot], run.story.attention[step][slot]);
      } else show(moved, (zoom * run.at("moved", slot, step)) / run.radius, run.at("moved", slot, step));
      node.classList.toggle("focused", focused);
      button.setAttribute("aria-pressed", pinned);
    },
  };
}

function drawHeatmap(run, script, seek) {
  const width = 1200;
  const canvas = el("canvas", {
    width,
    height: Math.max(run.slots.length, 1),
    role: "img",
    "aria-label": "Each slot's gate at each step",
  });
  const context = canvas.getContext("2d");
  run.slots.forEach((name, slot) => {
    context.fillStyle = script.people[name].colour;
    for (let step = 0; step < run.steps; step++) {
      const [left, right] = [step, step + 1].map((edge) => Math.round((edge * width) / run.steps));
      context.globalAlpha = Math.min(Math.max(run.at("gate", slot, step) / run.gateLimit, 0), 1);
      context.fillRect(left, slot, Math.max(right - left, 3), 1);
    }
  });
  const cursor = el(".cursor");
  const onclick = (event) => {
    const box = canvas.getBoundingClientRect();
    seek(Math.floor(((event.clientX - box.left) / box.width) * run.steps));
  };
  const node = el(
    ".heatmap",
    { "--rows": run.slots.length },
    el(
      ".rows",
      {},
      run.slots.map((name) => el("span", {}, script.people[name].label)),
    ),
    el(".cells", { onclick }, canvas, cursor),
    el("span"),
    el("span.quiet", {}, "Gates over time: stronger is wider. Click to jump."),
  );
  return { node, update: (step) => (cursor.style.translate = `${(100 * (step + 0.5)) / run.steps}cqw`) };
}

function drawMap(run, script) {
  const size = 100 / run.mapExtent;
  const keys = el("path.key", { d: (run.keyPlaces ?? []).map(([x, y]) => `M${x * size} ${-y * size}h0`).join("") });
  const marks = run.slots.map((name, slot) => {
    const { colour, label } = script.people[name];
    const [x, y] = run.startPlaces[slot];
    return {
      home: el("circle", { cx: x * size, cy: -y * size, r: 6, fill: "none", stroke: colour }),
      trail: el("polyline", { fill: "none", stroke: colour, "stroke-opacity": 0.6 }),
      dot: el("circle", { r: 4, fill: colour }),
      label: el("text", { dy: -8 }, label),
      reach: 3.7 * label.length,
    };
  });
  // What never moves is a layer of its own, so that it is not painted again at every step.
  const viewBox = "-125 -118 250 230";
  const still = el(
    "svg",
    { viewBox, "aria-hidden": true },
    keys,
    marks.map(({ home }) => home),
  );
  const svg = el(
    "svg",
    { viewBox, role: "img", "aria-label": "A map of the slots' values" },
    marks.map(({ trail, dot, label }) => [trail, dot, label]),
  );
  const guide = `Values (dots) and their starts (rings)${run.keyPlaces ? " among all keys (grey)" : ""}, on two fixed principal axes.`;
  return {
    node: el("figure.map", {}, el(".layers", {}, still, svg), el("figcaption.quiet", {}, guide)),
    update(step, zoom, focus) {
      const heads = marks.map(({ trail, dot, label }, slot) => {
        const [x, y] = run.startPlaces[slot];
        const place = (at) => [
          (x + zoom * (run.at("x", slot, at) - x)) * size,
          -(y + zoom * (run.at("y", slot, at) - y)) * size,
        ];
        const points = Array.from({ length: Math.min(step + 1, 25) }, (_, back) => place(step - back));
        trail.setAttribute("points", points.join(" "));
        for (const node of [dot, label]) node.setAttribute("transform", `translate(${points[0]})`);
        return points[0];
      });
      // A name that would print over another is left out, unless its slot is the one in focus.
      const named = [];
      for (const slot of [...marks.keys()].sort((a, b) => (b === focus) - (a === focus))) {
        const clear = named.every(
          (other) =>
            Math.abs(heads[slot][1] - heads[other][1]) > 12 ||
            Math.abs(heads[slot][0] - heads[other][0]) > marks[slot].reach + marks[other].reach,
        );
        marks[slot].label.style.visibility = clear ? "" : "hidden";
        if (clear) named.push(slot);
      }
    },
  };
}
