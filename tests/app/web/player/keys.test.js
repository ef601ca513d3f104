import "../browser.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { el } from "../../../../app/web/core/dom.js";
import { takeKeys } from "../../../../app/web/player/keys.js";

function playerBesideAField(context, everywhere) {
  const [player, field, heard] = [el("", { tabindex: 0 }), el("textarea"), []];
  document.body.replaceChildren(player, field);
  const release = takeKeys(player, player, everywhere, {
    toggle: () => heard.push("toggle"),
    step: (by) => heard.push(`step ${by}`),
    jump: (by) => heard.push(`jump ${by}`),
  });
  context.after(release);
  click(player);
  return { player, field, heard };
}

const click = (node) => node.dispatchEvent(new Event("pointerdown", { bubbles: true }));
const press = (node, key, held = {}) =>
  node.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true, ...held }));

test("Space plays, an arrow steps or with Shift jumps, and the browser keeps its own shortcuts", (context) => {
  const { heard } = playerBesideAField(context, true);
  press(document.body, " ");
  press(document.body, "ArrowRight");
  press(document.body, "ArrowLeft", { shiftKey: true });
  press(document.body, "ArrowLeft", { altKey: true });
  assert.deepEqual(heard, ["toggle", "step 1", "jump -1"]);
});

test("a field that is being typed in keeps its keys", (context) => {
  const { player, field, heard } = playerBesideAField(context, true);
  click(field);
  press(field, " ");
  press(field, "ArrowLeft");
  assert.deepEqual(heard, []);
  click(player);
  press(player, " ");
  assert.deepEqual(heard, ["toggle"]);
});

test("in a lesson, the arrows are the player's only inside it", (context) => {
  const { player, heard } = playerBesideAField(context, false);
  press(document.body, "ArrowRight");
  press(player, "ArrowLeft");
  assert.deepEqual(heard, ["step -1"]);
});
