// What is selected in a component of a whole text. The address owns it, so a click only asks for another address.

import { el, fill } from "../core/dom.js";

const NOTHING = { who: null, by: null, how: null, called: null, part: null, skip: null };

export const grouped = (count) => count.toLocaleString("en");
export const many = (count, noun) => `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;
export const dot = ({ label, colour }) => el("span.person", { "--colour": colour }, label);

/** With an engine, the page says what it was asked, and has chosen the lines already. */
export function selectionIn(data, host) {
  const asked = data.asked ?? host.address();
  const part = /^\d+$/.test(asked.part ?? "") ? Number(asked.part) : null;
  return {
    who: asked.who ?? null,
    by: asked.by ?? null,
    how: Object.hasOwn(data.ways, asked.how ?? "") ? asked.how : null,
    called: asked.called ?? null,
    part,
    skip: Number(asked.skip) || 0,
    /** In place of all that is selected now. */
    select: (parts) => host.send("go", { ...NOTHING, ...parts }),
    change: (parts) => host.send("go", parts),
    /** Another view of the same text. */
    open: (parts) => host.send("whole", parts),
    height: data.height,
  };
}

/** Whether an event of a line is selected. `Selection` in `counts.py` does the same. */
export function isSelected([how, person, speaker, form, name, part], selection, { ways, namesOnly }) {
  const { who, by, called } = selection;
  return (
    person === who &&
    ways[selection.how].includes(how) &&
    (!by || speaker === by) &&
    (!called || name === called) &&
    (selection.part === null || part === selection.part) &&
    (!namesOnly || form === "name" || form === "")
  );
}

/** A click draws it afresh. The focus stays where it was, and lines that have just been asked for come into view. */
export function show(root, host, selection, outer) {
  if (selection.height) {
    outer.classList.add("in-a-step");
    outer.style.setProperty("--height", selection.height);
  }
  fill(root, outer);
  const { who, by, how, called, part, skip } = selection;
  const asked = JSON.stringify([who, by, how, called, part, skip]);
  const before = host.previous;
  const controls = [...root.querySelectorAll("[data-key]")];
  controls.find((control) => control.dataset.key === before?.focused)?.focus({ preventScroll: true });
  if (before && before.asked !== asked) root.querySelector(".opened")?.scrollIntoView({ block: "nearest" });
  return { close: () => ({ asked, focused: root.getRootNode().activeElement?.dataset.key }) };
}
