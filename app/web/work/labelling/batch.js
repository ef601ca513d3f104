// The scenes that are being labelled, the mention in hand, the order in which the others come, and Undo.

import { clamp } from "../../core/dom.js";
import { keep, recall } from "../../core/session.js";
import { agree, isMention, isOpen } from "./rows.js";
import { LabelledScene } from "./scene.js";

export const ORDERS = [
  ["doubt", "Least certain first"],
  ["reading", "In reading order"],
];

/** Steps of { wording, row, before, after, what }. They outlast the labeller, which a change of model replaces. */
const [done, undone] = /** @type {object[][]} */ ([[], []]);

/** @typedef {{ scene: LabelledScene, row: number }} Place A scene, and the index of one of its rows. */

export class Batch {
  /** @type {Place} There is none if it is empty. */
  // @ts-expect-error The constructor sets it, through `orderBy`.
  place;
  /** @type {(Place & { certainty: number })[]} */
  #order = [];
  #reached = 0;

  /** `work` is the visitor's own, which carries each change to the server. */
  constructor({ scenes, cast, palette, heard }, work) {
    this.work = work;
    this.scenes = scenes.map((scene) => {
      return new LabelledScene({ ...scene, rows: work.rowsSince(heard, scene.wording) ?? scene.rows }, cast, palette);
    });
    this.orderBy(recall("label order") ?? "doubt");
  }

  get isEmpty() {
    return this.#order.length === 0;
  }

  get row() {
    return this.place.scene.rows[this.place.row];
  }

  get progress() {
    const rows = this.scenes.flatMap((scene) => scene.rows).filter(isMention);
    return { checked: rows.length - rows.filter(isOpen).length, total: rows.length };
  }

  orderBy(name) {
    this.orderName = name;
    keep("label order", name);
    this.#sort();
    this.#reached = 0;
    this.place = this.#order[0];
    this.advance();
  }

  /** To the next unchecked mention, from where the order had got to. A look around the scene does not lose that. */
  advance(skip = 0) {
    if (this.orderName === "reading") this.#reached = Math.max(this.#rankOf(this.place), 0);
    const count = this.#order.length;
    for (let step = skip; step < count + skip; step++) {
      const rank = (this.#reached + step) % count;
      const { scene, row } = this.#order[rank];
      if (isOpen(scene.rows[row])) return this.#goToRank(rank);
    }
  }

  /** To the one before in the order, checked or not. */
  back() {
    const rank = this.orderName === "reading" ? this.#rankOf(this.place) : this.#reached;
    this.#goToRank(Math.max(rank - 1, 0));
  }

  moveInScene(by) {
    const { scene, row } = this.place;
    this.place = { scene, row: clamp(row + by, 0, scene.rows.length - 1) };
  }

  moveByScene(by) {
    const scenes = this.scenes.filter((scene) => scene.rows.length);
    const scene = scenes[clamp(scenes.indexOf(this.place.scene) + by, 0, scenes.length - 1)];
    this.place = { scene, row: Math.max(scene.rows.findIndex(isOpen), 0) };
  }

  /** New rows for the scene in hand. `what` says what was done. */
  change(rows, what) {
    const { scene, row } = this.place;
    done.push({ wording: scene.wording, row, before: scene.rows, after: rows, what });
    undone.length = 0;
    this.#set(scene, rows);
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
    const scene = this.scenes.find(({ wording }) => wording === step?.wording);
    if (!scene || !agree(scene.rows, step[now])) return null;
    target.push(source.pop());
    this.#set(scene, step[then]);
    this.#goToRank(this.#rankOf({ scene, row: step.row }));
    return step.what;
  }

  #set(scene, rows) {
    const isResized = rows.length !== scene.rows.length;
    scene.rows = rows;
    if (isResized) this.#sort();
    this.work.label({ index: scene.index, wording: scene.wording, rows });
  }

  #sort() {
    const placesOf = (scene) => scene.rows.map((_, row) => ({ scene, row, certainty: scene.guessAt(row).certainty }));
    this.#order = this.scenes.flatMap(placesOf);
    if (this.orderName === "doubt") this.#order.sort((a, b) => a.certainty - b.certainty);
  }

  #rankOf(place) {
    return this.#order.findIndex(({ scene, row }) => scene === place.scene && row === place.row);
  }

  #goToRank(rank) {
    this.#reached = rank;
    this.place = this.#order[rank];
  }
}
