// The static site: a menu, and the page that the address names. A page is an async function of a `Visit`.

import { action, el, fill } from "../../core/dom.js";
import { current, hrefOf, whenMoved } from "./address.js";
import { enginePage } from "./engine.js";
import { findingsPage } from "./findings.js";
import { homePage } from "./home.js";
import { lessonPage } from "./lesson.js";
import { memoryPage } from "./memory.js";
import { PLACE } from "./picker.js";
import { projectionsPage } from "./projections.js";
import { scenesPage } from "./scenes.js";
import { Stage } from "./stage.js";
import { storiesPage } from "./stories.js";
import { notice } from "./words.js";

const PAGES = {
  "": ["Home", homePage],
  scenes: ["Scenes", scenesPage],
  memory: ["Memory", memoryPage],
  projections: ["Projections", projectionsPage],
  findings: ["Findings", findingsPage],
  stories: ["Stories", storiesPage],
  lesson: ["Lesson", lessonPage],
  homework: ["Homework", lessonPage],
  app: ["The full app", enginePage],
};
const ENGINE_PAGES = ["errors", "playground"];
const SCENE_PAGES = ["scenes", "memory"];

/** `views` has the app's views by name, such as `mountPlayer`. */
export function startSite(contents, views) {
  const stage = new Stage(document.querySelector("main"), contents, views);
  const pages = Object.keys(PAGES).filter((page) => page !== "homework" || contents.lessons.homework);
  const links = new Map(pages.map((page) => [page, el("a", {}, PAGES[page][0])]));
  const last = new Map();
  let carried = {};
  fill(document.querySelector("nav"), [...links.values()]);

  /** The menu leads to the view last seen on each page, and the scene follows the reader between those that show one. */
  function updateMenu() {
    const { page, parts } = current();
    last.set(page, parts);
    if (SCENE_PAGES.includes(page) && parts.scene) carried = { scene: parts.scene, model: parts.model };
    for (const [name, link] of links) {
      const before = last.get(name) ?? {};
      const moves = SCENE_PAGES.includes(name) ? { ...(before.scene === carried.scene ? {} : PLACE), ...carried } : {};
      link.href = hrefOf(name, { ...before, ...moves });
      link.ariaCurrent = name === page ? "page" : null;
    }
  }

  function draw() {
    const { page } = current();
    const fallback = ENGINE_PAGES.includes(page) ? "app" : "";
    const [title, drawPage] = PAGES[links.has(page) ? page : fallback];
    document.title = title === "Home" ? "Entityscope" : `${title} - Entityscope`;
    stage.draw(page, drawPage, (error) => notice(error.message, " ", action("Try again", draw)));
  }

  whenMoved(draw, updateMenu);
  updateMenu();
  draw();
}
