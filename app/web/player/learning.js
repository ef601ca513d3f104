// A story memory through its training: what each slot holds after each sentence, beside the error curve.

import { chartFooter } from "../charts/saver.js";
import { clamp, el, fill, percent } from "../core/dom.js";
import { scrubber } from "../core/scrubber.js";
import { withSpaceToPlay } from "./keys.js";

const CURVE = { width: 340, height: 270, left: 50, right: 22, top: 14, bottom: 46 };
const CURVE_TITLE = "The error falls with training";
const CURVE_GUIDE = "Dots are saved weights; the ring is on view. Early updates are spread out (a square-root scale).";
const SHARP_FROM = 0.6; // The cosine at which a word is drawn with no blur.

export function mountLearning(root, data, host) {
  const { frames } = data;
  const [rows, reply] = [el("tbody"), el("p.learned-reply", { role: "status" })];
  const curve = drawCurve(frames);
  const control = scrubber({
    label: "Training",
    last: frames.length - 1,
    milliseconds: 700,
    show(index) {
      const frame = frames[index];
      fill(rows, drawRows(data, frame));
      fill(reply, drawReply(data, frame));
      curve.mark(frame);
      return frame.step ? `After ${frame.step.toLocaleString("en")} updates` : "Before training";
    },
    moved: host.moved,
  });
  const heads = data.slots.map(([name, colour]) => el("th", { scope: "col", "--colour": colour }, name));
  const table = el("table", {}, el("thead", {}, el("tr", {}, el("th", {}, "After reading"), heads)), rows);
  const parts = () => ({ layers: [curve.node], title: CURVE_TITLE, guide: CURVE_GUIDE });
  fill(
    root,
    control.node,
    el(
      ".learning",
      {},
      el(
        "div",
        {},
        el(".slots-table", { tabindex: 0, role: "group", "aria-label": "What each slot holds" }, table),
        reply,
        el(
          "p.quiet",
          {},
          "A column is a slot, and a cell is the word nearest to what it holds: blurred if it is not near, a dash if nothing is written yet. " +
            "Colour shows how far the slot's gate opened for that sentence.",
        ),
      ),
      el(
        "div",
        {},
        el("h4", {}, CURVE_TITLE),
        curve.node,
        chartFooter(root, "entityscope-learning", parts, CURVE_GUIDE),
      ),
    ),
  );
  return withSpaceToPlay(control);
}

function drawRows({ sentences, slots }, { words, cosines, gates }) {
  const cell = (row, slot) => {
    const [cosine, gate] = [cosines[row][slot], gates[row][slot]];
    const blur = clamp(1 - cosine / SHARP_FROM, 0, 1);
    const look = { "--colour": slots[slot][1], "--gate": gate, "--blur": blur };
    return el(
      "td",
      { ...look, title: `Cosine ${cosine}, gate ${gate}` },
      words[row][slot] ? el("span", {}, words[row][slot]) : "–",
    );
  };
  return sentences.map((sentence, row) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, sentence),
      slots.map((_, slot) => cell(row, slot)),
    ),
  );
}

function drawReply({ question, answer }, { reply: [word, chance], error }) {
  const isRight = word.toLowerCase() === answer?.toLowerCase();
  const verdict = isRight ? el("span.right", {}, "✓") : el("span.wrong", {}, `✗ (${answer})`);
  return [
    `${question} `,
    el("strong", {}, word),
    ` (${percent(chance)}${chance < 0.5 ? ", a guess" : ""}) `,
    answer !== null && verdict,
    el("br"),
    el("span.quiet", {}, `Of all the held-out questions, these weights get ${(100 - error).toFixed(1)}% right.`),
  ];
}

function drawCurve(frames) {
  const { width, height, left, right, top, bottom } = CURVE;
  const lastStep = frames.at(-1).step;
  const across = (step) => left + Math.sqrt(step / lastStep) * (width - left - right);
  const down = (error) => top + (1 - error / 100) * (height - top - bottom);
  const place = ({ step, error }) => ({ cx: across(step), cy: down(error) });
  const grid = [0, 25, 50, 75, 100].map((error) => [
    el("line", { x1: left, x2: width - right, y1: down(error), y2: down(error), stroke: "#808080", opacity: 0.3 }),
    el("text", { x: left - 6, y: down(error) + 4, "text-anchor": "end" }, `${error}`),
  ]);
  const ticks = frames
    .filter((_, index) => index % 5 === 0)
    .map(({ step }) => el("text", { x: across(step), y: down(0) + 20, "text-anchor": "middle" }, `${step}`));
  const line = frames.map((frame) => `${across(frame.step)},${down(frame.error)}`).join(" ");
  const ring = el("circle", { r: 8, fill: "none", stroke: "#D55E00", "stroke-width": 3 });
  const node = el(
    "svg.curve",
    {
      viewBox: `0 0 ${width} ${height}`,
      role: "img",
      "aria-label": CURVE_TITLE,
      "font-size": 14,
      fill: "currentColor",
    },
    grid,
    ticks,
    el("text", { x: (left + width - right) / 2, y: height - 4, "text-anchor": "middle" }, "Updates to the weights"),
    el("text", { transform: `translate(13 ${down(50)}) rotate(-90)`, "text-anchor": "middle" }, "Validation error (%)"),
    el("polyline", { points: line, fill: "none", stroke: "#4f83d9", "stroke-width": 2 }),
    frames.map((frame) => el("circle", { r: 3, fill: "#4f83d9", ...place(frame) })),
    ring,
  );

  function mark(frame) {
    for (const [name, value] of Object.entries(place(frame))) ring.setAttribute(name, String(value));
  }
  return { node, mark };
}
