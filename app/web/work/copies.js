// The copies of a visitor's work that this browser keeps. A tab never stores over one that it has not read or written.
//
// A copy is the server's text, which may be large, and a note with what the server has not heard yet.

import { changeTables, entriesOf, readTables } from "../core/database.js";
import { keep, recall } from "../core/session.js";
import { discard, stored, storedNames, whyNotStored } from "../core/storage.js";

const VERSION = 1;

/**
 * @typedef {{ index: number, wording: string, rows: object[] }} Labels All the rows of one scene.
 * @typedef {{ scene: string | null, text: string }} Draft What is in the box, and has not been run.
 * @typedef {{ name: string, title: string, time: number, stamp: string | null, labels: Labels[], draft: Draft | null,
 *   isNewer?: boolean }} Note
 * @typedef {{ note: Note, text: string | null }} Copy
 */

/** Not `randomUUID`, which a page that is served to a room over plain HTTP lacks. */
export function randomName() {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}

/** @returns {Promise<Note[]>} Latest first. */
export function listNotes() {
  return readTables(async ({ notes }) => {
    const all = (await entriesOf(notes)).map(([name, text]) => parseNote(name, text));
    return all.sort((a, b) => b.time - a.time);
  }, []);
}

/** The one that this tab had before a reload, or else the latest. */
export async function lastCopy() {
  const notes = await listNotes();
  const last = notes.find(({ name }) => name === recall("work")) ?? notes[0];
  return last ? readCopy(last.name) : null;
}

/** @param {string} name @returns {Promise<Copy>} */
export async function readCopy(name) {
  const [note, text] = await readTables(
    ({ notes, texts }) => Promise.all([notes.get(name), texts.get(name)]),
    ["", null],
  );
  return { note: parseNote(name, note), text: text ?? null };
}

/** @param {string} name */
export function removeCopy(name) {
  return changeTables(({ notes, texts }) => Promise.all([notes.delete(name), texts.delete(name)]));
}

/**
 * A damaged note leaves the text as good as it was. One from a later release is marked, and never stored over.
 * @param {string} name
 * @param {string} json
 * @returns {Note}
 */
function parseNote(name, json) {
  const bare = { name, title: "Work with no title", time: 0, stamp: null, labels: [], draft: null };
  try {
    const { version, title, time, stamp, labels, draft } = JSON.parse(json);
    if (version > VERSION)
      return { ...bare, title: "Work from a newer Entityscope", time: Number(time), isNewer: true };
    return { name, title: String(title), time: Number(time), stamp, labels: [...labels], draft };
  } catch {
    return bare;
  }
}

/** Version 0.1 kept each copy's note and text in `localStorage`. They leave it only once the tables have them. */
export async function migrateCopies() {
  const [NOTE, TEXT] = ["work note ", "work text "];
  const names = [NOTE, TEXT].flatMap((start) => storedNames(start).map((name) => name.slice(start.length)));
  for (const name of new Set(names)) {
    const [note, text] = [stored(NOTE + name) ?? "", stored(TEXT + name)];
    if (!note && text === null) continue; // Another tab has just moved it.
    await changeTables(async ({ notes, texts }) => {
      const isFree = [undefined, note].includes(await notes.get(name));
      const newName = isFree ? name : randomName();
      await Promise.all([notes.put(note, newName), texts.put(text, newName)]);
    });
    discard(NOTE + name);
    discard(TEXT + name);
  }
}

/** Stores one lineage of work, and knows what this tab last saw of its copy. */
export class CopyWriter {
  /** @param {Copy} [copy] The one that the work was opened from. */
  constructor(copy) {
    this.name = copy?.note.name ?? randomName();
    this.stamp = copy?.note.stamp ?? null;
    this.text = copy?.text ?? null;
    this.unheard = JSON.stringify([copy?.note.labels ?? [], copy?.note.draft ?? null]);
  }

  /**
   * Returns null, or why it was not stored. If another tab has stored here since, this one moves to a new copy.
   * @param {{ title: string, text: string | null }} work
   * @param {Labels[]} labels
   * @param {Draft | null} draft
   */
  async store({ title, text }, labels, draft) {
    const unheard = JSON.stringify([labels, draft]);
    if (text !== this.text || unheard !== this.unheard) {
      const stamp = randomName();
      const note = JSON.stringify({ version: VERSION, title, time: Date.now(), stamp, labels, draft });
      try {
        this.name = await this.#write(note, text);
      } catch (error) {
        return whyNotStored(error);
      }
      Object.assign(this, { stamp, text, unheard });
    }
    keep("work", this.name);
    return null;
  }

  /** Returns the name that it wrote under. */
  #write(note, text) {
    return changeTables(async ({ notes, texts }) => {
      const isAsLeft = parseNote(this.name, await notes.get(this.name)).stamp === this.stamp;
      const name = isAsLeft ? this.name : randomName();
      const hasText = isAsLeft && text === this.text;
      await Promise.all([hasText || texts.put(text, name), notes.put(note, name)]);
      return name;
    });
  }
}
