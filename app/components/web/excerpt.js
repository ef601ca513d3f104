// One mention among the lines around it.

import { drawScript } from "./script.js";

export function mountExcerpt(root, { script }, host) {
  const drawn = drawScript(script, () => host.send("open", null));
  const [{ button, tag }] = drawn.mentions;
  const gold = script.mentions[0].gold?.map((name) => script.people[name]);
  button.style.setProperty("--colour", gold?.[0].colour ?? "#8a8f98");
  button.setAttribute("aria-pressed", true);
  tag.append(gold?.map(({ label }) => label).join(" + ") ?? "");
  root.replaceChildren(drawn.pane);
}
