import assert from "node:assert/strict";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import { readingOf, stateOf } from "../../../../app/web/player/readings.js";
import { focusOf, unpackRun } from "../../../../app/web/player/run.js";

const [ANA, BO] = [0, 1];
const STEPS = 3;
const pack = (Type, nested) => deflateSync(Type.from(nested.flat(Infinity))).toString("base64");

/** Ana is written to at steps 0 and 2. Bo's slot is frozen, and opens at step 1. */
function twoSlots(changes = {}) {
  const gates = { ana: [1, 0, 0.25], bo: [0, 0, 0.5] };
  const held = { ana: [0.5, 0.25, 1], bo: [0, 0, 0.125] };
  const picks = { ana: [0, -1, 0, -1, 1, 0], bo: [-1, -1, -1, -1, -1, -1] };
  const amounts = { ana: [0.5, 0, 0.25, 0, 0.5, 0.25], bo: [0, 0, 0, 0, 0, 0] };
  const run = {
    kind: "makeup",
    dim: 2,
    places: 2,
    slots: [
      { name: "Ana", opened: 0 },
      { name: "Bo", opened: 1, frozen: true },
    ],
    labels: ["Ana", "she"],
    widest: ["Ana", null, "Cy"],
    seriesNames: ["gate", "held"],
    packed: {
      series: pack(Float32Array, [gates.ana, gates.bo, held.ana, held.bo]),
      start: pack(Float32Array, [1, 2, 3, 4]),
      drift: pack(Int8Array, [0, 0, 1, 1, 2, 2, 0, 0, -1, -1, -2, -3]),
      picks: pack(Int32Array, [picks.ana, picks.bo]),
      amounts: pack(Float32Array, [amounts.ana, amounts.bo]),
    },
  };
  return unpackRun({ ...run, ...changes }, STEPS);
}

const inWords = (reading) => reading.map(({ words, figure }) => `${words} ${figure}`);

test("a number is found by its name, slot and step", async () => {
  const run = await twoSlots();
  assert.deepEqual([run.at("gate", BO, 2), run.at("held", ANA, 1)], [0.5, 0.25]);
  assert.deepEqual([...run.start(BO)], [3, 4]);
  assert.deepEqual([...run.drift(BO, 2)], [-2, -3]);
});

test("the focus is the chosen slot, or else the widest gate, and says when that is out of sight", async () => {
  const run = await twoSlots();
  assert.deepEqual(focusOf(run, 0, "Bo"), { slot: BO, why: "" });
  assert.deepEqual(focusOf(run, 0, "Nobody"), { slot: ANA, why: " (widest gate)" });
  assert.deepEqual(focusOf(run, 1, null), { slot: ANA, why: "" });
  assert.deepEqual(focusOf(run, 2, null), { slot: BO, why: " (a slot not on view has a wider gate)" });
});

test("a slot's shares add up to all that it holds", async () => {
  const run = await twoSlots();
  assert.deepEqual(inWords(readingOf(run, ANA, 0)), ["“Ana” 50%"]);
  assert.deepEqual(inWords(readingOf(run, ANA, 2)), ["“she” 50%", "“Ana” 25%", "others 25%"]);
});

test("cosines are no shares, and leave no rest", async () => {
  const run = await twoSlots({ kind: "nearest" });
  assert.deepEqual(inWords(readingOf(run, ANA, 2)), ["she 0.50", "Ana 0.25"]);
});

test("a slot with nothing to read says why", async () => {
  const run = await twoSlots();
  const states = [0, 1, 2].map((step) => stateOf(run, BO, step));
  assert.deepEqual(states, ["not open yet", "empty, and frozen", "next to nothing"]);
  assert.equal(stateOf(run, ANA, 0), "");
});
