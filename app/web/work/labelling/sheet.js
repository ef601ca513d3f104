// The scenes that are being labelled, the mention in hand, the order in which the others come, and Undo.

import { clamp } from "../../core/dom.js";
import { keep, recall } from "../../core/session.js";
import { Page } from "./page.js";
import { agree, isMention, isOpen } from "./rows.js";

export const ORDERS = [
  ["doubt", "Least certain first"],
  ["reading", "In reading order"],
];

/** Steps of { wording, row, before, after, what }. They outlast the view, which a change of model replaces. */
const [done, undone] = [[], []];

export class Sheet {
  /** { page, row }, where `row` is an index. Null if no scene has a mention. */
  place = null;
  #order = [];
  #reached = 0;

  /** `work` is the visitor's own, which carries each change to the server. */
  constructor({ pages, cast, palette, heard }, work) {
    this.work = work;
    this.pages = pages.map((page) => {
      return new Page({ ...page, rows: work.rowsSince(heard, page.wording) ?? page.rows }, cast, palette);
    });
    this.orderBy(recall("label order") ?? "doubt");
  }

  get row() {
    return this.place.page.rows[this.place.row];
  }

  get progress() {
    const rows = this.pages.flatMap((page) => page.rows).filter(isMention);
    return { checked: rows.length - rows.filter(isOpen).length, total: rows.length };
  }

  orderBy(name) {
    this.orderName = name;
    keep("label order", name);
    this.#sort();
    this.#reached = 0;
    this.place = this.#order[0] ?? null;
    this.advance();
  }

  /** To the next unchecked mention, from where the order had got to. A look around the scene does not lose that. */
  advance(skip = 0) {
    if (this.orderName === "reading") this.#reached = Math.max(this.#rankOf(this.place), 0);
    const count = this.#order.length;
    for (let step = skip; step < count + skip; step++) {
      const rank = (this.#reached + step) % count;
      const { page, row } = this.#order[rank];
      if (isOpen(page.rows[row])) return this.#goToRank(rank);
    }
  }

  /** To the one before in the order, checked or not. */
  back() {
    const rank = this.orderName === "reading" ? this.#rankOf(this.place) : this.#reached;
    this.#goToRank(Math.max(rank - 1, 0));
  }

  moveInScene(by) {
    const { page, row } = this.place;
    this.place = { page, row: clamp(row + by, 0, page.rows.length - 1) };
  }

  moveByScene(by) {
    const pages = this.pages.filter((page) => page.rows.length);
    const page = pages[clamp(pages.indexOf(this.place.page) + by, 0, pages.length - 1)];
    this.place = { page, row: Math.max(page.rows.findIndex(isOpen), 0) };
  }

  /** New rows for the scene in hand. `what` says what was done. */
  change(rows, what) {
    const { page, row } = this.place;
    done.push({ wording: page.wording, row, before: page.rows, after: rows, what });
    undone.length = 0;
    this.#set(page, rows);
  }

  /** Each returns what the step did, or nothing if there is none. */
  undo() {
    return this.#retrace(done, undone, "after", "before");
  }

  redo() {
    return this.#retrace(undone, done, "before", "after");
  }

  /** A step whose scene is gone, or has since been changed in another way, is not taken. */
  #retrace(source, target, now, then) {
    const step = source.at(-1);
    const page = this.pages.find(({ wording }) => wording === step?.wording);
    if (!page || !agree(page.rows, step[now])) return null;
    target.push(source.pop());
    this.#set(page, step[then]);
    this.#goToRank(this.#rankOf({ page, row: step.row }));
    return step.what;
  }

  #set(page, rows) {
    const isResized = rows.length !== page.rows.length;
    page.rows = rows;
    if (isResized) this.#sort();
    this.work.label({ index: page.index, wording: page.wording, rows });
  }

  #sort() {
    const placesOf = (page) => page.rows.map((_, row) => ({ page, row, certainty: page.guessAt(row).certainty }));
    this.#order = this.pages.flatMap(placesOf);
    if (this.orderName === "doubt") this.#order.sort((a, b) => a.certainty - b.certainty);
  }

  #rankOf(place) {
    return this.#order.findIndex(({ page, row }) => page === place.page && row === place.row);
  }

  #goToRank(rank) {
    this.#reached = rank;
    this.place = this.#order[rank];
  }
}
