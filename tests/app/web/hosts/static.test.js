import "../browser.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { el } from "../../../../app/web/core/dom.js";
import { partsOf, spotIn } from "../../../../app/web/hosts/cursor.js";
import { Files } from "../../../../app/web/hosts/static/files.js";
import { after } from "../../../../app/web/hosts/static/go.js";
import { addressOf, HashAddress, hrefOf } from "../../../../app/web/hosts/static/hash-address.js";
import { leafFor } from "../../../../app/web/hosts/static/tree.js";
import { marked } from "../../../../app/web/hosts/static/words.js";

const HERE = { page: "memory", parts: { scene: "a", token: "4" } };

test("a control changes its part and clears those that it names, and a page begins afresh", () => {
  const go = { parts: { token: null }, page: null, into: "pin" };
  assert.deepEqual(after(HERE, go, ["Ana", "Bo"]).parts, { scene: "a", pin: "Ana|Bo" });
  assert.deepEqual(after(HERE, go, false).parts, { scene: "a" });
  assert.deepEqual(after(HERE, { parts: {}, page: "scenes" }, { token: 0 }), { page: "scenes", parts: { token: "0" } });
});

test("any text survives the address", () => {
  const address = { page: "stories", parts: { question: "Who? #1 & é+%" } };
  assert.deepEqual(addressOf(hrefOf(address)), address);
});

test("a late rewrite of the address does not undo a move", (context) => {
  context.mock.timers.enable({ apis: ["setTimeout"] });
  history.replaceState(null, "", "#/memory");
  const address = new HashAddress({ draw() {}, changed() {} });
  address.record({ token: 1 });
  address.record({ token: 2 });
  assert.equal(location.hash, "#/memory?token=1");
  history.replaceState(null, "", "#/findings");
  context.mock.timers.tick(1000);
  assert.equal(location.hash, "#/findings");
});

test("an address leads to its leaf, and what it asks for in vain is said", () => {
  const several = { part: "of", usual: "a", among: ["a", "b"], branches: { a: { blocks: 1 }, "a|b": { blocks: 2 } } };
  const tree = { part: "size", usual: "s", instead: "No {asked}.", branches: { s: several, l: { blocks: 3 } } };
  assert.deepEqual(leafFor(tree, { size: "l" }), { blocks: 3, unmet: [] });
  assert.deepEqual(leafFor(tree, { size: "constructor", of: "b|x|a" }), { blocks: 2, unmet: ["No constructor."] });
});

test("a stored value comes back whole", async () => {
  const files = new Files({ payloads: { outer: [{ $file: "inner" }, 2], inner: { a: 1 } } });
  assert.deepEqual(await files.restored({ $file: "outer", $holdsFiles: true }), [{ a: 1 }, 2]);
});

test("a mention's id gives its token, and takes the token's place in the address", () => {
  const cursor = { part: "token" };
  const spot = spotIn({ mention: "ours-a-03-17", token: "2" }, cursor);
  assert.deepEqual([spot.token, partsOf(spot, cursor)], [17, { mention: "ours-a-03-17", token: null }]);
  assert.equal(spotIn({ token: "x" }, cursor), null);
});

test("escaped marks and markup stay text", () => {
  const { innerHTML } = el("p", {}, marked("**A \\*b\\*** \\*\\*<i>\\*\\* `c`"));
  assert.equal(innerHTML, "<strong>A *b*</strong> **&lt;i&gt;** <code>c</code>");
});
