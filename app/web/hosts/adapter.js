// The only module that knows Streamlit. It mounts a component, passes its events on, and keeps its place in the address.
//
// A component is a function (root, payload, host) that returns { seek(token, mention), close() }, both optional.
// Whatever `close` returns is `host.previous` for the one that replaces it on the same subject.

import { el } from "../core/dom.js";
import { keep, recall } from "../core/session.js";
import { orStart, partsOf, spotIn } from "./cursor.js";

const REWRITE_EVERY = 250; // Milliseconds.

const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);
const addressParts = () => Object.fromEntries(new URLSearchParams(location.search));

/** @param {(root: HTMLElement, payload: any, host: any) => any} mountComponent */
export function adapt(mountComponent) {
  const frames = new WeakMap();
  return ({ parentElement, data, setTriggerValue }) => {
    if (!frames.has(parentElement)) frames.set(parentElement, new Frame(parentElement, mountComponent));
    const frame = frames.get(parentElement);
    frame.receive(data, (name, value) => setTriggerValue("event", { name, value }));
    const call = ++frame.calls;
    return () => {
      // If new data comes while this module loads, Streamlit cleans up the old call after it has made the new one.
      if (call !== frame.calls) return;
      frame.close();
      frames.delete(parentElement);
    };
  };
}

/** One place on the page, which outlives the components that are shown in it. */
class Frame {
  calls = 0;
  #queue = Promise.resolve();
  /** @type {any} */
  #data = { id: null, cursor: null };
  /** @type {any} */
  #component = null;
  /** @type {import("./cursor.js").Spot | null} */
  #spot = null;
  /** The parts of the address that the browser has written, of which the server has not heard. */
  #written = {};
  #closing = new AbortController();

  constructor(parent, mountComponent) {
    this.root = parent.appendChild(el(".entityscope"));
    this.mountComponent = mountComponent;
    this.path = location.pathname;
    this.send = (_name, _value) => {};
    // Streamlit rewrites the address from its own copy whenever a control changes, which drops our parts.
    this.timer = setInterval(() => this.#writeAddress(), REWRITE_EVERY);
    const options = { capture: true, signal: this.#closing.signal };
    window.addEventListener("popstate", () => this.#followHistory(), options);
    // A click may add to the history, and the entry that it leaves must say where the reader was.
    window.addEventListener("pointerdown", () => this.#writeAddress(), options);
  }

  receive(data, send) {
    this.send = send;
    this.#inTurn(() => this.#show(data));
  }

  close() {
    clearInterval(this.timer);
    this.#closing.abort();
    this.#component?.close?.();
    this.root.remove();
  }

  #inTurn(work) {
    this.#queue = this.#queue.then(work).catch(reportError);
  }

  async #show(data) {
    const [{ cursor }, before] = [data, this.#data];
    const isSameSubject = cursor?.subject === before.cursor?.subject;
    const isNew = data.id !== before.id || !isSameSubject;
    const asking = (each) => each && [each.subject, each.within, each.asked, each.start];
    const isAskedAnew = !same(asking(cursor), asking(before.cursor));
    const previous = isNew ? this.#component?.close?.() : null;
    const hadMoved = this.#spot !== null;
    this.#data = data;
    if (cursor && isAskedAnew) {
      const resumed = cursor.resumes && before.id === null && cursor.part && recall(`spot ${cursor.subject}`);
      this.#moveTo(resumed || spotIn(cursor.asked, cursor));
    }
    if (isNew) await this.#mount(isSameSubject ? previous : null);
    else if (isAskedAnew) await this.#seekOrReopen(hadMoved);
    this.root.dataset.scene = cursor?.subject ?? "";
  }

  async #mount(previous) {
    this.#component = await this.mountComponent(this.root, JSON.parse(this.#data.payload), {
      previous,
      send: (name, value) => this.send(name, value),
      moved: (token, mention) => this.#moveTo({ token, mention }),
      address: () => ({ ...addressParts(), ...this.#written }),
      record: (parts) => Object.assign(this.#written, parts),
    });
    const spot = orStart(this.#spot, this.#data.cursor);
    if (spot) this.#component?.seek?.(spot.token, spot.mention);
  }

  /** Only the component knows where it opens when nothing is asked for. */
  async #seekOrReopen(hadMoved) {
    const spot = orStart(this.#spot, this.#data.cursor);
    if (spot) this.#component?.seek?.(spot.token, spot.mention);
    else if (hadMoved) {
      const previous = this.#component?.close?.();
      this.#moveTo(null);
      await this.#mount(previous);
    }
  }

  #moveTo(spot) {
    const { cursor } = this.#data;
    if (!cursor) return;
    this.#spot = spot;
    Object.assign(this.#written, partsOf(spot, cursor));
    keep(`spot ${cursor.subject}`, spot);
  }

  #followHistory() {
    const { cursor } = this.#data;
    const hadMoved = this.#spot !== null;
    this.#written = {};
    if (!cursor?.part || !this.#isAtItsAddress()) return;
    this.#moveTo(spotIn(addressParts(), cursor));
    this.#inTurn(() => this.#seekOrReopen(hadMoved));
  }

  #isAtItsAddress() {
    const parts = addressParts();
    const within = Object.entries(this.#data.cursor?.within ?? {});
    return location.pathname === this.path && within.every(([name, value]) => (parts[name] || null) === value);
  }

  #writeAddress() {
    if (!this.root.isConnected || !this.#isAtItsAddress()) return;
    const parts = addressParts();
    const changes = Object.entries(this.#written).filter(([name, value]) => (parts[name] ?? null) !== value);
    if (!changes.length) return;
    const address = new URL(location.href);
    for (const [name, value] of changes) {
      if (value === null) address.searchParams.delete(name);
      else address.searchParams.set(name, value);
    }
    history.replaceState(history.state, "", address);
  }
}
