// A student's answers to one homework: as the browser keeps them, and as the file that `entityscope mark` reads.

import { store, stored, whenCleared } from "../../core/storage.js";

// What the browser would not keep, with the reason. It lasts from step to step, until the page is closed.
const unkept = new Map();
whenCleared(() => unkept.clear());

export class Sheet {
  /**
   * @param {{format: string, version: number, lesson: string, tasks: string}} header It begins the file.
   * @param {string[]} earlierEditions The digests of those that lack only the last tasks, the latest first.
   */
  constructor(header, earlierEditions = []) {
    const nameFor = (tasks) => `homework ${header.version} ${header.lesson} ${tasks}`;
    this.header = header;
    this.storedAs = nameFor(header.tasks);
    this.names = [header.tasks, ...earlierEditions].map(nameFor);
  }

  /** Afresh each time, since another tab may have answered another task. `whole` numbers the finished tasks. */
  read() {
    const kept = unkept.get(this.storedAs)?.sheet ?? this.names.map((name) => parsed(stored(name))).find(Boolean);
    return {
      name: typeof kept?.name === "string" ? kept.name : "",
      browser: typeof kept?.browser === "string" ? kept.browser : randomWord(),
      answers: { ...kept?.answers },
      tried: { ...kept?.tried },
      whole: Array.isArray(kept?.whole) ? kept.whole : [],
    };
  }

  /** Why the answers are not being kept, if they are not. */
  get problem() {
    return unkept.get(this.storedAs)?.problem;
  }

  rename(name) {
    this.#write({ ...this.read(), name });
  }

  answer(number, value, isWhole) {
    const sheet = this.read();
    const others = sheet.whole.filter((other) => other !== number);
    this.#write({
      ...sheet,
      answers: { ...sheet.answers, [number]: value },
      whole: isWhole ? [...others, number] : others,
    });
  }

  /** What the student was told on trying a written scene. The marker tells the teacher if it finds otherwise. */
  noteTry(number, text, beatsTheModel) {
    const sheet = this.read();
    this.#write({ ...sheet, tried: { ...sheet.tried, [number]: { text, beatsTheModel } } });
  }

  asFile() {
    const { name, browser, answers, tried: tries } = this.read();
    const standing = Object.entries(tries).filter(([number, each]) => each?.text === answers[number]);
    const tried = Object.fromEntries(standing.map(([number, each]) => [number, each.beatsTheModel === true]));
    const content = { ...this.header, name: name.trim(), browser, saved: new Date().toISOString(), answers, tried };
    // A length limit can cut an emoji in half, and half of one is no text.
    const text = JSON.stringify(content, (_, value) => (typeof value === "string" ? value.toWellFormed() : value), 1);
    const words = name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["answers"];
    const student = [...words.join("-")].slice(0, 40).join("");
    return new File([text, "\n"], `${this.header.lesson}-${student}.json`, { type: "application/json" });
  }

  #write(sheet) {
    const problem = store(this.storedAs, JSON.stringify(sheet));
    if (problem) unkept.set(this.storedAs, { sheet, problem });
    else unkept.delete(this.storedAs);
  }
}

function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

function randomWord() {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((number) => number.toString(36)).join("");
}
