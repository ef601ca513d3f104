// Beat the models: link each mention yourself, and then see everyone's score on the ones you answered.

const quizzes = (window.entityscopeQuizzes ??= new Map());

function mountQuiz(root, { script, choices, models }) {
  const asked = script.mentions.map((_, index) => index).filter((index) => script.mentions[index].gold?.length === 1);
  if (!asked.length) return root.replaceChildren(el("p", {}, "This scene has no right answers to play against.")), { seek() {} };
  const name = script.mentions.map(({ id }) => id).join();
  const mine = quizzes.get(name) ?? quizzes.set(name, new Map()).get(name);
  const drawn = drawScript(script, (index) => asked.includes(index) && draw(index));
  const detail = el(".detail", { role: "group", "aria-label": "Your answers" });
  const right = (index, answer) => script.mentions[index].gold[0] === answer;
  let revealed = false;

  function choose(index, answer) {
    mine.set(index, answer);
    draw(asked.find((other) => other > index && !mine.has(other)) ?? asked.find((other) => !mine.has(other)) ?? index);
    detail.querySelectorAll(".chips button")[choices.indexOf(answer)].focus({ preventScroll: true });
  }

  function scores() {
    const players = [{ label: "You", answers: Object.fromEntries(mine) }, ...models];
    const rows = players.map(({ label, answers }) => [label, [...mine.keys()].filter((index) => right(index, answers[index])).length]);
    return [
      el("h3", {}, `On the ${counted(mine.size, "mention")} that you answered`),
      el("ol.ranking", {}, rows.sort((a, b) => b[1] - a[1]).map(([label, count]) =>
        el(label === "You" ? "li.you" : "li", {}, el("span", {}, label), el("span.track", {}, el("span.fill", { style: `transform: scaleX(${count / mine.size})` })), el("span.number", {}, `${count} right`)),
      )),
      el("button.action", { type: "button", onclick: () => (mine.clear(), (revealed = false), draw(asked[0])) }, "Start again"),
    ];
  }

  function draw(current) {
    drawn.mentions.forEach(({ button, tag }, index) => {
      const answer = script.people[mine.get(index)];
      const gold = script.people[script.mentions[index].gold?.[0]];
      button.style.setProperty("--colour", answer?.colour ?? "#8a8f98");
      button.classList.toggle("muted", !asked.includes(index));
      button.setAttribute("aria-pressed", index === current && !revealed);
      const correct = revealed && answer ? right(index, mine.get(index)) : null;
      tag.replaceChildren(answer?.label ?? "?", verdict(correct) ?? "", revealed && gold && !correct ? ` ${gold.label}` : "");
    });
    const mention = script.mentions[current];
    const asking = [
      el("h3", {}, `Who is “${mention.mention}”?`, el("span.quiet", {}, ` said by ${mention.speaker || "nobody"}`)),
      el(".chips", {}, choices.map((answer) => el("button.action", { type: "button", onclick: () => choose(current, answer) }, person(script, answer)))),
      el("p.quiet", { role: "status" }, `${mine.size} of ${asked.length} answered. Click any mention to change it, and stop when you like.`),
      el("button.action.play", { type: "button", disabled: mine.size ? null : "", onclick: () => ((revealed = true), draw(current)) }, "Score me against the models"),
    ];
    detail.replaceChildren(...(revealed ? scores() : asking));
    reveal(drawn.pane, drawn.mentions[current].button);
  }

  root.replaceChildren(el(".inspector.quiz", {}, drawn.pane, detail));
  draw(asked.find((index) => !mine.has(index)) ?? asked[0]);
  return { seek() {} };
}
