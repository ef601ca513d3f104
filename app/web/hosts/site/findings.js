// Does each claim, the papers' or our own, hold for our models?

import { el } from "../../core/dom.js";
import { chosen, hrefOf } from "./address.js";
import { chart } from "./chart.js";
import { inARow, list, row } from "./controls.js";
import { needsEngine } from "./engine.js";
import { scatters } from "./scatter.js";
import { caption, folded, heading, marked, notice, table } from "./words.js";

const TINTS = { "✓": "#21c354", "✗": "#ff2b2b", "?": "#ffbd12" };

export async function findingsPage(visit) {
  const { findings, tally, curves, figures } = await visit.load(visit.contents.findings);
  const entries = [...findings, { id: "curves", entry: "Learning curves", file: curves }];
  const options = entries.map(({ id, entry }) => [id, entry]);
  const id = chosen("finding", Object.keys(Object.fromEntries(options)));
  const data = await visit.load(entries.find((each) => each.id === id).file);
  const charts = data.charts.map((each) => chart(each));
  const nodes = charts.map(({ node }) => node);
  const figure = id === "figures-7-8" ? await figure7Or8(visit, figures) : null;

  const link = ([finding, entry]) => {
    const attributes = { "aria-current": finding === id ? "page" : null, "data-control": finding };
    return el("a", { href: hrefOf("findings", { finding }), ...attributes }, entry);
  };
  const label = "The papers' claims, then ours";
  visit.show(
    heading("Findings", visit.contents.questions.Findings),
    el(
      ".findings",
      {},
      el("nav", { "aria-label": label }, caption(label), options.map(link), caption(tally.join(" · "))),
      row(list(label, "finding", options, id)),
      el(
        "article.column",
        {},
        id === "curves" ? drawCurves(data, nodes) : drawFinding(data, nodes),
        id === "table-4" && caption(needsEngine("Describing a character yourself")),
        figure?.nodes,
      ),
    ),
  );
  await Promise.all([...charts.map(({ draw }) => draw(visit)), figure?.draw()]);
}

function drawCurves({ title, about }, charts) {
  return [el("h2", {}, title), el(".curves", {}, charts), caption(about)];
}

function drawFinding(finding, charts) {
  const [verdict, grounds] = finding.verdictWords;
  const box = notice(el("strong", {}, verdict), " ", grounds);
  box.style.setProperty("--tint", TINTS[verdict[0]] ?? "");
  const notes = finding.notes.map((note) => el("li", {}, note));
  return [
    el("h2", {}, finding.claim),
    box,
    finding.tests.rows.length > 0 && drawTests(finding),
    finding.published !== "" && el("p", {}, el("strong", {}, "Published."), " ", finding.published),
    charts,
    finding.link !== "" && drawLink(finding.link),
    notes.length > 0 && el("ul", {}, notes),
    caption(marked(finding.provenance)),
    folded("The figures and counts", table(finding.figures)),
  ];
}

function drawTests({ tests: { columns, rows }, testsInView, aboutTests }) {
  const others = rows.slice(testsInView);
  return [
    table({ columns, rows: rows.slice(0, testsInView) }),
    others.length > 0 && folded(`The other ${others.length} comparisons`, table({ columns, rows: others })),
    caption(aboutTests),
  ];
}

function drawLink(link) {
  if (link.startsWith("errors")) return caption(needsEngine("Going through the cases behind this"));
  return el("p", {}, el("a", { href: `#/${link}` }, el("strong", {}, "See the cases behind this →")));
}

async function figure7Or8(visit, figures) {
  const number = chosen("figure", Object.keys(figures), "8");
  const options = Object.entries(figures).map(([each, { label }]) => [each, label]);
  const { node, draw } = await scatters(visit, figures[number].pictures);
  return { nodes: [row("Our t-SNE of EntLib", inARow("Figure", "figure", options, number)), node], draw };
}
