// The runs' answers under the mentions, and what an experiment changed.

import { action, counted, el } from "../core/dom.js";
import { labelOf, paint, verdict } from "../script/script.js";
import { markVoices } from "../script/voices.js";

/** A row under each mention for each run. An experiment's row is filled only where its answer differs. */
export function markRuns(script, drawn, runs) {
  if (!script.numbered) drawn.pane.style.setProperty("--tag-rows", runs.length);
  drawn.mentions.forEach(({ button, tag }, index) => {
    paint(script, button, runs[0].answers[index].names);
    for (const run of runs) {
      const isFlip = isFlipped(runs, run, index);

      if (isFlip) button.classList.add("flipped");
      if (run.against === null) tag.append(el("span.answer", {}, answerOf(script, run, index)));
      else if (isFlip) tag.append(el("span.answer", {}, "→ ", answerOf(script, run, index)));
    }
  });
  markVoices(script, drawn, withVoices(runs));
  script.turns.forEach(({ speakers }, turn) => {
    const heard = runs.at(-1).speakers?.[turn] ?? speakers;
    if (heard.join() === speakers.join()) return;
    drawn.turns[turn].firstChild.append(el("span.respoken", {}, `→ ${labelOf(script, heard) || "hidden"}`));
  });
}

/** The run whose speakers stand beside the quotations. */
export function withVoices(runs) {
  return runs.find((run) => run.quotations?.length) ?? runs[0];
}

function isFlipped(runs, run, index) {
  return run.against !== null && run.answers[index].names.join() !== runs[run.against].answers[index].names.join();
}

function answerOf(script, run, index) {
  const { names, correct } = run.answers[index];
  return [labelOf(script, names), verdict(correct)];
}

/** For each experiment, a button for each answer that it changed. */
export function drawFlips(script, runs, goTo) {
  return runs
    .filter((run) => run.against !== null)
    .map((run) => {
      const flipped = [...script.mentions.keys()].filter((index) => isFlipped(runs, run, index));
      const buttons = flipped.map((index) => {
        const change = [answerOf(script, runs[run.against], index), " → ", answerOf(script, run, index)];
        return action([`“${script.mentions[index].mention}” `, change], () => goTo(index));
      });
      const count = `${run.label}: ${flipped.length} of ${counted(run.answers.length, "prediction")} changed.`;
      return el(".chips.flips", {}, el("strong", {}, count), buttons);
    });
}
