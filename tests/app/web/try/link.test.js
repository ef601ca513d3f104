import "../browser.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import jsQR from "jsqr";
import { addressOf } from "../../../../app/web/hosts/static/hash-address.js";
import { nextBaseline, onTheSite, requestOf } from "../../../../app/web/try/request.js";
import { drawCode } from "../../../../app/web/try/share.js";

const REQUEST = requestOf({ text: "Zoë: 100% “sure”? a+b & #c 🙂\nBo: No.", wipe: "Zoë", at: 0 });

test("a link holds the whole request, after the #", () => {
  location.href = "https://example.org/course/index.html#/lesson?step=2";
  const link = new URL(onTheSite({}).link(REQUEST));
  assert.equal(link.pathname + link.search, "/course/index.html");
  assert.deepEqual(requestOf(addressOf(link.hash).parts), REQUEST);
});

test("another program reads the link from the QR code", () => {
  const link = onTheSite({}).link(REQUEST);
  const code = drawCode(link);
  const side = 3 * Number(code.getAttribute("viewBox").split(" ")[2]);
  const dark = new Set(
    code
      .querySelector("path")
      .getAttribute("d")
      .match(/\d+ \d+/g),
  );
  const pixels = Uint8ClampedArray.from({ length: 4 * side * side }, (_, byte) => {
    const pixel = Math.floor(byte / 4);
    return dark.has(`${Math.floor((pixel % side) / 3)} ${Math.floor(pixel / side / 3)}`) ? 0 : 255;
  });
  assert.equal(jsQR(pixels, side, side).data, link);
});

test("an edit is compared with the text as it stood before it", () => {
  assert.equal(nextBaseline("He was weak.", "He was heavy.", true), "He was weak.");
  assert.equal(nextBaseline("He was very weak.", "He was very ", false), "He was very weak.");
  assert.equal(nextBaseline("He was wek", "He was we", false), "He was we");
  assert.equal(nextBaseline("He was weak.", "He was weak. So", false), "He was weak. So");
  assert.equal(nextBaseline("He was weak.", "", false), "");
});
