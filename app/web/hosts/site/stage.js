// Where pages are drawn. One stays on view until the next has loaded what it needs, and a page that the reader has
// left before then goes no further.

import { el, fill } from "../../core/dom.js";
import { current } from "./address.js";
import { LoadError, load } from "./load.js";

const NEVER = new Promise(() => {});

export class Stage {
  visit = null;
  /** What closes each thing on view. */
  closers = [];
  /** What each view left for the next in its place, such as the player's speed. */
  left = new Map();
  #page = null;
  #byKeyboard = false;

  constructor(main, contents, views) {
    Object.assign(this, { main, contents, views });
    for (const kind of ["keydown", "pointerdown"]) {
      addEventListener(kind, () => (this.#byKeyboard = kind === "keydown"), true);
    }
  }

  async draw(page, drawPage, drawFailure) {
    const visit = new Visit(this, page);
    this.visit = visit;
    this.main.ariaBusy = true;
    try {
      await drawPage(visit);
    } catch (error) {
      if (!(error instanceof LoadError)) reportError(error);
      if (visit === this.visit) this.show(page, drawFailure(error));
    }
    if (visit !== this.visit) return;
    this.main.style.minHeight = "";
    this.main.ariaBusy = false;
  }

  /** Within a page, the reader keeps their place, and the focus too if they came by the keyboard. */
  show(page, nodes) {
    const isSamePage = page === this.#page;
    const focused = this.#byKeyboard && document.activeElement?.dataset.control;
    this.left.clear();
    for (const close of this.closers.splice(0)) close();
    this.main.style.minHeight = isSamePage ? `${this.main.offsetHeight}px` : "";
    this.main.dataset.page = page;
    fill(this.main, nodes);
    if (!isSamePage) scrollTo(0, 0);
    const controls = [...this.main.querySelectorAll("[data-control]")];
    controls.find((control) => control.dataset.control === focused)?.focus({ preventScroll: true });
    this.#page = page;
  }
}

/** One drawing of one page. */
class Visit {
  #stage;

  constructor(stage, page) {
    this.#stage = stage;
    this.page = page;
    this.contents = stage.contents;
  }

  get #isOver() {
    return this.#stage.visit !== this;
  }

  /** Whatever a page waits for goes through here. */
  async wait(promise) {
    const result = await promise;
    return this.#isOver ? NEVER : result;
  }

  load(name) {
    return this.wait(load(name));
  }

  loadAll(names) {
    return Promise.all(names.map((name) => this.load(name)));
  }

  show(...nodes) {
    this.#stage.show(this.page, nodes);
  }

  whenClosed(close) {
    this.#stage.closers.push(close);
  }

  /**
   * Puts one of the app's views in `slot`, which is on the page. `adapter.js` gives a view's contract.
   * Views of one `subject`, such as a scene, hand their settings on. `on` has a function for each event.
   */
  async mount(slot, name, data, { subject = "", token = null, mention, moved, on = {} } = {}) {
    const { left, views } = this.#stage;
    const root = el(".entityscope");
    fill(slot.shadowRoot ?? slot.attachShadow({ mode: "open" }), el("style", {}, this.contents.styles[name]), root);
    const scene = current().parts.scene;
    // A player that is closed in mid-play says where it was, which is of use only in the same scene.
    const isStillHere = () =>
      current().page === this.page && (!this.#isOver || (scene && current().parts.scene === scene));
    const host = {
      previous: left.get(`${name} ${subject}`),
      send: (event, value) => on[event]?.(value),
      moved: (...place) => isStillHere() && moved?.(...place),
    };
    const view = await views[name](root, data, host);
    if (!slot.isConnected) view?.close?.();
    else this.whenClosed(() => left.set(`${name} ${subject}`, view?.close?.()));
    await this.wait();
    if (token !== null) view?.seek?.(token, mention);
  }
}
