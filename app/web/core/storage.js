// Small things that a visitor has made, kept in `localStorage` until they clear it. `database.js` keeps the large.

import { clearTables } from "./database.js";

const PREFIX = "entityscope ";
const CLEARED = "entityscope cleared";
const FULL = "this browser's storage is full";
const BLOCKED = "this browser blocks storage for this page";

/** The text kept under this name, or null. It may be damaged, or from another version: the caller checks it. */
export function stored(name) {
  return attempt(() => localStorage.getItem(PREFIX + name)).value ?? null;
}

/** The names that begin in this way, of everything kept. */
export function storedNames(start = "") {
  const keys = attempt(() => Object.keys(localStorage)).value ?? [];
  return keys.filter((key) => key.startsWith(PREFIX + start)).map((key) => key.slice(PREFIX.length));
}

/** Returns null, or why the text was not kept, as a clause to show. After a failure the earlier text is still there. */
export function store(name, text) {
  return attempt(() => localStorage.setItem(PREFIX + name, text)).problem;
}

export function discard(name) {
  attempt(() => localStorage.removeItem(PREFIX + name));
}

/** For a shared computer: removes everything of Entityscope's, and tells every component in every tab. */
export async function clearStorage() {
  for (const name of storedNames()) discard(name);
  await clearTables().catch(() => {}); // A browser that blocks them holds none.
  const channel = new BroadcastChannel(CLEARED);
  channel.postMessage(null);
  channel.close();
}

/** Whoever holds a copy must drop it then, or would store it again. Returns a function that stops listening. */
export function whenCleared(listener) {
  const channel = new BroadcastChannel(CLEARED);
  channel.addEventListener("message", () => listener());
  return () => channel.close();
}

/** Calls the listener with the name, when another tab changes what is kept. Returns a function that stops listening. */
export function whenChangedElsewhere(listener) {
  const heard = ({ key }) => key?.startsWith(PREFIX) && listener(key.slice(PREFIX.length));
  addEventListener("storage", heard);
  return () => removeEventListener("storage", heard);
}

/** A clause to show, for what a browser throws when it is asked to store. */
export function whyNotStored(error) {
  return error?.name === "QuotaExceededError" ? FULL : BLOCKED;
}

function attempt(use) {
  try {
    return { value: use(), problem: null };
  } catch (error) {
    return { problem: whyNotStored(error) };
  }
}
