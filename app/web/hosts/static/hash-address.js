// The site's address holds what is on view, as the app's does. It stands after the #, which needs nothing of a server.

import { changed } from "./go.js";

const REWRITE_EVERY = 400; // Milliseconds. Browsers refuse a page that rewrites its address much more often.

/** @param {import("./go.js").Address} address */
export function hrefOf({ page, parts }) {
  const query = new URLSearchParams(parts);
  return `#/${page}${query.size ? "?" : ""}${query}`;
}

/**
 * A mention's id begins with its scene's.
 * @param {string} hash
 * @returns {import("./go.js").Address}
 */
export function addressOf(hash) {
  const [page, ...query] = hash.replace(/^#\/?/, "").split("?");
  const parts = Object.fromEntries(new URLSearchParams(query.join("?")));
  if (page === "scenes" && parts.mention) parts.scene ??= parts.mention.replace(/-[^-]*$/, "");
  return { page, parts };
}

export class HashAddress {
  /** @type {string | null} */
  #unwritten = null;
  /** The address as last announced or written. The browser announces a move only some time after it has made it. */
  #known = location.hash;
  /** @type {ReturnType<typeof setTimeout> | null} */
  #timer = null;

  /** `draw` is called when the address asks for another view, and `changed` after any change to it. */
  constructor(listeners) {
    this.listeners = listeners;
    window.addEventListener("hashchange", () => {
      this.#unwritten = null;
      this.#known = location.hash;
      listeners.changed();
      listeners.draw();
    });
    // A click may follow a link, and the entry that it leaves in the history must say where the reader was.
    window.addEventListener("pointerdown", () => this.#write(), true);
  }

  get current() {
    return addressOf(this.#unwritten ?? location.hash);
  }

  /** Opens a view, with an entry in the history. */
  open(address) {
    this.#write();
    const href = hrefOf(address);
    if (href === location.hash) setTimeout(this.listeners.draw);
    else location.hash = href;
  }

  /** Records what is on view already, with no entry in the history. */
  record(changes) {
    const { page, parts } = this.current;
    this.#unwritten = hrefOf({ page, parts: changed(parts, changes) });
    this.listeners.changed();
    if (this.#timer === null) this.#writeAndRest();
  }

  #write() {
    const hasMoved = location.hash !== this.#known;
    if (this.#unwritten !== null && !hasMoved) {
      history.replaceState(null, "", this.#unwritten);
      this.#known = location.hash;
    }
    this.#unwritten = null;
  }

  #writeAndRest() {
    this.#timer = this.#unwritten === null ? null : setTimeout(() => this.#writeAndRest(), REWRITE_EVERY);
    this.#write();
  }
}
