// The browser's IndexedDB, for what may be as large as a book. Each table maps names to texts.

import { openDB } from "idb";

/** The notes and the texts of Playground work, and the texts that other pages keep. */
const TABLES = ["notes", "texts", "kept"];
const WRITTEN = "entityscope written";

/** @typedef {import("idb").IDBPObjectStore<unknown, string[], string, "readwrite">} Table */
/** @typedef {{ notes: Table, texts: Table, kept: Table }} Tables */

/** @type {Promise<import("idb").IDBPDatabase> | null} */
let connection = null;

/** A browser may close the connection, as when the user clears the site's data. The next use opens another. */
function connect() {
  const forget = () => {
    connection = null;
  };
  connection ??= openDB("entityscope", 1, {
    upgrade: (database) => TABLES.forEach((table) => database.createObjectStore(table)),
    blocking: (_, __, { target }) => {
      /** @type {IDBDatabase} */ (target).close();
      forget();
    },
    terminated: forget,
  });
  return connection;
}

/**
 * What the reader finds in one moment's tables, or `otherwise` if the browser blocks them.
 * @template Found
 * @param {(tables: Tables) => Promise<Found>} reader
 * @param {Found} otherwise
 */
export function readTables(reader, otherwise) {
  return transact("readonly", reader).catch(() => otherwise);
}

/**
 * All of the change is made, or none. It must wait for nothing but the tables.
 * @template Result
 * @param {(tables: Tables) => Promise<Result>} change
 */
export async function changeTables(change) {
  const result = await transact("readwrite", change);
  const channel = new BroadcastChannel(WRITTEN);
  channel.postMessage(null);
  channel.close();
  return result;
}

async function transact(mode, use) {
  const transaction = (await connect()).transaction(TABLES, mode);
  const tables = Object.fromEntries(TABLES.map((table) => [table, transaction.objectStore(table)]));
  const [result] = await Promise.all([use(tables), transaction.done]);
  return result;
}

/** @param {Table} table @returns {Promise<[string, string][]>} */
export async function entriesOf(table) {
  const [names, texts] = await Promise.all([table.getAllKeys(), table.getAll()]);
  return names.map((name, place) => [String(name), texts[place]]);
}

export function clearTables() {
  return changeTables((tables) => Promise.all(Object.values(tables).map((table) => table.clear())));
}

/** Calls the listener after a change by any tab. Returns a function that stops listening. */
export function whenTablesChange(listener) {
  const channel = new BroadcastChannel(WRITTEN);
  channel.addEventListener("message", () => listener());
  return () => channel.close();
}
