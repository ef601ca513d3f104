// The script with its arcs, as a slide: the lines around the selected mention, back to the earliest word behind it.

import { el } from "../core/dom.js";
import { arcsBetween } from "../script/arcs.js";
import { labelOf } from "../script/script.js";
import { spread } from "../script/tags.js";
import { quotedIn, voicesGuide } from "../script/voices.js";
import { INNER, measure, slide, text } from "./slide.js";

const SIZE = 25;
const TAG_SIZE = 15;
const SPEAKER_SIZE = 17;
const LEADING = 64;
const LINES = 8;

/** `run` has a model's `label` and `answers`. `selected` is a mention's index, or null; then `token` is the place. */
export function scriptSlide(script, run, selected, token = 0) {
  const answer = run.answers[selected];
  const mention = script.mentions[selected];
  const head = mention ? mention.end - 1 : token;
  const sources = answer?.sources ?? [];
  const speaking = quotedIn(script, run).map((quoted, turn) =>
    quoted.length ? quoted.map(({ speaker }) => speaker) : script.turns[turn].speakers,
  );
  const speakers = speaking.map((names, turn) => (script.numbered ? `${turn + 1}` : labelOf(script, names)));
  const indent = Math.min(Math.max(0, ...speakers.map((name) => measure(name, SPEAKER_SIZE, 700))) + 44, INNER / 3);
  const { words, starts, count } = setWords(script, indent);

  const last = words[head]?.line ?? 0;
  const earliest = Math.min(last, ...sources.map(([source]) => words[source].line));
  const end = Math.min(Math.max(last + 1, earliest + LINES - 1), count);
  const first = Math.max(Math.min(earliest, end - LINES), 0);
  const isShown = ({ line }) => line >= first && line < end;
  const baseline = (line) => (line - first) * LEADING + 48;
  const topOf = ({ x, width, line }) => ({ x: x + width / 2, y: baseline(line) - SIZE });

  const names = starts.map((start, turn) => {
    const line = start < first && starts[turn + 1] > first ? first : start;
    const colour = script.people[speaking[turn][0]]?.colour ?? "none";
    const dot = el("circle", { cx: 6, cy: baseline(line) - 6, r: 6, fill: colour });
    const textLength = Math.min(measure(speakers[turn], SPEAKER_SIZE, 700), indent - 36);
    return (
      isShown({ line }) && [dot, text(speakers[turn], 20, baseline(line), SPEAKER_SIZE, { weight: 700, textLength })]
    );
  });
  const marks = script.mentions.map(({ start, end }, index) => ({
    ...run.answers[index],
    isSelected: index === selected,
    rows: [...Map.groupBy(words.slice(start, end), (word) => word.line).values()].map(spanOf).filter(isShown),
  }));
  const ends = sources.map(([source]) => topOf(words[source]));
  const effects = sources.map(([, effect]) => effect);
  const nodes = [
    sources.length > 0 && arcsBetween(topOf(words[head]), ends, effects, script.people[answer.names[0]].colour),
    marks.map((mark) => underline(script, mark, baseline)),
    names,
    words.filter(isShown).map((word) => text(word.text, word.x, baseline(word.line), SIZE)),
    tags(script, marks, baseline),
  ];
  return slide({
    title: answer ? `${run.label} takes “${mention.mention}” to mean ${labelOf(script, answer.names)}` : script.title,
    subtitle: `${script.title}${end - first < count ? ", in part" : ""}`,
    body: { nodes, height: (end - first) * LEADING + 16 },
    key: marks.length ? keyFor(sources) + voicesGuide(run) : "",
  });
}

function keyFor(sources) {
  const arcs =
    " Arcs go to the earlier words behind the boxed answer: a thicker one counted more, a dashed one against.";
  return `Under each mention is who the model takes it to mean (✓ right, ✗ wrong).${sources.length ? arcs : ""}`;
}

/** A place for every token, with lines broken only at spaces; and the line on which each turn starts. */
function setWords(script, indent) {
  const words = [];
  const starts = [];
  let line = 0;
  for (const { tokens, gaps } of script.turns) {
    let x = indent;
    starts.push(line);
    tokens.forEach((token, place) => {
      const next = gaps.findIndex((gap, later) => later > place && gap);
      const unbroken = tokens.slice(place, next < 0 ? undefined : next).join("");
      if (place && gaps[place]) x += measure(" ", SIZE);
      if (place && gaps[place] && x + measure(unbroken, SIZE) > INNER) [x, line] = [indent, line + 1];
      words.push({ text: token, x, line, width: measure(token, SIZE) });
      x += words.at(-1).width;
    });
    line += 1;
  }
  return { words, starts, count: line };
}

function spanOf(words) {
  const [first, last] = [words[0], words.at(-1)];
  return { x: first.x, width: last.x + last.width - first.x, line: first.line };
}

function underline(script, { names, rows, isSelected }, baseline) {
  const colours = names.map((name) => script.people[name].colour);
  return rows.map(({ x, width, line }) => {
    const box = { x: x - 1, y: baseline(line) - SIZE + 2, width: width + 2, height: SIZE + 6, rx: 3 };
    const stretch = box.width / colours.length;
    return [
      el("rect", { ...box, fill: colours[0], "fill-opacity": 0.17 }),
      colours.map((fill, place) =>
        el("rect", { x: box.x + place * stretch, y: baseline(line) + 5, width: stretch, height: 3, fill }),
      ),
      isSelected && el("rect", { ...box, fill: "none", stroke: "currentColor", "stroke-width": 2 }),
    ];
  });
}

function tags(script, marks, baseline) {
  const labels = marks
    .filter(({ rows }) => rows.length)
    .map(({ names, correct, rows }) => {
      const { x, width, line } = rows.at(-1);
      const label = labelOf(script, names) + ({ true: " ✓", false: " ✗" }[correct] ?? "");
      return { label, line, centre: x + width / 2, width: measure(label, TAG_SIZE) };
    });
  return [...Map.groupBy(labels, ({ line }) => line).values()].map((row) => {
    row.sort((a, b) => a.centre - b.centre);
    const lefts = spread(row, 0, INNER);
    return row.map(({ label, line }, place) => text(label, lefts[place], baseline(line) + 24, TAG_SIZE));
  });
}
