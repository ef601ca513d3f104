// A visitor's work, as their browser holds it: the server's last copy, and what they have done since.
//
// The server's session is the working copy. Whenever there is a new session, after a reload, a sleep or a restart,
// it is given the work from here.

import { whenTablesChange } from "../core/database.js";
import { whenCleared } from "../core/storage.js";
import { CopyWriter, lastCopy, migrateCopies, randomName, readCopy, removeCopy } from "./copies.js";
import { KeptTexts } from "./kept-texts.js";
import { Outbox } from "./outbox.js";

/** @import { Copy, Draft, Labels } from "./copies.js" */
/**
 * @typedef {object} ServersCopy
 * @property {string} lineage Work of one lineage is stored over itself.
 * @property {string} title
 * @property {string | null} text None until there is work.
 * @property {string | null} problem Why the server could not make the text.
 * @property {string | null} scene The id of the open scene.
 * @property {string} box
 * @property {number} edition
 */

const SHARED = Symbol.for("entityscope own work");

/**
 * Each component has its own copy of this module, so the one object that they must share stands on the window.
 * @returns {Promise<OwnWork>}
 */
export function ownWork() {
  window[SHARED] ??= OwnWork.read().then((work) => work.listen());
  return window[SHARED];
}

export class OwnWork extends EventTarget {
  /** @type {ServersCopy} */
  copy = { lineage: "", title: "", text: null, problem: null, scene: null, box: "", edition: 0 };
  /** @type {Draft | null} What is in the box and not yet in the copy. */
  draft = null;
  /** @type {string | null} Why the work is not stored, if it is not. */
  problem = null;
  /** @type {Map<string, string>} Why a stored copy could not be opened, by its name. */
  refusals = new Map();
  isConnected = true;
  /** @type {string | null} */
  #session = null;
  /** @type {(message: object) => void} */
  #send = () => {};
  #outbox = new Outbox((changes) => this.isConnected && this.#send({ session: this.#session, changes }));
  /** @type {Map<string, CopyWriter>} By lineage. */
  #writers = new Map();
  #latestLabels = new Map();
  /** @type {Draft | null} */
  #postedDraft = null;
  #isCleared = false;
  #firstCopy;
  #keptTexts;
  #keptChanges = {};
  /** Each write waits for the one before it. */
  #writes = Promise.resolve();
  #writesToCome = 0;

  /** @param {Copy | null} firstCopy For the first session. @param {KeptTexts} keptTexts */
  constructor(firstCopy, keptTexts) {
    super();
    this.#firstCopy = firstCopy;
    this.#keptTexts = keptTexts;
  }

  static async read() {
    await migrateCopies().catch(() => {}); // They stay where they were, and the first write will say what is wrong.
    return new OwnWork(await lastCopy(), await KeptTexts.read());
  }

