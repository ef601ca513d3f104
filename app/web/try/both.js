// A text before and after an edit, side by side, with the answers that flipped marked.

import { action, counted, el, fill } from "../core/dom.js";
import { bestExample, drawAnswer, markAnswers, selectAnswer } from "../script/answers.js";
import { lightChains } from "../script/chains.js";
import { drawScript, labelOf, verdict } from "../script/script.js";

const SIDES = ["Before", "After"];

/** `matched` and `flips` are pairs of a mention before and its counterpart after. */
export function drawBoth({ readings, edit: { changed, matched, flips, isRight, verdict: judged } }, forget) {
  const halves = readings.map(({ script, models: [model] }, side) => {
    const drawn = drawScript(script, (index) => select(side, index));
    markAnswers(script, drawn, model);
    for (const token of changed[side]) drawn.tokens[token].classList.add("changed");
    for (const flip of flips) drawn.mentions[flip[side]].button.classList.add("flipped");
    return { script, model, drawn, answerLine: el(".answer-place", { role: "status" }) };
  });

  function select(side, index) {
    const pair = matched.find((each) => each[side] === index);
    halves.forEach(({ script, model, drawn, answerLine }, each) => {
      const shown = each === side ? index : pair?.[each];
      if (shown === undefined) return;
      selectAnswer(script, drawn, model, shown);
      fill(answerLine, drawAnswer(script, model, shown));
    });
  }

  function drawFlip(flip) {
    const [before, after] = halves.map(({ script, model }, side) => labelOf(script, model.answers[flip[side]].names));
    const words = halves[1].script.mentions[flip[1]].mention;
    return action(`“${words}” ${before} → ${after}`, () => select(1, flip[1]));
  }

  const count = flips.length ? `${counted(flips.length, "answer")} flipped` : "No answer flipped";
  const node = el(
    ".both",
    {},
    el(
      ".chips.outcome",
      {},
      el("strong", {}, count),
      flips.map(drawFlip),
      action("Keep only the new", forget, { "data-forget": "" }),
    ),
    judged !== "" && el("p.judged", {}, verdict(isRight), " ", judged),
    halves.map(({ drawn, answerLine }, side) =>
      el("section.half", {}, el("h4", {}, SIDES[side]), drawn.pane, answerLine),
    ),
  );

  /** Once it is on the page. */
  function open() {
    const { script, model } = halves[1];
    const among = (flips.length ? flips : matched).map(([, after]) => after);
    if (script.mentions.length) select(1, bestExample(script, model, among));
  }
  return { node: lightChains(node), open };
}
