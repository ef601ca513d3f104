// The only module that knows Streamlit. It mounts a view, passes its events on, and keeps its place in the address.
//
// A view is a function (root, data, host) that returns { seek(token, mention), close() }, both optional.
// Whatever `close` returns is `host.previous` for the view that replaces it in the same scene.

import { el } from "../core/dom.js";
import { keep, recall } from "../core/session.js";

export function adapt(mountView) {
  const frames = new WeakMap();
  return ({ parentElement, data, setTriggerValue }) => {
    if (!frames.has(parentElement)) frames.set(parentElement, new Frame(parentElement, mountView));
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

/** One place on the page, which outlives the views that are shown in it. */
class Frame {
  calls = 0;
  #queue = Promise.resolve();
  #shown = { id: null, link: null };
  #view = null;
  #hasMoved = false;
  #written = null;

  constructor(parent, mountView) {
    this.root = parent.appendChild(el(".entityscope"));
    this.mountView = mountView;
    // Streamlit rewrites the address from its own copy whenever a control changes, which drops our part.
    this.timer = setInterval(() => this.#writeAddress(), 250);
  }

  receive(data, send) {
    this.send = send;
    this.#queue = this.#queue.then(() => this.#show(data)).catch(reportError);
  }

  close() {
    clearInterval(this.timer);
    this.#view?.close?.();
    this.root.remove();
  }

  async #show({ id, link, view }) {
    const isNewView = id !== this.#shown.id;
    const isNewLink = JSON.stringify(link) !== JSON.stringify(this.#shown.link);
    if (!isNewView && !isNewLink) return;
    const isSameScene = link?.scene === this.#shown.link?.scene;
    const previous = isNewView ? this.#view?.close?.() : null;
    // A link that only echoes what this view wrote to the address is behind the view, if the view is playing.
    const isEcho = isSameScene && link?.token === this.#written;
    const asksForPlace = link && isNewLink && link.token !== null && !isEcho;
    if (asksForPlace) keep(`place ${link.scene}`, link);
    const place = link && recall(`place ${link.scene}`);
    this.#shown = { id, link };
    this.#hasMoved &&= isSameScene && !asksForPlace;
    const host = this.#host(isSameScene ? previous : null);
    if (isNewView) this.#view = await this.mountView(this.root, JSON.parse(view), host);
    if (place && (isNewView || asksForPlace)) this.#view?.seek?.(place.token, place.mention);
    this.root.dataset.scene = link?.scene ?? "";
  }

  #host(previous) {
    return {
      previous,
      send: (name, value) => this.send(name, value),
      moved: (token, mention) => {
        if (!this.#shown.link) return;
        keep(`place ${this.#shown.link.scene}`, { token, mention });
        this.#hasMoved = true;
      },
    };
  }

  #writeAddress() {
    const address = new URL(location.href);
    const scene = this.#shown.link?.scene;
    if (!this.#hasMoved || !this.root.isConnected || address.searchParams.get("scene") !== scene) return;
    const { token, mention } = recall(`place ${scene}`);
    address.searchParams.delete(mention ? "token" : "mention");
    address.searchParams.set(mention ? "mention" : "token", mention ?? token);
    this.#written = token;
    if (address.href !== location.href) history.replaceState(history.state, "", address);
  }
}
