import "../browser.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { adapt } from "../../../../app/web/hosts/adapter.js";

const CURSOR = { subject: "a", part: "token", start: null, within: { scene: "a" }, asked: { token: "3" } };

/** Gives a function that calls it as Streamlit does. */
function placed(mount) {
  const [render, parentElement] = [adapt(mount), document.createElement("div")];
  document.body.append(parentElement);
  const call = (id, cursor = null) => render({ parentElement, data: { id, cursor, payload: JSON.stringify(id) } });
  return { call, parentElement };
}

test("a component survives the clean-up of a call that was overtaken", async () => {
  const { call, parentElement } = placed((root, payload) => void root.replaceChildren(payload));
  const [cleanOld, cleanNew] = ["old", "new"].map((id) => call(id));
  cleanOld();
  await pause();
  assert.equal(parentElement.textContent, "new");
  cleanNew();
  assert.equal(parentElement.childElementCount, 0);
});

test("a place is written to the address of its own scene, and of no other", async (context) => {
  history.replaceState(null, "", "?scene=a&token=3");
  const sought = [];
  let host;
  const { call } = placed((_root, _payload, given) => {
    host = given;
    return { seek: (token) => sought.push(token) };
  });
  context.after(call("a", CURSOR));
  await pause();
  host.moved(8);
  window.dispatchEvent(new Event("pointerdown"));
  assert.deepEqual([sought, location.search], [[3], "?scene=a&token=8"]);
  history.replaceState(null, "", "?scene=b");
  window.dispatchEvent(new Event("pointerdown"));
  assert.equal(location.search, "?scene=b");
});
