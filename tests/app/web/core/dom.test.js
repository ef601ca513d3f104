import "../browser.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { el, fixed, menu, signed } from "../../../../app/web/core/dom.js";

test("text never becomes markup", () => {
  const node = el("p.line", {}, "<b>Ana</b>", [null, false, [0]]);
  assert.equal(node.outerHTML, '<p class="line">&lt;b&gt;Ana&lt;/b&gt;0</p>');
});

test("a number that rounds to zero has no minus", () => {
  assert.deepEqual([signed(-0.001), signed(-0.5), fixed(0.5)], ["+0.00", "−0.50", "0.50"]);
});

test("a menu gives the chosen value, not its label", () => {
  const chosen = [];
  const options = [
    [1, "one"],
    [2, "two"],
  ];
  const node = menu(options, 1, (value) => chosen.push(value));
  node.selectedIndex = 1;
  node.dispatchEvent(new Event("change"));
  assert.deepEqual(chosen, [2]);
});
