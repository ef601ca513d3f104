import "../browser.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { Batch } from "../../../../app/web/work/labelling/batch.js";
import { commandsFor } from "../../../../app/web/work/labelling/commands.js";
import { drawPrompt } from "../../../../app/web/work/labelling/prompt.js";

/** Ann says these words. Each is a mention, with the model's proposal and its certainty. */
const PROPOSED = [
  ["I", "Ann", 0.9],
  ["Nora", "Nora", 0.8],
  ["she", "Nora", 0.3],
  ["her", "Nora", 0.5],
];

function labelling(order, wording) {
  const tokens = PROPOSED.map(([word]) => word);
  const rows = PROPOSED.map(([, name], start) => ({ start, end: start + 1, names: [name], state: "proposed" }));
  const guesses = Object.fromEntries(
    PROPOSED.map(([, name, certainty], at) => [`${at}-${at + 1}`, { names: [name], certainty, candidates: [] }]),
  );
  const turns = [{ speakers: ["Ann"], tokens, gaps: tokens.map(() => " ") }];
  const scenes = [{ index: 0, wording, title: "", turns, people: {}, rows, guesses }];
  let [sent, asked] = [rows, null];
  const work = { rowsSince: () => null, label: (labels) => (sent = labels.rows) };
  const batch = new Batch({ scenes, cast: [], palette: ["red"], heard: 0 }, work);
  batch.orderBy(order);
  const commands = commandsFor(batch, (request) => (asked = request));
  return {
    /** Such as "c =Bo enter", where an equals sign gives the name that was asked for. Returns the rows last sent. */
    press(keys) {
      for (const key of keys.split(" ")) {
        if (key.startsWith("=")) asked.take([key.slice(1)]);
        else commands.find((command) => command.keys.includes(key)).run(key);
      }
      const marks = { checked: "", removed: "-" };
      return sent.map(({ names, state }) => names.join("+") + (marks[state] ?? "?")).join(" ");
    },
  };
}

test("the least certain come first, and a skipped one comes round again", () => {
  const { press } = labelling("doubt", "a");
  assert.equal(press("arrowdown enter enter"), "Ann? Nora Nora? Nora");
  assert.equal(press("enter 0"), "Ann Nora she Nora");
});

test("a split or a new name checks nothing, and a merge keeps the speaker's name", () => {
  const { press } = labelling("reading", "b");
  assert.equal(press("enter enter s =Mia"), "Ann Nora Mia? Mia?");
  assert.equal(press("n =Eve x"), "Ann Nora Eve- Eve?");
  assert.equal(press(", arrowleft arrowleft arrowleft m =Nora"), "Ann Ann Eve- Eve?");
});

test("undo and redo outlast the labeller, but not other changes to the scene", () => {
  const { press } = labelling("reading", "c");
  assert.equal(press("enter c =Bo z"), "Ann Nora? Nora? Nora?");
  assert.equal(press("y"), "Ann Bo Nora? Nora?");
  assert.equal(labelling("reading", "c").press("z"), "Ann? Nora? Nora? Nora?");
});

test("a name can be typed blind, by its first name, in any case, or as several", () => {
  const taken = (typed, more) => {
    let names;
    const request = { question: "Who?", among: ["Ross Geller", "Bo"], ...more };
    const { field } = drawPrompt(request, (chosen) => (names = chosen));
    field.value = typed;
    field.dispatchEvent(new Event("input"));
    field.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }));
    return names;
  };
  assert.deepEqual(taken("ross + BO", { allowsSeveral: true }), ["Ross Geller", "Bo"]);
  assert.deepEqual(taken(" Ros "), ["Ros"]);
  assert.deepEqual(taken("Ros", { isClosed: true }), ["Ross Geller"]);
  assert.equal(taken("Cy", { isClosed: true }), undefined);
});
