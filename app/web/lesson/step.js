// A lesson step's words, with glossary terms explained on hover or focus. Keys ask for another step, or its answer.

import { el, fill } from "../core/dom.js";

// A clicker has only Page Up and Page Down, so its way onward leads through the answer.
const KEYS = { arrowright: "next", arrowleft: "back", pagedown: "onward", pageup: "back", r: "reveal", p: "present" };
const TYPED_IN = "textarea, select, input:not([type=checkbox], [type=radio], [type=range])";
const MOVED_BY_ARROWS = "canvas, [type=range]";
const RESEND_AFTER = 3000; // Milliseconds. A click can cut short the run that was to answer a key.

export function mountStep(root, { title, paragraphs, question, answer, glossary, lastKey, place }, host) {
  const withTerms = explainer(glossary);
  // A key sent before the last is answered would cancel it, so they wait their turn, from one step to the next.
  const waiting = (host.previous ?? []).filter((key) => key.id !== lastKey);
  let sentAt = 0;

  function sendFirst(from = {}) {
    root.setAttribute("aria-busy", waiting.length > 0);
    if (!waiting.length) return;
    sentAt = performance.now();
    host.send("key", { ...waiting[0], from });
  }

  function onKey(event) {
    const asked = KEYS[event.key?.toLowerCase()];
    const [target] = event.composedPath();
    const isTaken = target.matches?.(TYPED_IN) || (event.key?.startsWith("Arrow") && target.matches?.(MOVED_BY_ARROWS));
    if (!asked || isTaken || event.defaultPrevented || event.altKey || event.metaKey || event.ctrlKey) return;
    event.preventDefault();
    if (event.repeat && waiting.length) return;
    waiting.push({ id: Math.random().toString(36), asked });
    if (waiting.length === 1 || performance.now() - sentAt > RESEND_AFTER) sendFirst();
  }

  const text = paragraphs.map((paragraph) => el("p", {}, withTerms(paragraph)));
  const asking = !!question && el("p", {}, el("strong", {}, withTerms(question)));
  const telling = !!answer && el("p.told", { role: "status" }, withTerms(answer));
  fill(root, el(".lesson", {}, el("h2", {}, title), text, (asking || telling) && el(".asked", {}, asking, telling)));
  // The list of steps keeps the focus after a choice, and would take the keys as typing.
  letGo("[role=combobox][aria-expanded=false]");
  // So would a row of options. One that was reached by the keyboard keeps its arrows.
  const afterClick = () => setTimeout(letGo, 0, "[role=radio]");
  const listening = new AbortController();
  window.addEventListener("keydown", onKey, { signal: listening.signal });
  window.addEventListener("pointerup", afterClick, { capture: true, signal: listening.signal });
  sendFirst(place);
  return {
    close() {
      listening.abort();
      return waiting;
    },
  };
}

function letGo(selector) {
  if (document.activeElement?.matches(selector)) document.activeElement.blur();
}

/** Gives a function that marks the first use of each term, across all the text that it is given. */
function explainer(glossary) {
  const longestFirst = Object.keys(glossary).sort((a, b) => b.length - a.length);
  const terms = new RegExp(`\\b(${longestFirst.join("|")})(s?)\\b`, "gi");
  const explained = new Set();
  return (text) =>
    text.split(terms).map((piece, index) => {
      const term = piece.toLowerCase();
      const isTerm = index % 3 === 1; // The pieces come in threes: other text, a term, and its plural ending.
      if (!isTerm || explained.has(term)) return piece;
      explained.add(term);
      const id = `term-${explained.size}`;
      const definition = el("span.definition", { id, role: "tooltip" }, glossary[term]);
      return el("span.defined", { tabindex: 0, "aria-describedby": id }, piece, definition);
    });
}