  /** To the other tabs. */
  listen() {
    whenTablesChange(() => this.#announce());
    whenCleared(() => this.#forget());
    return this;
  }

  get hasWork() {
    return Boolean(this.copy.text || this.copy.problem || this.draft || this.#unheard("labels").length);
  }

  get isBusy() {
    return this.#outbox.unheard.length > 0;
  }

  get isStoring() {
    return this.#writesToCome > 0;
  }

  /** Of the stored copy that this tab's work goes to. */
  get name() {
    return this.#writers.get(this.copy.lineage)?.name;
  }

  /** Returns a function that stops it. */
  whenChanged(listener) {
    this.addEventListener("change", listener);
    return () => this.removeEventListener("change", listener);
  }

  /** Takes what the server says, each time that it says something new. */
  hear({ session, heard, refusal, isAwaited, copy, keptChanges }, send, isTyping) {
    this.#send = send;
    if (session !== this.#session) this.#greet(session);
    this.#keptChanges = keptChanges;
    this.#keptTexts.take(keptChanges);
    const refused = this.#unheard("open").find(({ number }) => number === refusal?.number);
    if (refused) this.refusals.set(refused.name, refusal.why);
    this.#outbox.heard(heard);
    if (isAwaited && !this.isBusy) {
      this.#outbox.post({ kind: "greeting" });
      this.flush();
    }
    if (!this.#unheard("open").length) this.#take(copy, isTyping);
    this.#store();
  }

  /** Streamlit reconnects by itself, but does not ask whether its session is still there. A greeting does. */
  connect(isConnected) {
    this.isConnected = isConnected;
    if (isConnected) {
      this.#outbox.post({ kind: "greeting" });
      this.#postDraft(this.draft);
      this.flush();
    }
    this.#announce();
  }

  /** It is not sent: the box does that when it is left, and an answer would overwrite what was typed meanwhile. */
  type(text) {
    this.draft = text === this.copy.box ? null : { scene: this.copy.scene, text };
    this.#store();
  }

  /** For when the box has gone without sending its text, as it does when the user goes Back while typing. */
  handOverDraft() {
    if (this.draft && this.draft !== this.#postedDraft) this.#postDraft(this.draft);
  }

  /** @param {Labels} labels */
  label(labels) {
    this.#postLabels(labels);
    this.#store();
  }

  /** A scene's rows, if they have changed since the server heard the change with this number. */
  rowsSince(number, wording) {
    const latest = this.#latestLabels.get(wording);
    return latest?.number > number ? latest.rows : null;
  }

  /** A stored copy takes the place of the work, whose own copy stays. */
  async open(name) {
    await this.#writes;
    this.#open(await readCopy(name));
    this.#announce();
  }

  flush() {
    this.#outbox.flush();
  }

  #unheard(kind) {
    return this.#outbox.unheard.filter((change) => change.kind === kind);
  }

  #greet(session) {
    const [opening] = this.#unheard("open");
    const labels = this.#unheard("labels");
    const hadWork = this.hasWork;
    const { texts } = this.#keptTexts;
    this.#session = session;
    this.#outbox.takeBack();
    this.#keptTexts.beginSession();
    if (texts.size) this.#outbox.post({ kind: "kept", texts: Object.fromEntries(texts) });
    if (opening) this.#offer(opening, labels, this.draft);
    else if (hadWork && !this.copy.problem) this.#offer({ ...this.copy, name: this.name }, labels, this.draft);
    else if (this.#firstCopy) this.#open(this.#firstCopy);
    this.#firstCopy = null;
    this.flush();
  }

  /** @param {Copy} copy */
  #open(copy) {
    const { name, isNewer, labels, draft } = copy.note;
    if (isNewer) this.refusals.set(name, "it is from a newer Entityscope");
    else if (copy.text === null && !draft && !labels.length) this.refusals.set(name, "it is damaged");
    else {
      const lineage = randomName();
      this.#writers.set(lineage, new CopyWriter(copy));
      this.#offer({ name, text: copy.text, lineage }, labels, draft);
    }
  }

  #offer({ name, text, lineage }, labels, draft) {
    this.#outbox.post({ kind: "open", name, text, lineage });
    for (const each of labels) this.#postLabels(each);
    this.draft = draft;
    this.#postDraft(draft);
    this.flush();
  }

  #postLabels(labels) {
    const change = { ...labels, kind: "labels" };
    this.#latestLabels.set(change.wording, change);
    this.#outbox.post(change, (old) => old.wording === change.wording);
  }

  #postDraft(draft) {
    this.#postedDraft = draft;
    if (draft) this.#outbox.post({ ...draft, kind: "draft" });
  }

  #take(copy, isTyping) {
    const hasMovedOn = copy.text !== this.copy.text || copy.edition !== this.copy.edition;
    const isWaiting = isTyping || this.#unheard("draft").length > 0;
    if (copy.box === this.draft?.text || (hasMovedOn && !isWaiting)) this.draft = null;
    this.copy = copy;
  }

  #store() {
    if (this.#isCleared) return;
    const [storeWork, keptChanges] = [this.#workWriter(), this.#keptChanges];
    this.#writesToCome++;
    this.#writes = this.#writes.then(async () => {
      const problems = [await storeWork(), await this.#keptTexts.store(keptChanges)];
      this.problem = problems.find(Boolean) ?? null;
      this.#writesToCome--;
      this.#announce();
    });
    this.#announce();
  }

  /** A function that stores the work as it is now, and gives why it could not. */
  #workWriter() {
    const { copy, draft } = this;
    if (!this.hasWork || this.#unheard("open").length) return () => null;
    const writer = this.#writers.get(copy.lineage) ?? new CopyWriter();
    this.#writers.set(copy.lineage, writer);
    const labels = this.#unheard("labels").map(({ index, wording, rows }) => ({ index, wording, rows }));
    return () => copy.problem ?? writer.store(copy, labels, draft);
  }

  /** A reload ends the session too, with its Undo and whatever else was uploaded. */
  async #forget() {
    this.refusals.clear();
    this.#isCleared = this.hasWork || this.isBusy || this.#keptTexts.texts.size > 0;
    await this.#writes; // This tab may have stored once more meanwhile.
    await Promise.allSettled([...this.#writers.values()].map(({ name }) => removeCopy(name)));
    if (this.#isCleared) location.reload();
    else this.#announce();
  }

  #announce() {
    this.dispatchEvent(new Event("change"));
  }
}
