// A model's parts from input to output. Some can be lit as being at work, and the reader can select one.

import { el } from "../core/dom.js";

/** `onSelect` is given the part, or null when it is clicked again. */
export function drawDiagram(stages, onSelect) {
  let selected = null;
  const parts = stages.flat();
  const box = ({ id, label }) => {
    const onclick = () => select(selected === id ? null : id);
    return el("button.part", { type: "button", "data-part": id, "aria-pressed": false, onclick }, label);
  };
  const boxes = new Map(parts.map((part) => [part.id, box(part)]));
  const columns = stages.map((stage) =>
    el(
      ".stage",
      {},
      stage.map((part) => boxes.get(part.id)),
    ),
  );

  function select(id) {
    selected = id;
    for (const [other, node] of boxes) node.setAttribute("aria-pressed", other === id);
    onSelect(parts.find((part) => part.id === id) ?? null);
  }

  function light(ids) {
    for (const [id, node] of boxes) node.classList.toggle("lit", ids.includes(id));
  }
  return { node: el(".diagram", { role: "group", "aria-label": "The model's parts" }, columns), light, select };
}
