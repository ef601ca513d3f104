// Where pages are drawn. One stays on view until the next has loaded what it needs, and a page that the reader has
// left before then goes no further.

import { action, el, fill } from "../../core/dom.js";
import { orStart, partsOf, spotIn } from "../cursor.js";
import { drawBlock } from "./blocks.js";
import { LoadError } from "./files.js";
import { after } from "./go.js";
import { leafFor } from "./tree.js";
import { notice } from "./words.js";

const NEVER = new Promise(() => {});

export class Stage {
  /** @type {Drawing | null} */
  drawing = null;
  /** What closes each thing on view. */
  closers = [];
  /** What each component left for the next in its place, such as the player's speed. */
  left = new Map();
  #page = null;
  #byKeyboard = false;

  /**
   * @param {HTMLElement} main
   * @param {import("./files.js").Files} files
   * @param {{ current: any, open: Function, record: Function }} address
   * @param {Record<string, { mount: Function, style: string }>} components
   */
  constructor(main, files, address, components) {
    this.main = main;
    this.files = files;
    this.address = address;
    this.components = components;
    for (const kind of ["keydown", "pointerdown"]) {
      window.addEventListener(kind, () => (this.#byKeyboard = kind === "keydown"), true);
    }
  }

  /** Draws the page in this file, as the address asks for it. `notes` are sentences to stand above it. */
  async draw(file, notes = []) {
    const drawing = new Drawing(this);
    this.drawing = drawing;
    this.main.ariaBusy = "true";
    try {
      await drawing.draw(file, notes);
    } catch (/** @type {any} */ error) {
      if (!(error instanceof LoadError)) reportError(error);
      const again = action("Try again", () => this.draw(file, notes));
      if (drawing === this.drawing) this.show(drawing.page, notice("error", error.message, " ", again));
    }
    if (drawing !== this.drawing) return;
    this.main.style.minHeight = "";
    this.main.ariaBusy = "false";
  }

  /** Within a page, the reader keeps their place, and the focus too if they came by the keyboard. */
  show(page, nodes) {
    const isSamePage = page === this.#page;
    const focused = this.#byKeyboard && document.activeElement?.getAttribute("data-control");
    this.left.clear();
    for (const close of this.closers.splice(0)) close();
    this.main.style.minHeight = isSamePage ? `${this.main.offsetHeight}px` : "";
    this.main.dataset.page = page;
    fill(this.main, nodes);
    if (!isSamePage) scrollTo(0, 0);
    /** @type {HTMLElement[]} */
    const controls = Array.from(this.main.querySelectorAll("[data-control]"));
    controls.find((control) => control.dataset.control === focused)?.focus({ preventScroll: true });
    this.#page = page;
  }
}

/** One drawing of one page. A block's drawer is given this. */
class Drawing {
  #stage;
  #blocks = [];
  #whenShown = [];

  /** @param {Stage} stage */
  constructor(stage) {
    this.#stage = stage;
    this.files = stage.files;
    this.address = stage.address;
    this.page = stage.address.current.page;
  }

  async draw(file, notes) {
    const { tree, blocks } = await this.wait(this.files.load(file));
    const leaf = leafFor(tree, this.address.current.parts);
    this.#blocks = blocks;
    this.address.record({ ...leaf.records, ...this.address.current.parts });
    const nodes = await this.wait(this.nodesOf(leaf.blocks));
    this.#stage.show(this.page, [[...notes, ...leaf.unmet].map((note) => notice("info", note)), nodes]);
    await Promise.all(this.#whenShown.map((work) => work()));
  }

  block(number) {
    return this.#blocks[number];
  }

  nodesOf(numbers) {
    return Promise.all(numbers.map((number) => drawBlock(this.block(number), this)));
  }

  /** Whatever a page waits for goes through here. */
  async wait(promise) {
    const result = await promise;
    return this.#stage.drawing === this ? result : NEVER;
  }

  whenShown(work) {
    this.#whenShown.push(work);
  }

  whenClosed(close) {
    this.#stage.closers.push(close);
  }

  follow(go, value) {
    this.address.open(after(this.address.current, go, value));
  }

  /** Puts a component in `slot`, which is on the page. `adapter.js` gives a component's contract. */
  async mount(slot, { name, cursor, on }, payload) {
    const { left, components } = this.#stage;
    const { mount, style } = components[`mount-${name}`.replace(/-(.)/g, (_, letter) => letter.toUpperCase())];
    const root = el(".entityscope");
    fill(slot.shadowRoot ?? slot.attachShadow({ mode: "open" }), el("style", {}, style), root);
    const within = () => JSON.stringify([this.address.current.page, cursor?.within.map((part) => this.#part(part))]);
    const [opened, heir] = [within(), `${name} ${cursor?.subject}`];
    // A player that is in mid-play goes on saying where it is, which is of use only in the same scene.
    const isHere = () => within() === opened && this.#stage.drawing === this;
    const component = await mount(root, payload, {
      previous: left.get(heir),
      send: (event, value) => on[event] && this.follow(on[event], value),
      moved: (token, mention) => cursor && isHere() && this.address.record(partsOf({ token, mention }, cursor)),
      address: () => this.address.current.parts,
      record: (parts) => isHere() && this.address.record(parts),
    });
    if (!slot.isConnected) component?.close?.();
    else this.whenClosed(() => left.set(heir, component?.close?.()));
    await this.wait();
    const spot = cursor && orStart(spotIn(this.address.current.parts, cursor), cursor);
    if (spot) component?.seek?.(spot.token, spot.mention);
    if (this.#part("scroll") !== name) return;
    slot.scrollIntoView();
    this.address.record({ scroll: null });
  }

  #part(name) {
    return this.address.current.parts[name];
  }
}
