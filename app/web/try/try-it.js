// Try it: a box to type in, and what Reader makes of it, as one types.

import { action, el, fill } from "../core/dom.js";
import { verdict } from "../script/script.js";
import { drawBoth } from "./both.js";
import { deviceFor } from "./device.js";
import { showMemory } from "./memory.js";
import { inTheApp, isSame, nextBaseline, onTheSite, requestOf } from "./request.js";
import { drawShare } from "./share.js";
import { drawStatus } from "./status.js";

const PAUSE = 300; // Milliseconds after the last key.
const SHORT = 200; // Characters. Such a text is set large, for a projector.
const PLACEHOLDER = "Type or paste a sentence, a chat or a few pages";
const ON_THE_SERVER = "Reader runs on this app's server, which writes none of your text to disk.";

/** In the app, each reply comes as a new payload. The component then lives on, so that typing is not disturbed. */
export async function mountTryIt(root, data, host) {
  const isContinued = host.previous?.root === root && isSame(host.previous.data.opening, data.opening);
  if (!isContinued) host.previous?.stop();
  const tryIt = isContinued ? host.previous : new TryIt(root, data, host);
  await tryIt.receive(data);
  return { close: () => tryIt.stopSoon() };
}

class TryIt {
  /** What should be on view, and what is. */
  #wanted;
  #shown;
  #baseline = "";
  #memory;
  #typing;
  #stopping;
  #drawing = Promise.resolve();
  #listening = new AbortController();

