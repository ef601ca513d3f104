// A visitor's work, as their browser holds it: the server's last copy, and what they have done since.
//
// The server's session is the working copy. Whenever there is a new session, after a reload, a sleep or a restart,
// it is given the work from here.

import { whenChangedElsewhere, whenCleared } from "../core/storage.js";
import { lastCopy, noteOf, Place, randomName, removeCopy, textOf } from "./copies.js";
import { Outbox } from "./outbox.js";

const SHARED = Symbol.for("entityscope own work");

/** Each view loads its own copy of this module, so the one object that they must share stands on the window. */
export function ownWork() {
  window[SHARED] ??= new OwnWork();
  return window[SHARED];
}

class OwnWork extends EventTarget {
  /** The server's: { lineage, title, text, problem, scene, box, edition }. It has no text until there is work. */
  copy = {};
  /** What is in the box and not yet in the copy: { scene, text }. */
  draft = null;
  /** Why the work is not stored, if it is not. */
  problem = null;
  /** Why a stored copy could not be opened, by its name. */
  refusals = new Map();
  isConnected = true;
  #session = null;
  #send = null;
  #outbox = new Outbox((changes) => this.isConnected && this.#send({ session: this.#session, changes }));
  #places = new Map();
  #latestLabels = new Map();
  #postedDraft = null;
  #isCleared = false;

  constructor() {
    super();
    whenChangedElsewhere(() => this.#announce());
    whenCleared(() => this.#forget());
  }

  get hasWork() {
    return Boolean(this.copy.text || this.copy.problem || this.draft || this.#unheard("labels").length);
  }

  get isBusy() {
    return this.#outbox.unheard.length > 0;
  }

  /** Of the stored copy that this tab's work goes to. */
  get name() {
    return this.#places.get(this.copy.lineage)?.name;
  }

  /** Returns a function that stops it. */
  whenChanged(listener) {
    this.addEventListener("change", listener);
    return () => this.removeEventListener("change", listener);
  }

  /** Takes what the server says, each time that it says something new. */
  hear({ session, heard, refusal, isAwaited, copy }, send, isTyping) {
    this.#send = send;
    if (session !== this.#session) this.#greet(session, isAwaited);
    const refused = this.#unheard("open").find(({ number }) => number === refusal?.number);
    if (refused) this.refusals.set(refused.name, refusal.why);
    this.#outbox.heard(heard);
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
    this.draft = text === this.copy.box ? null : { scene: this.copy.scene ?? null, text };
    this.#store();
  }

  /** For when the box has gone without sending its text, as it does when the user goes Back while typing. */
  handOverDraft() {
    if (this.draft && this.draft !== this.#postedDraft) this.#postDraft(this.draft);
  }

  /** All of one scene's rows: { index, wording, rows }. */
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
  open(name) {
    const [note, text, lineage] = [noteOf(name), textOf(name), randomName()];
    if (note.isNewer) this.refusals.set(name, "it is from a newer Entityscope");
    else if (text === null && !note.draft && !note.labels.length) this.refusals.set(name, "it is damaged");
    else {
      this.#places.set(lineage, new Place(note, text));
      this.#offer({ name, text, lineage }, note.labels, note.draft);
    }
    this.#announce();
  }

  flush() {
    this.#outbox.flush();
  }

  #unheard(kind) {
    return this.#outbox.unheard.filter((change) => change.kind === kind);
  }

  #greet(session, isAwaited) {
    const isFirst = this.#session === null;
    const [opening] = this.#unheard("open");
    const labels = this.#unheard("labels");
    const hadWork = this.hasWork;
    this.#session = session;
    this.#outbox.takeBack();
    if (opening) this.#offer(opening, labels, this.draft);
    else if (hadWork && !this.copy.problem) this.#offer({ ...this.copy, name: this.name }, labels, this.draft);
    else if (isFirst && lastCopy()) this.open(lastCopy().name);
    if (isAwaited && !this.isBusy) {
      this.#outbox.post({ kind: "greeting" });
      this.flush();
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
    const { copy } = this;
    if (this.hasWork && !this.#isCleared && !this.#unheard("open").length) {
      if (!this.#places.has(copy.lineage)) this.#places.set(copy.lineage, new Place());
      const labels = this.#unheard("labels").map(({ index, wording, rows }) => ({ index, wording, rows }));
      this.problem = copy.problem ?? this.#places.get(copy.lineage).store(copy, labels, this.draft);
    }
    this.#announce();
  }

  /** A reload ends the session too, with its Undo and whatever else was uploaded. */
  #forget() {
    this.refusals.clear();
    this.#isCleared = this.hasWork || this.isBusy;
    for (const { name } of this.#places.values()) removeCopy(name); // This tab may have stored once more meanwhile.
    if (this.#isCleared) location.reload();
    else this.#announce();
  }

  #announce() {
    this.dispatchEvent(new Event("change"));
  }
}
