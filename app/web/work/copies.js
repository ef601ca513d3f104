// The copies of a visitor's work that this browser keeps. A tab never stores over one that it has not read or written.
//
// A copy is two entries: the server's text, which may be large, and a note with what the server has not heard yet.

import { keep, recall } from "../core/session.js";
import { discard, store, stored, storedNames } from "../core/storage.js";

const VERSION = 1;
const [TEXT, NOTE] = ["work text ", "work note "];

/** Not `randomUUID`, which a page that is served to a room over plain HTTP lacks. */
export function randomName() {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}

/** The notes of all copies, latest first, each with its name. */
export function listCopies() {
  const names = [TEXT, NOTE].flatMap((start) => storedNames(start).map((name) => name.slice(start.length)));
  return [...new Set(names)].map(noteOf).sort((a, b) => b.time - a.time);
}

/** The one that this tab had before a reload, or else the latest. */
export function lastCopy() {
  const copies = listCopies();
  return copies.find(({ name }) => name === recall("work")) ?? copies[0];
}

export function textOf(name) {
  return stored(TEXT + name);
}

export function removeCopy(name) {
  discard(TEXT + name);
  discard(NOTE + name);
}

/** A damaged note leaves the text as good as it was. One from a later release is marked, and never stored over. */
export function noteOf(name) {
  const bare = { name, title: "Work with no title", time: 0, stamp: null, labels: [], draft: null };
  try {
    const { version, title, time, stamp, labels, draft } = JSON.parse(stored(NOTE + name));
    if (version > VERSION)
      return { ...bare, title: "Work from a newer Entityscope", time: Number(time), isNewer: true };
    return { name, title: String(title), time: Number(time), stamp, labels: [...labels], draft };
  } catch {
    return bare;
  }
}

/** Where one lineage of work is stored, and what this tab last saw there. */
export class Place {
  constructor(note = null, text = null) {
    this.name = note?.name ?? randomName();
    this.stamp = note?.stamp ?? null;
    this.text = text;
    this.unheard = JSON.stringify([note?.labels ?? [], note?.draft ?? null]);
  }

  /** Returns null, or why it was not stored. If another tab has stored here since, this one moves to a new copy. */
  store({ title, text }, labels, draft) {
    const unheard = JSON.stringify([labels, draft]);
    const isAsLeft = noteOf(this.name).stamp === this.stamp;
    if (text !== this.text || unheard !== this.unheard) {
      if (!isAsLeft) Object.assign(this, new Place());
      const stamp = randomName();
      const note = JSON.stringify({ version: VERSION, title, time: Date.now(), stamp, labels, draft });
      const problem = this.#storeText(text) ?? store(NOTE + this.name, note);
      this.unheard = problem ? null : unheard;
      if (problem) return problem;
      this.stamp = stamp;
    }
    keep("work", this.name);
    return null;
  }

  #storeText(text) {
    const problem = text === this.text ? null : store(TEXT + this.name, text);
    if (!problem) this.text = text;
    return problem;
  }
}
