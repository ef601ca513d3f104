// Why a model's winner won: its lead term by term, the words behind it, and the model's parts.

import { action, counted, el, setText, signed } from "../core/dom.js";
import { drawDiagram } from "./diagram.js";
import { wordsAt } from "./script.js";

const METHOD =
  "A bar is one term of the winner's score, less the same term of the runner-up's. An arc's width is the part " +
  "of the winner's score that is owed to that earlier word, which was written to its slot; a dashed arc counted " +
  "against it. The four largest are drawn, if they reach 0.05.";

export function drawWhy(script, model, index, showToken) {
  const { terms, top, sources } = model.answers[index];
  const [winner, rival] = top.map(({ name }) => script.people[name].label);
  if (!rival || !Object.keys(terms).length) return null;
  const widest = Math.max(...Object.values(terms).map(Math.abs), 1e-6);
  const notes = new Map(model.diagram.flat().map(({ id, note }) => [id, note]));
  const telling = Object.entries(terms).filter(([, lead]) => lead !== 0);
  const bars = telling.map(([name, lead]) => {
    const bar = el(lead < 0 ? "span.against" : "span.for", { "--size": Math.abs(lead) / widest });
    const figure = el("span.number", {}, signed(lead));
    return el(".term", { title: notes.get(name) }, el("span", {}, name), el("span.axis", {}, bar), figure);
  });
  const head = script.mentions[index].end - 1;
  const words = sources.map(([token, effect]) => {
    const text = `“${wordsAt(script, token)}” ${signed(effect)}`;
    return action(text, () => showToken(token), { title: `${counted(head - token, "token")} back` });
  });
  const largest = largestTerm(terms);
  return el(
    "section.why",
    { "--colour": script.people[top[0].name].colour },
    el("h4", {}, `Why ${winner} and not ${rival}`),
    bars,
    notes.has(largest) && el("p.quiet", {}, el("strong", {}, largest), ` counts most. ${notes.get(largest)}`),
    words.length > 0 && el(".chips", {}, el("span.quiet", {}, "Earlier words:"), words),
  );
}

function largestTerm(terms) {
  return Object.keys(terms).sort((a, b) => terms[b] - terms[a])[0];
}

/** Folded away, and kept as the reader goes from mention to mention. */
export function drawParts(model) {
  const note = el("p.quiet");
  const hint = "The lit part did most for this answer. Select a part to see what it is.";
  const diagram = drawDiagram(model.diagram, (part) => setText(note, part?.note ?? hint));
  diagram.select(null);
  const hasParts = model.diagram.length > 0;
  const title = hasParts ? `How ${model.label} works, and how this is worked out` : "How this is worked out";
  const summary = el("summary.quiet", {}, title);
  return {
    node: el("details.method", {}, summary, hasParts && [diagram.node, note], el("p.quiet", {}, METHOD)),
    update: ({ reason, terms }) => diagram.light([reason ? "reason" : (largestTerm(terms) ?? "answer")]),
  };
}
