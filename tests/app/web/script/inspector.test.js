import "../browser.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { mountInspector } from "../../../../app/web/script/inspector.js";

Object.defineProperty(document, "fonts", { value: { ready: new Promise(() => {}) } });

const people = Object.fromEntries(["Ana", "Bo", "Cy"].map((label) => [label, { label, colour: "red" }]));
const script = {
  people,
  turns: [{ speakers: ["Ana"], tokens: ["We"], gaps: [""] }],
  mentions: [{ id: "x-0", mention: "We", type: "first person", start: 0, end: 1, gold: ["Ana", "Bo"] }],
};
const top = [{ name: "Ana", score: 1, probability: null }];
const answer = { names: ["Ana", "Cy"], correct: false, top, sources: [], reason: "who was spoken to.", parts: [] };

function shown() {
  const root = document.createElement("div");
  const models = [{ name: "rules", label: "Rules", answers: [answer], diagram: [] }];
  const watch = { label: "Tracker", window: 1500 };
  mountInspector(root, { script, models, model: "rules", show: "all", goldLabel: "Right answer", watch }, {});
  return (selector) => root.querySelector(selector).textContent;
}

test("a plural shows all whom the model means, and all who are right", () => {
  const text = shown();
  assert.equal(text(".tag"), "Ana + Cy✗");
  assert.match(text(".gold"), /^Right answer: Ana.*Bo/);
});

test("a rule ends with one full stop, and another model's memory is named", () => {
  const text = shown();
  assert.equal(text(".reason"), "The rule that fired: who was spoken to.");
  assert.match(text(".detail > button"), /Tracker's memory/);
});

test("a scene with no right answers is not said to have no errors", () => {
  const root = document.createElement("div");
  const unlabelled = { ...script, mentions: [{ ...script.mentions[0], gold: null }] };
  const models = [{ name: "rules", label: "Rules", answers: [{ ...answer, correct: null }], diagram: [] }];
  mountInspector(root, { script: unlabelled, models, model: "rules", show: "errors" }, {});
  assert.match(root.querySelector(".bar strong").textContent, /no right answers/);
  assert.equal(root.querySelector(".muted"), null);
});
