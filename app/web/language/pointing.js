// Which heads know? The script with one head's arcs, beside a map of how often each head points at the right person.

import { action, el, fill, frame, menu, percent } from "../core/dom.js";
import { drawAnswer, markAnswers, reasonFor, selectAnswer } from "../script/answers.js";
import { lightChains } from "../script/chains.js";
import { drawScript, paint, verdict } from "../script/script.js";
import { drawBar, drawHeadMap, headNames } from "./head-map.js";

const LEAST_SHARE = 8; // In percent. Less gets no arc.
const FULL_COLOUR = 25; // Points from the baseline.

export function mountPointing(root, data, host) {
  const { script, pronouns, reader } = data;
  const names = headNames(data.grid);
  const asked = data.height ? data : { ...data, ...host.address() };
  let head = names.includes(asked.head) ? asked.head : data.best;
  let set = data.sets.find(({ name }) => name === asked.set) ?? data.sets[0];
  let pronoun = pronouns.find(beatsTheNearest) ?? pronouns[0];
  let showsReader = false;

  const drawn = drawScript(script, (index) => {
    const clicked = pronouns.find(({ mention }) => mention === index);
    if (!clicked) return;
    pronoun = clicked;
    host.moved(script.mentions[index].end - 1);
    show();
  });
  const map = drawHeadMap(data.grid, (name) => {
    [head, showsReader] = [name, false];
    remember({ head });
    show();
  });
  const [caption, scores] = [el(".caption", { role: "status" }), el(".scores")];
  const [tally, guide] = [el("span.tally"), el("p.quiet")];
  const whose = [false, true].map((isReader) =>
    action("", () => {
      showsReader = isReader;
      show();
    }),
  );

  function remember(parts) {
    if (!data.height) host.record(parts);
  }

  function answerOf({ candidates, best, shares, total, right }) {
    const place = names.indexOf(head);
    const chosen = best[place];
    const weights = candidates.map((index, at) => [script.mentions[index].end - 1, shares[place][at] / 100]);
    return {
      candidate: candidates[chosen],
      correct: right ? right[chosen] : null,
      share: shares[place][chosen] / 100,
      total: total[place],
      sources: weights.filter(([, share], at) => at === chosen || 100 * share >= LEAST_SHARE),
    };
  }

  function beatsTheNearest(each) {
    return answerOf(each).correct && !each.right.at(-1);
  }

  function showHead() {
    drawn.mentions.forEach(({ button, tag }, index) => {
      const own = pronouns.find(({ mention }) => mention === index);
      const { candidate, correct } = own ? answerOf(own) : { candidate: index, correct: null };
      paint(script, button, [data.people[candidate]]);
      button.classList.toggle("muted", !own && !pronoun.candidates.includes(index));
      button.classList.toggle("mistaken", correct === false);
      button.ariaPressed = String(own === pronoun);
      fill(tag, own && el("span.answer", {}, script.mentions[candidate].mention, verdict(correct)));
    });
    const { candidate, correct, share, total, sources } = answerOf(pronoun);
    drawn.showArcs(pronoun.mention, sources, script.people[data.people[candidate]].colour);
    drawn.showMention(pronoun.mention, sources);
    const quoted = (index) => el("strong", {}, `“${script.mentions[index].mention}”`);
    const answerLine = [
      `Head ${head} points from `,
      quoted(pronoun.mention),
      " to ",
      quoted(candidate),
      verdict(correct),
    ];
    const reason = `${total || "Under 1"}% of its attention goes to names and descriptions, and ${percent(share)} of that to this one.`;
    fill(caption, el("p.answer-given", {}, answerLine), el("p.reason", {}, reason));
    return pronouns.map((each) => answerOf(each).correct);
  }

  function showReader() {
    const index = pronoun.mention;
    markAnswers(script, drawn, reader);
    drawn.mentions.forEach(({ button }, other) => {
      button.classList.toggle("muted", !pronouns.some(({ mention }) => mention === other));
    });
    selectAnswer(script, drawn, reader, index);
    fill(caption, drawAnswer(script, reader, index), el("p.reason", {}, reasonFor(script, reader, index)));
    return pronouns.map(({ mention }) => reader.answers[mention].correct);
  }

  function show() {
    const marks = (showsReader ? showReader() : showHead()).filter((mark) => mark !== null);
    fill(tally, marks.length > 0 && `${marks.filter(Boolean).length} of ${marks.length} right here.`);
    [`Head ${head}`, reader.label].forEach((label, place) => {
      fill(whose[place], label).ariaPressed = String(showsReader === Boolean(place));
    });
    const accuracy = set.map.flat();
    const baseline = set.rivals[0][1];
    const cell = (_, place) => ({
      text: accuracy[place].toFixed(0),
      strength: (accuracy[place] - baseline) / FULL_COLOUR / (accuracy[place] < baseline ? 2 : 1),
      said: `right in ${accuracy[place].toFixed(0)}% of the cases`,
    });
    map.show(cell, [head]);
    const bar = ([label, score], place) =>
      drawBar(label, score / 100, `${score.toFixed(0)}%`, place ? "#8a8f98" : "#0b63b0");
    fill(scores, [[`Head ${head}`, accuracy[names.indexOf(head)]], ...set.rivals].map(bar));
    fill(
      guide,
      `Percent right, of ${set.cases} cases of he and she. Blue beats taking the nearest person. Click a head.`,
    );
  }

  function chooseSet(name) {
    set = data.sets.find((each) => each.name === name);
    remember({ set: name });
    show();
  }

  const sets = data.sets.map(({ name, label }) => [name, label]);
  const title = el(
    "h4",
    {},
    "How often each head is right in ",
    menu(sets, set.name, chooseSet, { "aria-label": "Documents" }),
  );
  const hint = el("span.quiet.grows", {}, "Click a “he” or “she”.");
  const left = el(".reading", {}, el(".bar", {}, whose, tally, hint), drawn.pane, caption);
  const right = el(".detail", {}, el("div", {}, title, guide), map.node, scores);
  fill(root, lightChains(frame(data.height, el(".inspector.pointing", {}, left, right))));
  show();
  return {
    seek(token) {
      pronoun = pronouns.find(({ mention }) => script.mentions[mention].end > token) ?? pronoun;
      show();
    },
  };
}
