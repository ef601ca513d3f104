import "../browser.js";
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { beforeEach, test } from "node:test";
import { changeTables } from "../../../../app/web/core/database.js";
import { clearStorage } from "../../../../app/web/core/storage.js";
import { CopyWriter, lastCopy, listNotes, migrateCopies, readCopy } from "../../../../app/web/work/copies.js";

const RELEASED = JSON.parse(readFileSync(`${import.meta.dirname}/../../state/local-storage-abb4088.json`, "utf8"));
const work = (text) => ({ title: "Talk", text });
const textsKept = async () => Promise.all((await listNotes()).map(async ({ name }) => (await readCopy(name)).text));

function storeAsReleased(change = (text) => text) {
  for (const [key, text] of Object.entries(RELEASED)) localStorage.setItem(key, change(text));
}

beforeEach(clearStorage);

test("what release abb4088 kept moves whole, and homework stays where it is", async () => {
  storeAsReleased();
  localStorage.setItem("entityscope homework 1", "{}");
  await migrateCopies();
  const [duck, ferry] = await listNotes();
  assert.deepEqual([duck.draft.text.slice(-6), ferry.title], ["Half a", "ferry.txt: 2 scenes, 2 answers"]);
  const released = [duck, ferry].map(({ name }) => RELEASED[`entityscope work text ${name}`]);
  assert.deepEqual(await textsKept(), released);
  assert.deepEqual(Object.keys(localStorage), ["entityscope homework 1"]);
});

test("a move that is repeated adds nothing, and one of changed work replaces nothing", async () => {
  for (const change of [undefined, undefined, (text) => text.replace("ferry.txt", "later.txt")]) {
    storeAsReleased(change);
    await migrateCopies();
  }
  const titles = (await listNotes()).map(({ title }) => title.split(":")[0]);
  assert.deepEqual(titles.sort(), ["duck.txt", "ferry.txt", "later.txt"]);
});

test("of two tabs on one copy, the later to store moves to a new one", async () => {
  const first = new CopyWriter();
  await first.store(work("duck"), [], null);
  const second = new CopyWriter(await readCopy(first.name));
  await second.store(work("swan"), [], null);
  await first.store(work("duck"), [], { scene: null, text: "typed" });
  assert.deepEqual((await textsKept()).sort(), ["duck", "swan"]);
  assert.equal((await lastCopy()).note.draft.text, "typed");
});

test("a damaged note leaves its text, and a newer one is marked", async () => {
  await changeTables(({ notes, texts }) =>
    Promise.all([notes.put("{", "a"), texts.put("duck", "a"), notes.put('{"version": 2, "time": 5}', "b")]),
  );
  assert.deepEqual([(await readCopy("a")).text, (await readCopy("b")).note.isNewer], ["duck", true]);
});

test("a full disk is said, keeps the earlier copy, and is tried again", async (context) => {
  const writer = new CopyWriter();
  await writer.store(work("duck"), [], null);
  const put = context.mock.method(IDBObjectStore.prototype, "put", () => {
    throw new DOMException("", "QuotaExceededError");
  });
  assert.match(await writer.store(work("swan"), [], null), /storage is full/);
  assert.deepEqual(await textsKept(), ["duck"]);
  put.mock.restore();
  assert.equal(await writer.store(work("swan"), [], null), null);
  assert.deepEqual(await textsKept(), ["swan"]);
});
