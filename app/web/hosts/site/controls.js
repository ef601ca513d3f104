// Controls that read the address and write it. `options` are pairs of what the address says and what the reader sees.

import { action, el, menu } from "../../core/dom.js";
import { change, part } from "./address.js";

export function row(...controls) {
  return el(".controls", {}, controls);
}

export function button(label, onclick, attributes = {}) {
  return action(label, onclick, { "data-control": label, disabled: onclick ? null : "", ...attributes });
}

/** `clears` has the parts of the address that mean nothing after a change. */
export function list(label, name, options, value, clears = {}) {
  const choose = (choice) => change({ ...clears, [name]: choice });
  return menu(options, value, choose, { "aria-label": label, "data-control": name });
}

export function inARow(label, name, options, value, clears = {}) {
  return buttons(label, name, options, [value], (choice) => ({ ...clears, [name]: choice }));
}

/** When one more than `most` is chosen, the earliest gives way. */
export function several(label, name, options, values, most) {
  const toggled = (choice) =>
    values.includes(choice) ? values.filter((each) => each !== choice) : [...values, choice];
  return buttons(label, name, options, values, (choice) => ({ [name]: toggled(choice).slice(-most).join("|") }));
}

export function toggle(label, name) {
  const onchange = ({ target }) => change({ [name]: target.checked ? 1 : null });
  const checked = part(name) === "1" ? "" : null;
  const input = el("input", { type: "checkbox", role: "switch", "data-control": name, checked, onchange });
  return el("label.toggle", {}, input, label);
}

function buttons(label, name, options, pressed, changesFor) {
  const each = options.map(([value, text]) =>
    action(text, () => change(changesFor(value)), {
      "aria-pressed": pressed.includes(value),
      "data-control": `${name} ${value}`,
    }),
  );
  return el(".segments", { role: "group", "aria-label": label }, each);
}
