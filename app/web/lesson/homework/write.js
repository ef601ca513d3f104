// A task to write a scene that a model gets wrong. Where there is an engine, it can be tried before it is handed in.

import { action, el, fill } from "../../core/dom.js";
import { verdict } from "../../script/script.js";

const EXAMPLE = "Ana: I met Tom at the station.\nLee: And how is [he=Tom]?";
const TURN = /^[^:[\]]*[\p{L}\p{N}][^:[\]]*:.+$/u;
const MARK = /\[([^=[\]]+)=([^=[\]]+)\]/g;

export function drawWrite({ task: { model, longest }, canTry, trial }, { given, give }, host) {
  const attributes = { maxlength: longest, placeholder: EXAMPLE, spellcheck: "false", "aria-label": "Your scene" };
  const box = el("textarea", attributes, typeof given === "string" ? given : "");
  const outcome = el(".outcome", { role: "status" });
  const tryIt = action(`Try it on ${model}`, () => host.send("try", box.value));
  const guide = el(
    "p.quiet",
    {},
    "Write each turn as Name: words. Mark a mention, and whom it means, as [he=Tom]. That person must speak or be mentioned.",
  );
  const noEngine = `This page cannot run ${model}: it runs when your work is marked. To try it first, use the full app.`;

  function advise() {
    const problem = box.value.trim() && problemWith(box.value);
    tryIt.disabled = Boolean(problem) || !box.value.trim();
    if (problem) fill(outcome, el("p.caution", {}, problem));
    else fill(outcome, trial?.text === box.value && drawTrial(trial, model));
  }

  box.addEventListener("input", () => {
    give(box.value, !problemWith(box.value));
    advise();
  });
  advise();
  return [guide, box, el(".trying", {}, canTry ? tryIt : el("p.quiet", {}, noEngine), outcome)];
}

/** What the marker would refuse, so that a student hears of it while there is time. */
export function problemWith(text) {
  const stray = text.split("\n").findIndex((line) => line.trim() && !TURN.test(line.trim()));
  if (stray >= 0) return `Line ${stray + 1} is not written as Name: words.`;
  const meant = [...text.matchAll(MARK)].map(([, , who]) => who);
  if (!meant.length) return "No mention is marked yet.";
  const said = new Set(wordsOf(text.replace(MARK, "$1")));
  const stranger = meant.find((who) => !wordsOf(who).some((word) => said.has(word)));
  return stranger ? `${stranger} neither speaks nor is named in the scene.` : null;
}

function wordsOf(text) {
  return (
    text
      .normalize()
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? []
  );
}

function drawTrial({ problem, judgements }, model) {
  if (problem) return el("p.caution", {}, `It could not be run: ${problem}.`);
  return [el("strong", {}, outcomeOf(judgements, model)), judgements.flatMap((each) => drawJudgement(each, model))];
}

function outcomeOf(judgements, model) {
  if (judgements.some(({ isRight }) => isRight === false)) return `You beat ${model}.`;
  if (judgements.every(({ isRight }) => isRight)) return `${model} gets it right. Try again.`;
  return "It is not clear whom you mean. Use the scene's own words for that person.";
}

function drawJudgement({ words, meant, predicted, isRight, doubt }, model) {
  if (isRight === null) return el("p.caution", {}, `“${words}” cannot be judged: ${doubt}.`);
  return [
    el("p", {}, `“${words}” means ${meant}, and ${model} says ${predicted}`, verdict(isRight)),
    doubt && el("p.quiet", {}, `Your teacher will be told that ${doubt}.`),
  ].filter(Boolean);
}
