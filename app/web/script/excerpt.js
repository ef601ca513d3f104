// One mention among the lines around it.

import { fill } from "../core/dom.js";
import { drawScript, labelOf, paint } from "./script.js";

export function mountExcerpt(root, { script }, host) {
  const drawn = drawScript(script, () => host.send("open", null));
  const [{ button, tag }] = drawn.mentions;
  const { gold } = script.mentions[0];
  button.setAttribute("aria-pressed", true);
  button.style.setProperty("--colour", "var(--nobody)");
  if (gold?.length) {
    paint(script, button, gold);
    fill(tag, labelOf(script, gold));
  }
  fill(root, drawn.pane);
}
