// Tasks with a short answer: a choice, or a number.

import { action, el, fill, setText } from "../../core/dom.js";
import { verdict } from "../../script/script.js";

const ENGLISH = /^[-+]?(([1-9]\d{0,2}(,\d{3})+|\d+)(\.\d*)?|\.\d+)$/;
const CONTINENTAL = /^[-+]?(([1-9]\d{0,2}(\.\d{3})+|\d+)(,\d*)?|,\d+)$/;
const SPACE_THAT_MEANS_NOTHING = /(?<=[-+])\s|(?<=\d)\s(?=\d{3}(?!\d))/g;

/**
 * As the marker judges it, in homework/numbers.py.
 * @param {string} typed
 */
export function isNumber(typed) {
  const bare = typed.normalize("NFKC").replaceAll("−", "-").trim().replace(/%$/, "").trim();
  const text = bare.replace(SPACE_THAT_MEANS_NOTHING, "");
  return ENGLISH.test(text) || CONTINENTAL.test(text);
}

export function drawChoose({ task: { choices }, key }, { given, give }) {
  let chosen = choices.includes(given?.text) ? choices.indexOf(given.text) + 1 : given?.choice;
  const buttons = choices.map((text, place) =>
    action(null, () => {
      chosen = place + 1;
      give({ choice: chosen, text }, true);
      buttons.forEach(label);
    }),
  );

  function label(button, place) {
    const [isChosen, isKey] = [place + 1 === chosen, place + 1 === key];
    const letter = el("span.letter", {}, String.fromCharCode("A".charCodeAt(0) + place));
    button.setAttribute("aria-pressed", isChosen);
    fill(button, letter, el("span", {}, choices[place]), key && (isKey || isChosen) && verdict(isKey));
  }

  buttons.forEach(label);
  return el(".choices", { role: "group", "aria-label": "Choose one" }, buttons);
}

export function drawNumber({ key }, { given, give }) {
  const box = el("input", { type: "text", maxlength: 40, autocomplete: "off", value: given });
  const hint = el("span.quiet.caution", { role: "status" });
  const advise = () =>
    setText(hint, isNumber(box.value) || !box.value.trim() ? "" : "Give just a number, such as 12 or 3.5.");
  box.addEventListener("input", () => {
    give(box.value, isNumber(box.value));
    advise();
  });
  advise();
  return el(".bar", {}, el("label", {}, "Your number", box), hint, key && el("strong", {}, `Key: ${key}`));
}
