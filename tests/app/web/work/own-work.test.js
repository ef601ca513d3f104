import "../browser.js";
import assert from "node:assert/strict";
import { beforeEach, mock, test } from "node:test";
import { clearStorage } from "../../../../app/web/core/storage.js";
import { listNotes } from "../../../../app/web/work/copies.js";
import { OwnWork } from "../../../../app/web/work/own-work.js";

const NO_WORK = { lineage: "first", title: "A draft", text: null, problem: null, scene: null, box: "", edition: 0 };
const LABELS = { index: 0, wording: "words", rows: [] };

/** A tab that has just loaded, and has heard from a new session. `changes` is its last message. */
async function openTab() {
  const work = await OwnWork.read();
  const tab = {
    work,
    changes: [],
    kinds: () => tab.changes.map(({ kind }) => kind),
    async hear(said = {}, copy = {}) {
      const usual = { session: "one", heard: 0, refusal: null, isAwaited: false, keptChanges: {} };
      work.hear({ ...usual, ...said, copy: { ...NO_WORK, ...copy } }, (sent) => Object.assign(tab, sent), false);
      await tab.stored();
      return tab;
    },
    async stored() {
      while (work.isStoring) await new Promise(setImmediate);
    },
  };
  return tab.hear();
}

beforeEach(async () => {
  mock.timers.reset();
  mock.timers.enable({ apis: ["setTimeout"] });
  await clearStorage();
});

test("a visitor with no work stores nothing, and answers only a page that waits", async () => {
  const tab = await openTab();
  assert.deepEqual([tab.kinds(), await listNotes()], [[], []]);
  assert.deepEqual((await tab.hear({ isAwaited: true })).kinds(), ["greeting"]);
});

test("labels and typing that the server never heard reach a new session, after a reload or a restart", async () => {
  const tab = await (await openTab()).hear({}, { text: "packed" });
  tab.work.label(LABELS);
  tab.work.type("half a");
  await tab.stored();
  for (const next of [await openTab(), await tab.hear({ session: "two" })]) {
    assert.deepEqual(next.kinds(), ["open", "labels", "draft"]);
    assert.deepEqual([next.changes[0].text, next.changes[2].text], ["packed", "half a"]);
  }
});

test("a change is sent again until it is heard", async () => {
  const tab = await openTab();
  tab.work.label(LABELS);
  tab.work.flush();
  const [{ number }] = tab.changes;
  const sentAfterAMinute = () => {
    tab.changes = [];
    mock.timers.tick(60_000);
    return tab.kinds();
  };
  assert.deepEqual(sentAfterAMinute(), ["labels"]);
  await tab.hear({ heard: number });
  assert.deepEqual(sentAfterAMinute(), []);
});

test("work of a new lineage leaves the earlier copy, even before that is written", async () => {
  const tab = await openTab();
  tab.hear({}, { text: "labelled", title: "Labelled" });
  await tab.hear({}, { text: "new", title: "New", lineage: "second" });
  assert.deepEqual((await listNotes()).map(({ title }) => title).sort(), ["Labelled", "New"]);
});

test("a copy that the server refuses is not stored over", async () => {
  await (await openTab()).hear({}, { text: "damaged", title: "Old" });
  const tab = await openTab();
  await tab.hear({ heard: 1, refusal: { number: 1, why: "it is damaged" } }, { text: "new", title: "New" });
  assert.deepEqual([...tab.work.refusals.values()], ["it is damaged"]);
  assert.equal((await listNotes()).length, 2);
});

test("kept texts come back, and a tab that hears of its old change again undoes no other's", async () => {
  const keptChanges = { story: [1, "first"], lesson: [2, "mine"] };
  const first = await (await openTab()).hear({ keptChanges });
  const second = await openTab();
  assert.deepEqual(second.changes[0].texts, { lesson: "mine", story: "first" });
  await second.hear({ heard: 1, keptChanges: { story: [1, "second"], lesson: [2, null] } });
  await first.hear({ keptChanges });
  assert.deepEqual((await openTab()).changes[0].texts, { story: "second" });
});
