// A lesson step's words, with glossary terms explained on hover or focus. The arrow keys ask for another step.

import { el } from "./dom.js";

export function mountStep(root, { title, paragraphs, question, answer, glossary }, host) {
  const terms = new RegExp(
    `\\b(${Object.keys(glossary)
      .sort((a, b) => b.length - a.length)
      .join("|")})(s?)\\b`,
    "gi",
  );
  const explained = new Set();
  const withTerms = (text) =>
    text.split(terms).map((piece, index) => {
      const term = piece.toLowerCase();
      if (index % 3 !== 1 || explained.has(term)) return piece;
      explained.add(term);
      const id = `term-${explained.size}`;
      return el(
        "span.defined",
        { tabindex: 0, "aria-describedby": id },
        piece,
        el("span.definition", { id, role: "tooltip" }, glossary[term]),
      );
    });

  function onKey(event) {
    const by = { ArrowRight: 1, ArrowLeft: -1, PageDown: 1, PageUp: -1 }[event.key];
    const busy = event.composedPath()[0].matches("input, textarea, select, canvas, [role=radio], [role=tab]");
    if (by && !busy && !event.defaultPrevented && !event.altKey && !event.metaKey && !event.ctrlKey)
      host.send("move", by);
  }

  root.replaceChildren(
    el(
      ".lesson",
      {},
      el(
        "div",
        {},
        el("h2", {}, title),
        paragraphs.map((text) => el("p", {}, withTerms(text))),
      ),
      !!question &&
        el(
          ".asked",
          {},
          el("p", {}, el("strong", {}, withTerms(question))),
          !!answer && el("p.told", { role: "status" }, withTerms(answer)),
        ),
    ),
  );
  window.addEventListener("keydown", onKey);
  return { close: () => window.removeEventListener("keydown", onKey) };
}
