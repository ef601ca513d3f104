// What a static site cannot do, and how to get the app that can.

import { el } from "../../core/dom.js";
import { hrefOf } from "./address.js";
import { caption, heading, marked, notice } from "./words.js";

const MORE = [
  "**Playground.** Run the models on any text of your own, and correct their answers.",
  "**Errors.** Go through every mistake on a test set, and compare the models.",
  "**Experiments.** Wipe, swap or freeze one slot, change a speaker, and run a whole split.",
  "**Projections** that are filtered or fitted again, and **stories** of your own.",
  "**The show's real scenes**, which are a download.",
];
const BY_HAND =
  "python -m venv .venv\n.venv\\Scripts\\pip install -r requirements.txt -e .\n.venv\\Scripts\\entityscope";

/** `what` is like "Editing the story". */
export function needsEngine(what) {
  return [
    `${what} needs the engine, which this site does not have. `,
    el("a", { href: hrefOf("app") }, "How to get it"),
  ];
}

export async function enginePage(visit) {
  const asked = { errors: "Errors", playground: "Playground" }[visit.page];
  const items = MORE.map((item) => el("li", {}, marked(item)));
  visit.show(
    heading("The full app", "What needs the engine, and how do you get it?"),
    el(
      ".column.engine",
      {},
      asked && notice(`The ${asked} page needs the engine, which this site does not have.`),
      el("p", {}, "Everything on this site was worked out ahead by the real models. To run them yourself gives you:"),
      el("ul", {}, items),
      el("h2", {}, "How to get it"),
      el(
        "p",
        {},
        "Ask whoever published this site for a copy of the Entityscope project, or for the address of a running app. ",
        "It needs Python 3.11 or later, and no GPU. In the project's folder, on macOS or Linux:",
      ),
      el("pre", { tabindex: 0 }, "make run"),
      el("p", {}, "On Windows:"),
      el("pre", { tabindex: 0 }, BY_HAND),
      caption("This site sends nothing anywhere. What you answer here stays in your browser."),
    ),
  );
}
