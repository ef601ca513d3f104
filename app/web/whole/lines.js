// The lines behind a count.

import { action, el } from "../core/dom.js";
import { dot, grouped, isSelected, many } from "./selection.js";
import { mention } from "./words.js";

const AROUND = 150; // Characters that are kept on each side of what was asked for.
const NO_WORDS = {
  live: "The show's words are a download: press the button at the foot of the page.",
  site: "This site has the show's counts, and none of its words. The full app shows the lines.",
};

/**
 * `heading` says what was selected, and `more` stands under it.
 * @param {Element | null} more
 */
export function drawLines(data, selection, host, heading, more = null) {
  const { rows, page, people } = data.lines;
  const isChosen = (event) => isSelected(event, selection, data);
  const close = action("Close", () => selection.select({ part: data.keepsPart ? selection.part : null }));
  const card = (...parts) =>
    el("section.card.lines", { "aria-live": "polite" }, el("header", {}, el("h4", {}, heading), close), more, parts);
  if (!rows) return card(el("p.quiet", {}, data.isLive ? NO_WORDS.live : NO_WORDS.site));

  const matching = data.isLive ? rows : rows.filter((row) => row.events.some(isChosen));
  const { total = matching.length, skip = selection.skip < total ? selection.skip : 0 } = data.lines;
  const shown = data.isLive ? rows : matching.slice(skip, skip + page);

  function drawLine({ scene, token, place, speakers, pieces, events }) {
    const lit = new Set(events.filter((event) => isChosen(event) && event[3]).map((event) => event[6]));
    const words = trimmed(pieces, lit).map((piece) =>
      typeof piece === "string" ? piece : mention(piece, people, true),
    );
    const read = () => selection.open({ view: "read", scene, token });
    const play = () => host.send("memory", { scene, token });
    const links = [
      el("button.link", { type: "button", onclick: read }, `Read it: ${placeUnder(heading, place)}`),
      data.isLive && el("button.link", { type: "button", onclick: play }, "In Memory"),
    ];
    const by = speakers.map((name) => dot(people[name]));
    return el("li", {}, el(".by", {}, by), el("div", {}, el("p", {}, words), el(".chips", {}, links)));
  }

  const turn = (label, to, isOpen) =>
    action(label, () => selection.change({ skip: to || null }), { disabled: isOpen ? null : "", "data-key": label });
  const paging = total > page && [
    turn("Earlier", Math.max(skip - page, 0), skip > 0),
    turn("Later", skip + page, skip + page < total),
  ];
  const range = total > page ? `${grouped(skip + 1)} to ${grouped(skip + shown.length)} of ` : "";
  return card(
    el("ol", { tabindex: 0, "aria-label": "Lines" }, shown.map(drawLine)),
    el("footer.chips", {}, paging, el("span.quiet", {}, `${range}${many(total, "line")}`)),
  );
}

/** An episode that the heading names is not named again at every line. */
export function placeUnder(heading, place) {
  const [, episode, scene] = place.match(/^(.*), (scene \d+)$/) ?? [];
  return episode && heading.endsWith(episode) ? scene : place;
}

/** A long speech, cut down to what stands near the lit mentions, or else to its opening. */
export function trimmed(pieces, lit) {
  const textOf = (piece) => (typeof piece === "string" ? piece : piece[0]);
  const runs = [""];
  for (const piece of pieces) {
    if (typeof piece !== "string" && lit.has(piece[1])) runs.push(piece, "");
    else runs[runs.length - 1] += textOf(piece);
  }
  return runs.map((run, place) => {
    if (typeof run !== "string" || run.length <= 2.5 * AROUND) return run;
    const head = run.slice(0, runs.length === 1 ? 2 * AROUND : AROUND).replace(/\s\S*$/, "");
    const tail = run.slice(-AROUND).replace(/^\S*\s/, "");
    return `${place > 0 || runs.length === 1 ? `${head} ` : ""}…${place < runs.length - 1 ? ` ${tail}` : ""}`;
  });
}

/** For a heading: "Ana speaks of Bo behind their back". */
export function talkHeading({ by, who, how, called = "" }, labelOf) {
  const way = { face: " to their face", back: " behind their back" }[how] ?? "";
  return called ? `${labelOf(by)} calls ${labelOf(who)} “${called}”` : `${labelOf(by)} mentions ${labelOf(who)}${way}`;
}
