// Who talks about whom, to their face and behind their back: two rings of arrows, each above its matrix.

import { el, menu, percent } from "../core/dom.js";
import { drawLines, talkHeading } from "./lines.js";
import { dot, grouped, selectionIn, show } from "./selection.js";

const WAYS = ["face", "back"];
const ALL_PARTS = -1;
const [WIDEST, LEAST_SHARE] = [11, 0.02];
const STEPS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };
const GUIDE =
  "An arrow runs from the speaker to the person whom they mention, and is wider for more mentions, each ring to its own scale. " +
  "Click an arrow or a number for its lines.";
const PRESENT =
  "A mention is to their face if it is a “you”, or if a line by them or to them is within about 150 words. Narration is not counted.";

export function mountNetwork(root, data, host) {
  const selection = selectionIn(data, host);
  const part = selection.part !== null && selection.part < data.labels.length ? selection.part : ALL_PARTS;
  const inPart = part === ALL_PARTS ? null : part;
  const rows = data.counts.filter((row) => row[0] === part);
  const labelOf = (name) => data.people.find((person) => person.name === name)?.label ?? name;

  const sides = WAYS.map((how, side) => {
    const counts = data.people.map(() => data.people.map(() => 0));
    for (const row of rows) counts[row[1]][row[2]] = row[3 + side];
    const named = (speaker, person) => ({ by: data.people[speaker].name, who: data.people[person].name, how });
    const cells = {
      counts,
      how,
      most: data.most[part]?.[side] ?? 1,
      open: (speaker, person) => selection.select({ ...named(speaker, person), part: inPart }),
      isOpen: (speaker, person) => Object.entries(named(speaker, person)).every(([key, is]) => selection[key] === is),
      say: (speaker, person) => `${talkHeading(named(speaker, person), labelOf)}: ${grouped(counts[speaker][person])}`,
    };
    const total = grouped(counts.flat().reduce((sum, count) => sum + count, 0));
    const heading = el("h4", {}, data.headings[side], el("span.quiet.number", {}, ` ${total} mentions`));
    return el("section.card.side", {}, heading, drawRing(data, cells), drawMatrix(data.people, cells));
  });

  const parts = [[ALL_PARTS, `Every ${data.unit}`], ...data.labels.map((label, place) => [place, label])];
  const narrow = (chosen) => selection.change({ part: chosen === ALL_PARTS ? null : chosen, skip: null });
  const [all, byName] = data.totals[part] ?? [0, 0];
  const added =
    all > 0 &&
    `These people mention each other ${grouped(all)} times: ${percent(byName / all)} by name, and the rest by a pronoun or a description.`;
  const isOpen = selection.how !== null && selection.by && selection.who && data.lines;
  const where = inPart === null ? "" : `, in ${data.labels[part]}`;
  const outer = el(
    ".whole",
    {},
    el(
      "header.chips.top",
      {},
      el("h3", {}, "Who talks about whom"),
      data.labels.length > 1 && menu(parts, part, narrow, { "aria-label": `Which ${data.unit}`, "data-key": "part" }),
      el("span.added", {}, added, " ", data.trust?.brief),
    ),
    el("p.quiet", {}, GUIDE),
    el(".sides", {}, sides),
    isOpen &&
      el(
        ".opened",
        {},
        drawLines({ ...data, keepsPart: true }, selection, host, talkHeading(selection, labelOf) + where),
      ),
    data.trust && drawTrust(data.trust),
  );
  return show(root, host, selection, outer);
}

