// Controls. Each shows the value that its page was drawn with, and can only ask for another address.

import { action, el, menu } from "../../core/dom.js";

/** With no `onclick` it is disabled. */
export function button(label, onclick, isPrimary = false) {
  const node = action(label, onclick, { "data-control": label, disabled: onclick ? null : "" });
  node.classList.toggle("primary", isPrimary);
  return node;
}

export async function drawChoice(block, drawing) {
  const { name, label, look, value, placeholder } = block;
  const options = await drawing.files.restored(block.options);
  const choose = (choice) => drawing.follow(block.on_change, choice);
  if (look === "buttons") return labelled(block, buttons(".segments", block, options, [value], choose));
  const offered = placeholder ? [["", placeholder], ...options] : options;
  const list = menu(offered, value, choose, { "aria-label": label, "data-control": name });
  if (look !== "menu") return labelled(block, list);
  return el(".menu", {}, el("p.quiet", {}, label), buttons(".entries", block, options, [value], choose), list);
}

/** When one more than `most` is chosen, the earliest gives way. */
export async function drawSeveral(block, drawing) {
  const { value: chosen, most } = block;
  const toggled = (value) => (chosen.includes(value) ? chosen.filter((each) => each !== value) : [...chosen, value]);
  const choose = (value) => drawing.follow(block.on_change, toggled(value).slice(most ? -most : 0));
  return labelled(block, buttons(".segments", block, await drawing.files.restored(block.options), chosen, choose));
}

export function drawSwitch({ name, label, value, help, on_change: go }, drawing) {
  const onchange = ({ target }) => drawing.follow(go, target.checked);
  const attributes = { type: "checkbox", role: "switch", "data-control": name, checked: value ? "" : null, onchange };
  return el("label.toggle", { title: help }, el("input", attributes), label);
}

function labelled({ label, shows_label: showsLabel }, control) {
  return showsLabel ? el(".row", {}, el("span", {}, label), control) : control;
}

function buttons(tag, { name, label }, options, pressed, choose) {
  const each = options.map(([value, text]) =>
    action(text, () => choose(value), { "aria-pressed": pressed.includes(value), "data-control": `${name} ${value}` }),
  );
  return el(tag, { role: "group", "aria-label": label }, each);
}
