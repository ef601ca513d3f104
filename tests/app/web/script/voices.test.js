import "../browser.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { reasonFor } from "../../../../app/web/script/answers.js";
import { drawScript } from "../../../../app/web/script/script.js";
import { markVoices, saidBy } from "../../../../app/web/script/voices.js";

Object.defineProperty(document, "fonts", { value: { ready: new Promise(() => {}) } });

const sentences = ["“ Go .", "Now . ”", "I went .", "“ Wait ” he said"];
const script = {
  people: Object.fromEntries(["Narrator", "Ana", "Bo"].map((label) => [label, { label, colour: "red" }])),
  turns: sentences.map((sentence, place) => {
    const tokens = sentence.split(" ");
    return { speakers: ["Narrator"], tokens, gaps: tokens.map(() => " "), goesOn: place === 1 || place === 2 };
  }),
  mentions: [{ id: "x-1", mention: "Go", start: 1, end: 2 }],
};
const model = {
  quotations: [
    { start: 0, end: 6, speaker: "Bo", addressee: "Ana" },
    { start: 9, end: 12, speaker: "Bo", addressee: null },
  ],
  voices: { Narrator: "Ana" },
};

test("a quotation is its speaker's, and the rest is the narrator's", () => {
  assert.equal(
    saidBy(script, model)
      .map(([name]) => name[0])
      .join(""),
    "BBBBBBAAABBBAA",
  );
});

test("a speaker is named at each paragraph, and again only where the voice changes", () => {
  const drawn = drawScript(script, () => {});
  markVoices(script, drawn, model);
  const beside = (turn) => (turn.querySelector(".voice") ?? turn.firstChild).textContent;
  const named = drawn.turns.map((turn) => (turn.matches(".same-voice") ? "" : beside(turn)));
  assert.deepEqual(named, ["Boto Ana", "", "Narratoris Ana", "Bo"]);
});

test("an answer's reason tells of its quotation and of earlier scenes", () => {
  const answers = [{ top: [{ name: "Ana" }], sources: [] }];
  const reason = reasonFor(script, { ...model, answers, carriedOver: ["Ana"], hasMemory: true, hasSources: true }, 0);
  assert.match(reason, /^It hears Bo saying this to Ana\. No earlier word of this scene .* remembers Ana from earlier/);
});
