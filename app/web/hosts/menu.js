// The site's menu. It leads to the view last seen on each page, and the scene follows the reader between those that
// show one.

import { el, fill } from "../core/dom.js";
import { changed } from "./static/go.js";
import { hrefOf } from "./static/hash-address.js";

/** Gives a function to call with each new address. */
export function drawMenu(nav, { menu, firstPage, scenePages, inAScene }) {
  const links = new Map();
  const last = new Map();
  let carried = {};

  function drawGroup([heading, pages]) {
    const entries = Object.entries(pages).map(([name, title]) => links.set(name, el("a", {}, title)).get(name));
    return heading ? el("details", { name: "menu" }, el("summary", {}, heading), el(".entries", {}, entries)) : entries;
  }

  fill(nav, Object.entries(menu).map(drawGroup));
  const closeAll = () => nav.querySelector("details[open]")?.removeAttribute("open");
  window.addEventListener(
    "click",
    ({ target }) => (target instanceof Element && target.closest("nav summary")) || closeAll(),
  );
  window.addEventListener("keydown", ({ key }) => key === "Escape" && closeAll());

  return ({ page, parts }) => {
    const here = page || firstPage;
    last.set(here, parts);
    if (scenePages.includes(here) && parts.scene) carried = { scene: parts.scene, model: parts.model };
    for (const [name, link] of links) {
      let wanted = last.get(name) ?? {};
      if (scenePages.includes(name)) {
        const stale = wanted.scene === carried.scene ? [] : inAScene;
        wanted = changed(wanted, { ...Object.fromEntries(stale.map((part) => [part, null])), ...carried });
      }
      link.href = hrefOf({ page: name === firstPage ? "" : name, parts: wanted });
      link.ariaCurrent = name === here ? "page" : null;
    }
  };
}
