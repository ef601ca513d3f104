// A lesson step's words, with glossary terms explained on hover or focus. Keys ask for another step, or its answer.

import { el, fill } from "../core/dom.js";

// A clicker has only Page Up and Page Down, so its way onward leads through the answer.
const KEYS = { arrowright: "next", arrowleft: "back", pagedown: "onward", pageup: "back", r: "reveal", p: "present" };
const TYPED_IN = "textarea, select, input:not([type=checkbox], [type=radio], [type=range])";
const MOVED_BY_ARROWS = "canvas, [type=range]";

/** @typedef {{ step: string, reveal: boolean, present: boolean }} Standing */

/**
 * Where a key leads.
 * @param {Standing} at
 * @param {string} asked One of the values of `KEYS`.
 * @param {[string, boolean][]} steps Those of the path, each with whether it has anything to reveal.
 * @returns {Standing}
 */
export function afterKey(at, asked, steps) {
  const place = steps.findIndex(([step]) => step === at.step);
  const canReveal = steps[place][1] && !at.reveal;
  if (asked === "present") return { ...at, present: !at.present };
  if (asked === "reveal" || (asked === "onward" && canReveal)) return canReveal ? { ...at, reveal: true } : at;
  const other = steps[asked === "back" ? place - 1 : place + 1];
  return other ? { ...at, step: other[0], reveal: false } : at;
}

const isSame = (one, other) => ["step", "reveal", "present"].every((part) => one[part] === other[part]);

export function mountStep(root, { title, paragraphs, question, answer, glossary, steps, at }, host) {
  const withTerms = explainer(glossary);
  // Keys can outrun the page. Each asks for the place where they all lead, so that none is lost if its message is.
  let wanted = host.previous && !isSame(host.previous, at) ? host.previous : null;

  function ask() {
    root.setAttribute("aria-busy", wanted !== null && !isSame(wanted, at));
    if (wanted)
      host.send("move", { step: wanted.step, reveal: wanted.reveal ? 1 : null, present: wanted.present ? 1 : null });
  }

  function onKey(event) {
    const asked = KEYS[event.key?.toLowerCase()];
    const [target] = event.composedPath();
    const isTaken = target.matches?.(TYPED_IN) || (event.key?.startsWith("Arrow") && target.matches?.(MOVED_BY_ARROWS));
    if (!asked || isTaken || event.defaultPrevented || event.altKey || event.metaKey || event.ctrlKey) return;
    event.preventDefault();
    if (event.repeat && wanted) return;
    const next = afterKey(wanted ?? at, asked, steps);
    if (isSame(next, wanted ?? at)) return;
    wanted = next;
    ask();
  }

  function giveUp() {
    wanted = null;
    ask();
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
  const { signal } = listening;
  window.addEventListener("keydown", onKey, { signal });
  window.addEventListener("pointerup", afterClick, { capture: true, signal });
  window.addEventListener("pointerdown", giveUp, { capture: true, signal });
  ask();
  return {
    close() {
      listening.abort();
      return wanted;
    },
  };
}

function letGo(selector) {
  const focused = document.activeElement;
  if (focused instanceof HTMLElement && focused.matches(selector)) focused.blur();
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
