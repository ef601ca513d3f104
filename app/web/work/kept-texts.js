// The texts that pages keep in this browser, such as a visitor's own lesson. `kept.py` is the server's side.

import { changeTables, entriesOf, readTables } from "../core/database.js";
import { whyNotStored } from "../core/storage.js";

/** @typedef {Record<string, [number, string | null]>} Changes By name: the change's number, and the text or null. */

export class KeptTexts {
  /** The number of the last change that this tab has taken from its session, and of the last that it has stored. */
  #taken = 0;
  #stored = 0;

  /** @param {[string, string][]} entries */
  constructor(entries) {
    this.texts = new Map(entries);
  }

  static async read() {
    return new KeptTexts(await readTables(({ kept }) => entriesOf(kept), []));
  }

  /** A new session counts its changes from one. */
  beginSession() {
    [this.#taken, this.#stored] = [0, 0];
  }

  /** @param {Changes} changes All of the session's. */
  take(changes) {
    for (const [name, [, text]] of after(this.#taken, changes)) {
      if (text === null) this.texts.delete(name);
      else this.texts.set(name, text);
    }
    this.#taken = lastNumber(changes);
  }

  /**
   * Each change is stored once, so that it cannot undo a later one of another tab. Returns null, or why it was not.
   * @param {Changes} changes
   */
  async store(changes) {
    const unstored = after(this.#stored, changes);
    if (!unstored.length) return null;
    try {
      await changeTables(({ kept }) =>
        Promise.all(unstored.map(([name, [, text]]) => (text === null ? kept.delete(name) : kept.put(text, name)))),
      );
    } catch (error) {
      return whyNotStored(error);
    }
    this.#stored = lastNumber(changes);
    return null;
  }
}

/** @param {number} last @param {Changes} changes */
function after(last, changes) {
  return Object.entries(changes).filter(([, [number]]) => number > last);
}

/** @param {Changes} changes */
function lastNumber(changes) {
  return Math.max(0, ...Object.values(changes).map(([number]) => number));
}