  constructor(root, data, host) {
    this.root = root;
    this.data = data;
    this.host = host;
    this.device = data.device && deviceFor(data.device);
    this.address = this.device ? onTheSite(host) : inTheApp(host);
    const attributes = { rows: 2, placeholder: PLACEHOLDER, "aria-label": "Your text", spellcheck: "false" };
    this.box = el("textarea", { ...attributes, oninput: () => this.#typed() });
    this.answer = el(".reply", {}, el("p", {}, "The text will be read as soon as Reader is ready."));
    this.pairs = data.pairs.map((pair) => this.#drawPair(pair));
    fill(root, this.#draw());

    const { signal } = this.#listening;
    if (!this.device) window.addEventListener("hashchange", () => this.#open(this.#linked()), { signal });
    if (!(/** @type {any} */ (navigator).connection?.saveData) && this.device?.state === "idle") this.device.load();
  }

  async receive(data) {
    clearTimeout(this.#stopping);
    this.data = data;
    if (!this.#wanted) this.#open(this.#linked());
    else if (this.#wanted !== this.#shown) this.#showIfKnown(this.#wanted);
    await this.#drawing;
  }

  stopSoon() {
    this.#stopping = setTimeout(() => this.stop());
    return this;
  }

  stop() {
    clearTimeout(this.#typing);
    this.#listening.abort();
    this.#memory?.close();
    this.#wanted = null;
  }

  #draw() {
    const { device, data } = this;
    const clear = action("×", () => this.#clear(), { "aria-label": "Clear the text", title: "Clear" });
    const status = device ? drawStatus(device, this.#listening.signal) : el("p.device", {}, ON_THE_SERVER);
    const share = drawShare(() => this.address.link(this.#shown ?? this.#wanted));
    const offer = this.pairs.length > 0 && el(".pairs", {}, el("span", {}, "Change a word:"), this.pairs);
    const asking = el(".asking", {}, el(".box", {}, this.box, clear), el(".under-box", {}, status, share), offer);
    return el(data.height ? ".try-it.in-a-lesson" : ".try-it", { "--height": data.height }, asking, this.answer);
  }

  #drawPair({ title, request, isRight }) {
    const label = [title, verdict(isRight)];
    const attributes = { title: isRight ? "Reader gets this pair" : "Reader fails this pair" };
    return action(label, () => this.#open(request), attributes);
  }

  /** In a lesson the address is the lesson's, and the step sets the text. */
  #linked() {
    const linked = this.address.read();
    return linked.text && !this.data.height ? linked : this.data.opening;
  }

  #open(request) {
    this.box.value = request.text;
    this.#baseline = request.before || request.text;
    this.#ask(request);
  }

  #clear() {
    this.#open(requestOf({}));
    this.box.focus();
  }

  #typed() {
    clearTimeout(this.#typing);
    const text = this.box.value;
    const before = this.#baseline === text ? "" : this.#baseline;
    this.#typing = setTimeout(() => this.#ask(requestOf({ text, before })), PAUSE);
  }

  #ask(request) {
    clearTimeout(this.#typing);
    this.#wanted = request;
    this.#record(request);
    this.answer.ariaBusy = "true";
    this.pairs.forEach((pair, place) => (pair.ariaPressed = isSame(request, this.data.pairs[place].request)));
    if (!request.text.trim()) this.#show(request, null);
    else if ([...request.text].length > this.data.longest) this.#show(request, { problem: this.data.tooLong });
    else if (this.#showIfKnown(request)) return;
    else if (this.device) this.device.ask(request).then((reply) => this.#show(request, reply));
    else this.host.send("ask", request);
  }

  #record(request) {
    const isLinkable = !isSame(request, this.data.opening) && request.text.length <= 2 * this.data.longest;
    if (!this.data.height) this.address.write(isLinkable ? request : requestOf({}));
  }

  #showIfKnown(request) {
    const known = this.data.known.find((each) => isSame(each.request, request));
    if (known) this.#show(request, { ...known.reply, isAhead: Boolean(this.device) });
    return Boolean(known);
  }

  /** One at a time, since the player unpacks its numbers before it draws. */
  #show(request, reply) {
    const draw = () => (request === this.#wanted ? this.#drawReply(request, reply) : undefined);
    this.#drawing = this.#drawing.then(draw).catch(reportError);
  }

  async #drawReply(asked, reply) {
    const request = reply?.edit ? asked : { ...asked, before: "" };
    const token = this.#tokenFor(request);
    this.#recordCursor(token);
    const focused = this.answer.querySelector("[data-does]:focus")?.getAttribute("data-does");
    this.#wanted = this.#shown = request;
    if (!reply?.problem) this.#baseline = nextBaseline(this.#baseline, request.text, Boolean(reply?.edit));
    this.#record(request);
    this.#memory?.close();
    this.#memory = null;
    this.answer.style.minHeight = `${this.answer.offsetHeight}px`; // Or the page would jump while it is empty.

    if (reply?.player) await this.#drawReading(request, reply, token);
    else fill(this.answer, reply && el("p.problem", { role: "alert" }, `Not read: ${reply.problem}.`));
    /** @type {HTMLElement | null} */
    const again = this.answer.querySelector(`[data-does="${focused}"]`);
    again?.focus({ preventScroll: true });
    this.answer.style.minHeight = "";
    this.answer.ariaBusy = String(this.#wanted !== request);
  }

  /** The link's at first. After that, the player keeps its place for as long as the text is the same. */
  #tokenFor({ text }) {
    if (this.#shown) return this.#shown.text === text ? this.#memory?.token : undefined;
    const { cursor = "" } = this.host.address();
    return /^\d{1,9}$/.test(cursor) ? Number(cursor) : undefined;
  }

  #recordCursor(token) {
    this.host.record({ cursor: token === undefined ? null : String(token) });
  }

  async #drawReading(request, reply, token) {
    const { text, before } = request;
    const { noThings } = this.data;
    const both = reply.edit && drawBoth(reply, () => this.#open(requestOf({ text })));
    const memory = el(".memory");
    const notes = [reply.unmet, reply.things.length > 0 && noThings, ...reply.notes].filter(Boolean);
    this.answer.classList.toggle("prose", reply.isProse);
    this.answer.classList.toggle("short", text.length < SHORT);
    fill(
      this.answer,
      notes.map((note) => el("p.note", {}, note)),
      both && [both.node, el("h3", {}, "The memory, after the edit")],
      memory,
      el("p.quiet", {}, `Read as: ${reply.format}.`, reply.isAhead && " The full model worked out this example ahead."),
    );
    both?.open();
    const experiment = (parts) => this.#ask(requestOf({ text, before, ...parts }));
    const onMove = (to) => this.#recordCursor(to);
    this.#memory = await showMemory(memory, reply, request, { noThings, experiment, token, onMove });
    if (this.#listening.signal.aborted) this.#memory.close();
  }
}
