// The static site: a menu, and the page that the address names.

import { components } from "entityscope:components";
import { drawMenu } from "./menu.js";
import { Files } from "./static/files.js";
import { HashAddress } from "./static/hash-address.js";
import { Stage } from "./static/stage.js";

const contents = JSON.parse(document.getElementById("contents")?.textContent ?? "");
const { pages, firstPage, fullApp } = contents;
const titles = Object.assign({ [fullApp]: "The full app" }, ...Object.values(contents.menu));
const updateMenu = drawMenu(document.querySelector("nav"), contents);
const address = new HashAddress({ draw, changed: () => updateMenu(address.current) });
const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const stage = new Stage(main, new Files(contents), address, components);

function draw() {
  const name = address.current.page || firstPage;
  const isKnown = Object.hasOwn(titles, name);
  document.title = isKnown && name !== firstPage ? `${titles[name]} - Entityscope` : "Entityscope";
  if (!isKnown) stage.draw(pages[firstPage], [`There is no page “${name.slice(0, 60)}” here, so this is the first.`]);
  else if (pages[name]) stage.draw(pages[name]);
  else stage.draw(pages[fullApp], [`The ${titles[name]} page needs the engine, which this site does not have.`]);
}

updateMenu(address.current);
draw();
