// A model's parts from input to output. `light` marks the part being shown and says what it is.

import { el, setText } from "./dom.js";

export function drawDiagram(stages) {
  const parts = stages.flat();
  const note = el("p.note.quiet");
  const boxes = new Map(
    parts.map((part) => [
      part.id,
      el("button.part", { type: "button", ...pointing(() => light(part.id)) }, part.label),
    ]),
  );
  const columns = stages.map((stage) =>
    el(
      ".stage",
      {},
      stage.map((part) => boxes.get(part.id)),
    ),
  );
  function light(id) {
    for (const [other, box] of boxes) box.classList.toggle("lit", other === id);
    setText(note, parts.find((part) => part.id === id)?.note ?? "");
  }
  return { node: el(".diagram", {}, el(".stages", {}, columns), note), light };
}

export function pointing(action) {
  return { onmouseenter: action, onfocus: action };
}
