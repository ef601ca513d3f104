import "../browser.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { scrubber } from "../../../../app/web/core/scrubber.js";

test("Play runs to the end and then starts again, and a seek is not reported as a move", (context) => {
  let tick = null;
  context.mock.method(globalThis, "setInterval", (next) => (tick = next));
  context.mock.method(globalThis, "clearInterval", () => (tick = null));
  const moves = [];
  const options = { label: "Layer", last: 3, milliseconds: 100, show: (step) => `Layer ${step}` };
  const { node, seek } = scrubber({ ...options, moved: (step) => moves.push(step) });
  const [button, name] = [node.querySelector("button"), node.querySelector("output")];
  seek(1);
  assert.deepEqual([name.textContent, moves], ["Layer 1", []]);
  button.click();
  assert.equal(button.textContent, "Pause");
  tick();
  tick();
  assert.deepEqual([button.textContent, moves, tick], ["Play", [2, 3], null]);
  button.click();
  assert.equal(moves.at(-1), 0);
});
