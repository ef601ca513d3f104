// A task to write a scene that a model gets wrong. It can be tried before it is handed in: on the app's server, or
// on the site by the copy of Reader in the browser.

import { action, el, fill } from "../../core/dom.js";
import { verdict } from "../../script/script.js";
import { deviceFor } from "../../try/device.js";
import { drawStatus } from "../../try/status.js";

const EXAMPLE = "Ana: I met Tom at the station.\nLee: And how is [he=Tom]?";
const TURN = /^[^:[\]]*[\p{L}\p{N}][^:[\]]*:.+$/u;
const MARK = /\[([^=[\]]+)=([^=[\]]+)\]/g;

const A_COPY =
  "This try ran on a compressed copy, which very rarely answers otherwise than the model that marks you. Your file " +
  "records what you were told here, and your teacher is told if the two differ.";

export function drawWrite(data, { given, give, noteTry, signal }, host) {
  const { model, longest } = data.task;
  const device = data.device && deviceFor(data.device);
  let { trial } = data;
  const attributes = { maxlength: longest, placeholder: EXAMPLE, spellcheck: "false", "aria-label": "Your scene" };
  const box = el("textarea", attributes, typeof given === "string" ? given : "");
  const outcome = el(".outcome", { role: "status" });
  const tryIt = action(`Try it on ${model}`, () => (device ? tryHere(box.value) : host.send("try", box.value)));
  const guide = el(
    "p.quiet",
    {},
    "Write each turn as Name: words. Mark a mention, and whom it means, as [he=Tom]. That person must speak or be mentioned.",
  );
  const noEngine = `This page cannot run ${model}: it runs when your work is marked. To try it first, use the full app.`;

  async function tryHere(text) {
    fill(outcome, el("p.quiet", {}, `Waiting for ${model}…`));
    trial = { text, ...(await device.ask({ marked: text.toWellFormed() })) };
    if (!signal.aborted) advise();
  }

  function advise() {
    const problem = box.value.trim() && problemWith(box.value);
    tryIt.disabled = Boolean(problem) || !box.value.trim();
    if (problem) return fill(outcome, el("p.caution", {}, problem));
    if (trial?.text !== box.value) return fill(outcome);
    if (trial.judgements) noteTry(trial.text, beats(trial.judgements));
    return fill(outcome, drawTrial(trial, model), device && trial.judgements && el("p.quiet", {}, A_COPY));
  }

  box.addEventListener("input", () => {
    give(box.value, !problemWith(box.value));
    advise();
  });
  advise();
  const canTry = data.canTry || (device && !["absent", "unserved"].includes(device.state));
  const status = device ? drawStatus(device, signal) : !canTry && el("p.quiet", {}, noEngine);
  return [guide, box, el(".trying", {}, canTry && tryIt, outcome), status];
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

const beats = (judgements) => judgements.some(({ isRight }) => isRight === false);

function outcomeOf(judgements, model) {
  if (beats(judgements)) return `You beat ${model}.`;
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
