// Beat the models: link each mention yourself, and then see everyone's score on the ones you answered.

import { action, counted, el, fill, frame, reveal } from "../core/dom.js";
import { keep, recall } from "../core/session.js";
import { drawScript, labelOf, person, verdict } from "./script.js";

export function mountQuiz(root, { script, choices, models, height }) {
  const asked = [...script.mentions.keys()].filter((index) => script.mentions[index].gold?.length === 1);
  if (!asked.length) {
    fill(root, el("p", {}, "This scene has no right answers to play against."));
    return;
  }
  const name = `quiz ${script.mentions.map(({ id }) => id)}`;
  const mine = new Map(recall(name)?.filter(([, answer]) => choices.includes(answer)));
  const drawn = drawScript(script, (index) => asked.includes(index) && draw(index));
  const detail = el(".detail", { role: "group", "aria-label": "Your answers" });
  const isRight = (index, answer) => script.mentions[index].gold[0] === answer;
  let revealed = false;

  function choose(index, answer) {
    mine.set(index, answer);
    const open = asked.filter((other) => !mine.has(other));
    draw(open.find((other) => other > index) ?? open[0] ?? index);
    detail.querySelectorAll("button")[choices.indexOf(answer)].focus({ preventScroll: true });
  }

  function startAgain() {
    mine.clear();
    revealed = false;
    draw(asked[0]);
  }

  function drawScores() {
    const players = [{ label: "You", answers: Object.fromEntries(mine) }, ...models];
    const scores = players.map(({ label, answers }) => {
      const right = [...mine.keys()].filter((index) => isRight(index, answers[index]));
      return { label, count: right.length };
    });
    scores.sort((a, b) => b.count - a.count);
    const rows = scores.map(({ label, count }) => {
      const bar = el("span.track", {}, el("span.fill", { style: `transform: scaleX(${count / mine.size})` }));
      return el(
        label === "You" ? "li.you" : "li",
        {},
        el("span", {}, label),
        bar,
        el("span.number", {}, `${count} right`),
      );
    });
    return [
      el("h3", {}, `On the ${counted(mine.size, "mention")} that you answered`),
      el("ol.ranking", {}, rows),
      action("Start again", startAgain),
    ];
  }

  function drawQuestion(current) {
    const { mention, speaker } = script.mentions[current];
    const buttons = choices.map((answer) => action(person(script, answer), () => choose(current, answer)));
    const progress = `${mine.size} of ${asked.length} answered. Click any mention to change it, and stop when you like.`;
    const onclick = () => {
      revealed = true;
      draw(current);
    };
    return [
      el("h3", {}, `Who is “${mention}”?`, el("span.quiet", {}, ` said by ${speaker || "nobody"}`)),
      el(".chips", {}, buttons),
      el("p.quiet", { role: "status" }, progress),
      el(
        "button.action.play",
        { type: "button", disabled: mine.size ? null : "", onclick },
        "Score me against the models",
      ),
    ];
  }

  function draw(current) {
    keep(name, [...mine]);
    drawn.mentions.forEach(({ button, tag }, index) => {
      const answer = script.people[mine.get(index)];
      const gold = labelOf(script, script.mentions[index].gold ?? []);
      const correct = revealed && answer ? isRight(index, mine.get(index)) : null;
      const correction = revealed && gold && !correct ? ` ${gold}` : null;
      button.style.setProperty("--colour", answer?.colour ?? "var(--nobody)");
      button.classList.toggle("muted", !asked.includes(index));
      button.setAttribute("aria-pressed", index === current && !revealed);
      fill(tag, answer?.label ?? "?", verdict(correct), correction);
    });
    fill(detail, revealed ? drawScores() : drawQuestion(current));
    reveal(drawn.pane, drawn.mentions[current].button);
  }

  fill(root, frame(height, el(".inspector.quiz", {}, drawn.pane, detail)));
  draw(asked.find((index) => !mine.has(index)) ?? asked[0]);
}
