// The Scenes view: the script marked with one model's answers, beside every model's answer for one mention.

import { action, counted, el, fill, fixed, frame, percent, reveal } from "../core/dom.js";
import { saveMenu } from "../core/pictures.js";
import { scriptSlide } from "../export/script.js";
import { addEditing, drawAnswerMenu, toggleMention } from "../work/editor.js";
import { bestExample, drawAnswer, markAnswers, reasonFor, selectAnswer } from "./answers.js";
import { lightChains } from "./chains.js";
import { drawScript, labelOf, person, verdict } from "./script.js";
import { voicesGuide } from "./voices.js";
import { drawParts, drawWhy } from "./why.js";

const NO_KEY = "With no right answers here, errors cannot be picked out.";

export function mountInspector(root, data, host) {
  const { script, models } = data;
  const model = models.find((each) => each.name === data.model);
  const marking = data.edit?.marking;
  const drawn = drawScript(
    script,
    (index) => (marking ? toggleMention(host, script.mentions[index].end - 1) : choose(index)),
    (token) => marking && toggleMention(host, token),
  );
  const detail = el(".detail", { tabindex: 0, role: "group", "aria-label": "The selected mention" });
  const parts = drawParts(model);
  const cannotTell = data.show === "errors" && !script.mentions.some(({ gold }) => gold?.length);
  const isWanted = {
    all: () => true,
    errors: (index) => cannotTell || model.answers[index].correct === false,
    disagreements: (index) => new Set(models.map((each) => each.answers[index].names.join())).size > 1,
  }[data.show ?? "all"];
  const shown = [...script.mentions.keys()].filter(isWanted);
  /** @type {number | null} */
  let selected = null;

  function select(index) {
    selected = index;
    const token = script.mentions[index].end - 1;
    const watch = () => host.send("memory", { token, window: Math.floor(token / data.watch.window) || null });
    parts.update(model.answers[index]);
    fill(
      detail,
      el("div", {}, drawAnswer(script, model, index), el("p.reason", {}, reasonFor(script, model, index))),
      data.edit ? drawAnswerMenu(data, index, host) : drawGold(data, index),
      drawWhy(script, model, index, (token) => reveal(drawn.pane, drawn.tokens[token])),
      data.watch &&
        action(
          `Watch ${data.watch.label === model.label ? "the" : `${data.watch.label}'s`} memory at this word`,
          watch,
        ),
      drawCards(script, models, model, index),
      !data.height && parts.node,
    );
    selectAnswer(script, drawn, model, index);
  }

  function choose(index) {
    select(index);
    host.moved(script.mentions[index].end - 1, script.mentions[index].id);
  }

  function move(by) {
    const now = selected ?? -1;
    const next = by > 0 ? shown.find((index) => index > now) : shown.findLast((index) => index < now);
    if (next === undefined) return;
    choose(next);
    drawn.mentions[next].button.focus({ preventScroll: true });
  }

  function seek(token, id) {
    const exact = script.mentions.findIndex((mention) => mention.id === id);
    const index = exact >= 0 ? exact : script.mentions.findIndex((mention) => mention.end > token);
    if (index >= 0) select(index);
    const word = drawn.tokens[token];
    if (!marking || !word) return;
    reveal(drawn.pane, word);
    (word.closest(".mention") ?? word).focus({ preventScroll: true });
  }

  markAnswers(script, drawn, model);
  drawn.mentions.forEach(({ button }, index) => button.classList.toggle("muted", !isWanted(index)));
  for (const token of data.hits ?? []) drawn.tokens[token].classList.add("hit");
  if (data.edit) addEditing(data, drawn, host);
  drawn.pane.addEventListener("keydown", (event) => {
    const by = { ArrowRight: 1, ArrowLeft: -1 }[event.key];
    if (!by) return;
    event.preventDefault();
    move(by);
  });

  const hint = marking
    ? "Click a word to make it a mention, or a mention to remove it."
    : `Under each mention is who the model takes it to mean. Click one to see why.${voicesGuide(model)}`;
  const bar = el(
    ".bar",
    {},
    action("←", () => move(-1), { "aria-label": "Previous mention" }),
    action("→", () => move(1), { "aria-label": "Next mention" }),
    el("span.tally", {}, tally(script, model)),
    data.show !== "all" &&
      el("strong", {}, cannotTell ? NO_KEY : `Showing ${counted(shown.length, data.show.slice(0, -1))}.`),
    el("span.quiet.grows", {}, !data.height && hint),
    saveMenu(script.fileName, { script: () => scriptSlide(script, model, selected) }),
  );
  fill(root, lightChains(frame(data.height, bar, el(".inspector", {}, drawn.pane, detail))));
  if (script.mentions.length) select(bestExample(script, model, shown));
  else fill(detail, el("p", {}, "No mention is marked in this scene."));
  if (data.hits?.length) reveal(drawn.pane, drawn.tokens[data.hits[0]]);
  return { seek };
}

function tally({ mentions }, { label, answers }) {
  const scored = answers.filter((answer, index) => answer.correct !== null && mentions[index].gold.length === 1);
  const right = scored.filter((answer) => answer.correct);
  return scored.length
    ? `${label}: ${right.length} of ${scored.length} right.`
    : `${counted(answers.length, "mention")}.`;
}

function drawGold({ script, goldLabel }, index) {
  const { gold } = script.mentions[index];
  const people = gold?.map((name) => person(script, name)) ?? "none given";
  return el(
    "p.gold",
    {},
    `${goldLabel}: `,
    people,
    gold?.length > 1 && el("span.quiet", {}, "plural, so not in the score"),
  );
}

function drawCards(script, models, chosen, index) {
  const cards = models.map((model) => drawCard(script, model, index, model === chosen));
  const showsScores = models.some(
    ({ answers }) => !answers[index].reason && answers[index].top[0].probability === null,
  );
  const note = showsScores && el("span.quiet", {}, " Gates and logits rank; they are not confidence.");
  return el("section", {}, el("h4", {}, "Every model's answer", note), el(".cards", {}, cards));
}

function drawCard(script, model, index, isChosen) {
  const { top, names, reason, correct, lead, gold_rank: goldRank } = model.answers[index];
  const rows = top.map(({ name, score, probability }) => {
    const figure = probability === null ? fixed(score) : percent(probability);
    return el("li", { title: name }, person(script, name, true), !reason && el("span.number", {}, figure));
  });
  const unit = top[0].probability === null ? `${model.scoreName}, lead ${fixed(lead)}` : "probability";
  const notes = [
    names.length > 1 && `plural: ${labelOf(script, names)}`,
    reason ?? unit,
    goldRank > 1 && `right answer is no.\u00a0${goldRank}`,
  ];
  return el(
    isChosen ? "section.card.chosen" : "section.card",
    {},
    el("h4", {}, model.label, " ", verdict(correct)),
    el("ol", {}, rows),
    el("p.quiet", {}, notes.filter(Boolean).join("; ")),
  );
}
