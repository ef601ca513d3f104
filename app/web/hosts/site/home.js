// The first screen: what this is, a model at work, and where to go next.

import { el } from "../../core/dom.js";
import { hrefOf } from "./address.js";
import { caption, marked } from "./words.js";

export async function homePage(visit) {
  const { pitch, guide, nextSteps, example, token } = await visit.load(visit.contents.home);
  const data = await visit.load(example);
  const slot = el("div");
  const isHere = (id) => visit.contents.scenes.some((scene) => scene.id === id);
  const onward = nextSteps.map(([page, label, promise, parts]) => [
    el("a", { href: hrefOf(page, { ...parts, scene: isHere(parts.scene) ? parts.scene : null }) }, `${label} →`),
    caption(promise),
  ]);
  visit.show(
    el(
      ".home.column",
      {},
      el("h1", {}, "Entityscope"),
      el("p.pitch", {}, pitch),
      el(".home-parts", {}, el(".column", {}, el("p", {}, marked(guide)), slot), el(".onward", {}, onward)),
    ),
  );
  await visit.mount(slot, "mountExample", data, { token });
}