/** Pointing at a person leaves only their arrows. The matrix says the same to a keyboard and a screen reader. */
function drawRing({ people, ring }, { counts, most, open, isOpen, say }) {
  const pairs = counts.flatMap((row, speaker) => row.map((count, person) => ({ count, speaker, person })));
  const drawn = pairs.filter(({ count }) => count > LEAST_SHARE * most).sort((one, other) => one.count - other.count);
  const arrows = drawn.map(({ count, speaker, person }) => {
    const { path, tip } = ring.arrows[speaker][person];
    const width = Math.max((WIDEST * count) / most, 0.7);
    return el(
      isOpen(speaker, person) ? "g.arrow.chosen" : "g.arrow",
      { "--colour": people[speaker].colour, onclick: () => open(speaker, person) },
      el("title", {}, say(speaker, person)),
      el("path.reach", { d: path }),
      el("path.shaft", { d: path, "stroke-width": width }),
      el("path.head", { d: ring.head, transform: `${tip} scale(${3.5 + 0.75 * width})` }),
    );
  });

  function light(place) {
    drawn.forEach(({ speaker, person }, index) => {
      arrows[index].classList.toggle("dim", place !== null && place !== speaker && place !== person);
    });
  }

  const seats = ring.seats.map(({ x, y, words, left, rows, anchor }, place) =>
    el(
      "g.seat",
      { onpointerenter: () => light(place), onpointerleave: () => light(null) },
      el("circle", { cx: x, cy: y, r: ring.radius, fill: people[place].colour }),
      words.map((text, row) => el("text", { x: left, y: rows[row], "text-anchor": anchor }, text)),
    ),
  );
  return el("svg.ring", { viewBox: `0 0 ${ring.width} ${ring.height}`, "aria-hidden": true }, arrows, seats);
}

/** One stop for the Tab key. The arrow keys move within it. */
function drawMatrix(people, { counts, how, most, open, isOpen, say }) {
  const buttons = counts.map((row, speaker) =>
    row.map((count, person) => {
      if (!count) return null;
      const onkeydown = (event) => move(event, speaker, person);
      const says = { "aria-label": say(speaker, person), title: say(speaker, person) };
      const state = { "aria-pressed": isOpen(speaker, person), "data-key": `${how} ${speaker} ${person}` };
      const shade = { "--colour": people[speaker].colour, "--shade": percent(0.08 + (0.57 * count) / most) };
      const attributes = { type: "button", tabindex: -1, onclick: () => open(speaker, person), onkeydown };
      return el("button.number", { ...attributes, ...says, ...state, ...shade }, count);
    }),
  );

  function move(event, speaker, person) {
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    const along = people.map((_, far) => buttons[speaker + step[0] * (far + 1)]?.[person + step[1] * (far + 1)]);
    along.find(Boolean)?.focus();
  }

  const filled = buttons.flat().filter((button) => button !== null);
  (filled.find((button) => button.ariaPressed === "true") ?? filled[0])?.setAttribute("tabindex", "0");
  const across = people.map((person) => el("th", { scope: "col" }, el("span", {}, person.label)));
  const rows = people.map((person, speaker) => {
    const cells = buttons[speaker].map((button, place) => el(place === speaker ? "td.self" : "td", {}, button));
    return el("tr", {}, el("th", { scope: "row", title: person.label }, dot(person)), cells);
  });
  const corner = el("td.corner.quiet", {}, el("div", {}, "Mentions →"), el("div", {}, "↓ Speaker"));
  return el(".matrix", {}, el("table", {}, el("tr", {}, corner, across), rows));
}

function drawTrust({ texts, rows }) {
  const ways = texts.map(() => ["All mentions", "Names only"].map((way) => el("th", { scope: "col" }, way)));
  const named = texts.map((text) => el("th", { scope: "colgroup", colspan: 2 }, text));
  const body = rows.map(([measure, ...figures]) => {
    const cells = figures.map((figure) => el("td.number", {}, `${figure}%`));
    return el("tr", {}, el("th", { scope: "row" }, measure), cells);
  });
  return el(
    "section.card.trust",
    {},
    el("h4", {}, "How far can these counts be trusted?"),
    el("table", {}, el("tr", {}, el("td"), named), el("tr", {}, el("td"), ways), body),
    el(
      "p.quiet",
      {},
      "Reader's network beside the one from the right answers, cell by cell, on two texts that it did not train on. ",
      "Errors can cancel within a cell, so a count is surer than any one line behind it. ",
      PRESENT,
    ),
  );
}
