// One person in a whole text: their names, what they are called, who speaks of them, and their slot as it goes on.

import { el, percent } from "../core/dom.js";
import { drawLines, talkHeading } from "./lines.js";
import { dot, grouped, many, selectionIn, show } from "./selection.js";
import { shares } from "./words.js";

const FIGURES = [
  ["speaks", "speaks", "lines spoken"],
  ["spoken_to", "to", "lines spoken to them"],
  ["spoken_of_while_absent", "back", "mentions while absent"],
];
const HEADINGS = { speaks: "speaks", to: "is spoken to", back: "is spoken of while absent" };
const DOUBTFUL =
  "The model gives these to this person too, and so they are in the counts. " +
  "Each is rare and unlike their usual names: a nickname, or else a mistake.";

export function mountPerson(root, data, host) {
  const { person, people, counts } = data;
  const selection = selectionIn(data, host);
  const labelOf = (name) => people[name]?.label ?? name;
  const card = (title, ...parts) => el("section.card", {}, el("h4", {}, title), parts);
  const none = el("p.quiet", {}, "Nobody, in this text.");

  /** A button that opens the lines behind its count. */
  function opener(tag, wanted, attributes, ...content) {
    const parts = { by: null, called: null, ...wanted };
    const isOpen = Object.entries(parts).every(([key, is]) => selection[key] === is);
    const state = { "aria-pressed": isOpen, "data-key": JSON.stringify(parts) };
    return el(tag, { type: "button", onclick: () => selection.select(parts), ...state, ...attributes }, content);
  }

  function drawBars(rows, pairFor) {
    const most = Math.max(...rows.map(([, face, back]) => face + back));
    const bars = rows.map(([other, ...both]) => {
      const pieces = ["face", "back"].map((how, side) => {
        const parts = { ...pairFor(other), how };
        const says = `${talkHeading(parts, labelOf)}: ${grouped(both[side])}`;
        const attributes = { "--length": percent(both[side] / most), "aria-label": says, title: says };
        return both[side] > 0 && opener(`button.number.${how}`, parts, attributes, grouped(both[side]));
      });
      return el("li", {}, dot(people[other]), el(".stack", {}, pieces));
    });
    const key = el("p.quiet", {}, "In blue, to their face. In grey, behind their back.");
    return rows.length ? [el("ol.rows", {}, bars), key] : none.cloneNode(true);
  }

  const figures = FIGURES.map(([doing, how, words]) =>
    opener("button.figure", { who: person, how }, {}, el("b.number", {}, grouped(counts[doing])), words),
  );
  const called = data.called.map(([by, words]) => {
    const chips = words.map(([called, count]) =>
      opener("button.chip", { who: person, by, called, how: "about" }, {}, called, el("b", {}, grouped(count))),
    );
    return el("li", {}, dot(people[by]), el(".chips", {}, chips));
  });
  const isOpen = selection.how !== null && selection.who && data.lines;
  const heading = () =>
    selection.by ? talkHeading(selection, labelOf) : `${labelOf(selection.who)} ${HEADINGS[selection.how] ?? ""}`;
  const outer = el(
    ".whole",
    {},
    el(
      "header.profile",
      { "--colour": people[person].colour },
      el(
        "div",
        {},
        el("h3", {}, person),
        data.first && el("p.quiet", {}, `First comes up in ${data.first}.`),
        el(".chips", { role: "group", "aria-label": "Their names" }, data.names.map(drawName)),
        data.doubtful.length > 0 && drawDoubtful(data),
      ),
      el(".figures", {}, el(".figure", {}, el("b.number", {}, grouped(counts.mentions)), "mentions in all"), figures),
    ),
    el(
      ".cards",
      {},
      card(
        "Who speaks of them most",
        drawBars(data.ofThem, (by) => ({ by, who: person })),
      ),
      card(
        "Whom they speak of most",
        drawBars(data.byThem, (who) => ({ by: person, who })),
      ),
    ),
    isOpen && el(".opened", {}, drawLines(data, selection, host, heading())),
    el(
      ".cards",
      {},
      card("What they are called, and by whom", called.length ? el("ol.rows", {}, called) : none),
      data.slot?.length > 0 && card("Their slot in words, as the text goes on", drawSlot(data, selection)),
    ),
  );
  return show(root, host, selection, outer);
}

const drawName = ([name, count]) => el("span.chip", {}, name, el("b", {}, grouped(count)));

function drawDoubtful({ doubtful, doubtfulMentions, isLive }) {
  return el(
    "details.method.quiet",
    {},
    el("summary", {}, `${many(doubtfulMentions, "mention")} by a name that may be somebody else's`),
    el("p", {}, DOUBTFUL, isLive && " “Correct” splits one off."),
    el(".chips", {}, doubtful.map(drawName)),
  );
}

function drawSlot({ slot, people, person, unit }, selection) {
  const rows = slot.map(({ place, scene, words }) => {
    const onclick = () => selection.open({ view: "read", scene });
    const link = el("button.link", { type: "button", onclick, title: place }, place.split(":")[0]);
    return el("li", {}, link, el(".chips", {}, shares(words, people[person].colour)));
  });
  return [
    el("ol.rows.long", {}, rows),
    el("p.quiet", {}, `The mentions that make up Reader's slot for them, when they are last seen in each ${unit}.`),
  ];
}
