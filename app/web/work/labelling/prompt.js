// Asking for a name. The first option is what Enter takes, so a name can be typed blind.

import { clamp, el, fill } from "../../core/dom.js";

const MOST_OPTIONS = 9;
const LONGEST_NAME = 200;
const fold = (name) => name.toLowerCase();
const tidy = (text) => text.split(/\s+/).filter(Boolean).join(" ");

/** Whoever has this name, or else this first name, as "ross" is Ross Geller. */
function meantBy(typed, among) {
  const whole = among.find((name) => fold(name) === fold(typed));
  return whole ?? among.find((name) => /^\p{Lu}\S+ \p{Lu}/u.test(name) && fold(name).startsWith(`${fold(typed)} `));
}

/** Each is a list of names. With `isClosed`, only those `among` can be chosen. */
function optionsFor(text, { among, isClosed, allowsSeveral }) {
  const parts = (allowsSeveral ? text.split("+") : [text]).map(tidy).filter(Boolean);
  const settled = parts.slice(0, -1).map((part) => meantBy(part, among) ?? part);
  const typed = parts.at(-1) ?? "";
  const isExact = among.some((name) => fold(name) === fold(typed));
  const begun = among.filter((name) => ` ${fold(name)}`.includes(` ${fold(typed)}`));
  const names = new Set([meantBy(typed, among), !isClosed && !isExact && typed, ...begun].filter(Boolean));
  return [...names].slice(0, MOST_OPTIONS).map((name) => [...new Set([...settled, name])]);
}

/** `finish` gets the chosen names, or null. The field must be put on the page and focused before the next key. */
export function drawPrompt(request, finish) {
  const { question, among, suggestion = "", allowsSeveral } = request;
  const field = el("input", { type: "text", maxlength: LONGEST_NAME, autocomplete: "off", spellcheck: "false" });
  const list = el("ol.choices");
  const hint = `Enter takes the marked one; Esc cancels.${allowsSeveral ? " Join several people with +." : ""}`;
  /** @type {string[][]} */
  let options = [];
  let marked = 0;

  function draw() {
    const drawOption = (names, place) => {
      const attributes = {
        type: "button",
        tabindex: -1,
        "aria-current": place === marked,
        onclick: () => finish(names),
      };
      const isNew = !among.includes(names.at(-1));
      const key = !field.value && el("kbd", {}, `${place + 1}`);
      return el("li", {}, el("button", attributes, key, names.join(" + "), isNew && el("span.quiet", {}, "new")));
    };
    fill(list, options.length ? options.map(drawOption) : el("li.quiet", {}, "Nobody here is called that."));
  }

  function offer() {
    [options, marked] = [optionsFor(field.value, request), 0];
    draw();
  }

  function onKey(event) {
    const numbered = !field.value && /^[1-9]$/.test(event.key) && options[event.key - 1];
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.isComposing || !(numbered || by || event.key === "Enter" || event.key === "Escape")) return;
    event.preventDefault();
    if (event.key === "Escape") finish(null);
    else if (by) {
      marked = clamp(marked + by, 0, options.length - 1);
      draw();
    } else if (numbered || options[marked]) finish(numbered || options[marked]);
  }

  field.value = suggestion;
  field.addEventListener("input", offer);
  field.addEventListener("keydown", onKey);
  offer();
  return { field, node: el(".prompt", {}, el("label", {}, question, field), list, el("p.quiet", {}, hint)) };
}
