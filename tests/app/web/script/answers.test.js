import "../browser.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { bestExample } from "../../../../app/web/script/answers.js";
import { arcsBetween } from "../../../../app/web/script/arcs.js";
import { spread } from "../../../../app/web/script/tags.js";

const label = (centre) => ({ centre, width: 40 });

test("a name stands under its mention while there is room, and within the margins", () => {
  assert.deepEqual(spread([label(5), label(100), label(198)], 0, 200), [0, 80, 160]);
});

test("names that would overlap give way alike, and push those beside them", () => {
  assert.deepEqual(spread([label(100), label(110)], 0, 300), [62, 108]);
  assert.deepEqual(spread([label(130), label(190), label(195)], 0, 200), [68, 114, 160]);
});

test("the example is the right pronoun that owes most to an earlier word", () => {
  const types = ["name", "third person", "third person", "third person"];
  const script = { mentions: types.map((type) => ({ type })) };
  const answer = (effect, correct) => ({ sources: [[0, effect]], correct });
  const model = { answers: [answer(9, true), answer(1, true), answer(5, false), answer(2, true)] };
  assert.equal(bestExample(script, model, [0, 1, 2, 3]), 3);
  assert.equal(bestExample(script, model, [0, 2]), 2);
  assert.equal(bestExample(script, model, [0]), 0);
});

test("an arc is thicker for a larger effect, and dashed for one against", () => {
  const ends = [10, 50].map((x) => ({ x, y: 20 }));
  const [forIt, against] = arcsBetween({ x: 200, y: 20 }, ends, [4, -2], "red").map((arc) => arc.firstChild);
  assert.ok(Number(forIt.getAttribute("stroke-width")) > Number(against.getAttribute("stroke-width")));
  assert.deepEqual([forIt.hasAttribute("stroke-dasharray"), against.hasAttribute("stroke-dasharray")], [false, true]);
});
