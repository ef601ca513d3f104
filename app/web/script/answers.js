// One model's answers on the script, and the reason for one of them in words.

import { el, fill, fixed, percent } from "../core/dom.js";
import { labelOf, paint, person, verdict, wordsAt } from "./script.js";
import { markVoices, quotationAt } from "./voices.js";

export function markAnswers(script, drawn, model) {
  drawn.mentions.forEach(({ button, tag }, index) => {
    const { names, correct } = model.answers[index];
    paint(script, button, names);
    button.classList.toggle("mistaken", correct === false);
    fill(tag, el("span.answer", {}, labelOf(script, names), verdict(correct)));
  });
  markVoices(script, drawn, model);
}

export function selectAnswer(script, drawn, model, index) {
  const { names, sources } = model.answers[index];
  drawn.mentions.forEach(({ button }, other) => button.setAttribute("aria-pressed", other === index));
  drawn.showArcs(index, sources, script.people[names[0]].colour);
  drawn.showMention(index, sources);
}

/** Among some mentions, the "he" or "she" that owes most to earlier words, if possible one that the model got right. */
export function bestExample(script, model, among) {
  const merit = (index) => {
    const { sources, correct } = model.answers[index];
    const owed = Math.max(0, ...sources.map(([, effect]) => effect));
    return correct === false ? -1 : owed;
  };
  const pronouns = among.filter((index) => script.mentions[index].type === "third person");
  return pronouns.sort((a, b) => merit(b) - merit(a))[0] ?? among[0] ?? 0;
}

export function drawAnswer(script, model, index) {
  const { names, correct, top } = model.answers[index];
  const people = names.map((name, place) => [place > 0 && " and ", el("strong", {}, person(script, name, true))]);
  const hasChance = top[0].probability !== null && names.length === 1;
  const chance = hasChance && el("span.quiet", {}, ` ${percent(top[0].probability)} sure`);
  const words = el("strong", {}, `“${script.mentions[index].mention}”`);
  const link = isOnlyAPronoun(script, names, index) ? " to mean an unnamed person, shown as " : " to mean ";
  return el("p.answer-given", {}, `${model.label} takes `, words, link, people, verdict(correct), chance);
}

/** A slot that only a pronoun has opened is labelled with it, and "takes she to mean she" would say nothing. */
function isOnlyAPronoun(script, names, index) {
  const { mention, type } = script.mentions[index];
  return type.endsWith(" person") && labelOf(script, names) === mention.toLowerCase();
}

export function reasonFor(script, model, index) {
  const sentences = [quotationAround, arcsFor, earlierScenes].map((tell) => tell(script, model, index));
  return sentences.filter(Boolean).join(" ");
}

function quotationAround(script, model, index) {
  const quotation = quotationAt(model, script.mentions[index].end - 1);
  if (!quotation) return "";
  const to = quotation.addressee ? ` to ${labelOf(script, [quotation.addressee])}` : "";
  return `It hears ${labelOf(script, [quotation.speaker])} saying this${to}.`;
}

function earlierScenes(script, { answers, carriedOver = [] }, index) {
  const { name } = answers[index].top[0];
  return carriedOver.includes(name) ? `It remembers ${labelOf(script, [name])} from earlier scenes.` : "";
}

/** What the arcs show, or why there are none. */
function arcsFor(script, model, index) {
  const { reason, sources } = model.answers[index];
  if (reason && model.scoreName === "share of attention") return reason;
  if (reason) return `The rule that fired: ${reason.replace(/\.$/, "")}.`;
  if (!model.hasMemory) return "It has no memory slots to trace an answer through, so there are no arcs.";
  if (!model.hasSources) return "Its memory keeps no account of single words, so there are no arcs.";
  const [strongest] = sources.filter(([, effect]) => effect > 0);
  if (!sources.length) return "No earlier word of this scene adds to this answer, so there are no arcs.";
  if (!strongest) return "The dashed arcs go to earlier words that counted against this answer.";
  const [token, effect] = strongest;
  const words = wordsAt(script, token);
  return `The arcs go to the earlier words behind that answer. “${words}” counts most, adding ${fixed(effect, 1)} to its score.`;
}
