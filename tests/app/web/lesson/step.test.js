import "../browser.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { afterKey } from "../../../../app/web/lesson/step.js";

const STEPS = [
  ["1", true],
  ["4", false],
  ["8", true],
];

test("a clicker reveals what there is, keeps to its path, and stops at the end", () => {
  const seen = [{ step: "1", reveal: false, present: true }];
  for (let press = 0; press < 5; press++) seen.push(afterKey(seen.at(-1), "onward", STEPS));
  assert.deepEqual(
    seen.map(({ step, reveal }) => step + (reveal ? "!" : "")),
    ["1", "1!", "4", "8", "8!", "8!"],
  );
});

test("going back hides the answer", () => {
  const at = { step: "8", reveal: true, present: false };
  assert.deepEqual(afterKey(at, "back", STEPS), { step: "4", reveal: false, present: false });
});
