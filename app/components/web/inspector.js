// The Scenes view: the script marked with one model's answers, beside every model's answer for one mention.

import { drawDiagram, pointing } from "./diagram.js";
import { counted, el, fixed, reveal, signed } from "./dom.js";
import { addEditing, drawAnswerMenu, toggleMention } from "./editor.js";
import { drawScript, person, verdict } from "./script.js";

export function mountInspector(root, data, host) {
  const { script, models } = data;
  const model = models.find((each) => each.name === data.model);
  const marking = data.edit?.marking;
  const drawn = drawScript(
    script,
    (index) => (marking ? toggleMention(host, script.mentions[index].end - 1) : select(index)),
    (token) => marking && toggleMention(host, token),
  );
  const detail = el(".detail", { tabindex: 0, role: "group", "aria-label": "The selected mention" });
  const wanted = {
    all: () => true,
    errors: (index) => model.answers[index].correct === false,
    disagreements: (index) => new Set(models.map((each) => each.answers[index].top[0].name)).size > 1,
  }[data.show];
  const shown = script.mentions.map((_, index) => index).filter(wanted);
  let selected = null;

  drawn.mentions.forEach(({ button, tag }, index) => {
    const answer = model.answers[index];
    button.style.setProperty("--colour", script.people[answer.top[0].name].colour);
    button.classList.toggle("mistaken", answer.correct === false);
    button.classList.toggle("muted", !wanted(index));
    tag.append(script.people[answer.top[0].name].label, verdict(answer.correct) ?? "");
  });
  if (data.edit) addEditing(data, drawn, host);

  function select(index, quietly = false) {
    selected = index;
    const mention = script.mentions[index];
    drawn.mentions.forEach(({ button }, other) => button.setAttribute("aria-pressed", other === index));
    const sources = model.answers[index].sources.map(([token]) => token);
    drawn.tokens.forEach((token, position) => token.classList.toggle("source", sources.includes(position)));
    const gold = mention.gold === null ? "none given" : mention.gold.map((name) => person(script, name));
    const showsScores = models.some(
      ({ answers }) => !answers[index].reason && answers[index].top[0].probability === null,
    );
    detail.replaceChildren(
      el(
        "h3",
        {},
        `“${mention.mention}”`,
        el("span.quiet", {}, ` ${mention.type}, said by ${mention.speaker || "nobody"}`),
      ),
      data.edit
        ? drawAnswerMenu(data, index, host)
        : el(
            "p.gold",
            {},
            `${data.goldLabel}: `,
            gold,
            mention.gold?.length > 1 && el("span.quiet", {}, "plural, so not scored"),
          ),
      el(
        ".cards",
        {},
        models.map((each) => drawCard(script, each, index, each === model)),
      ),
      showsScores ? el("p.quiet", {}, "Gates and logits rank the candidates; they are not confidence.") : "",
      drawWhy(script, model, index, (token) => reveal(drawn.pane, drawn.tokens[token])),
      data.watch === false
        ? ""
        : el(
            "button.action",
            { type: "button", onclick: () => host.send("memory", mention.end - 1) },
            "Watch the memory at this word",
          ),
    );
    reveal(drawn.pane, drawn.mentions[index].button);
    if (!quietly) host.moved(mention.end - 1, mention.id);
  }

  function move(by) {
    const next = by > 0 ? shown.find((index) => index > selected) : shown.findLast((index) => index < selected);
    if (next === undefined) return;
    select(next);
    drawn.mentions[next].button.focus({ preventScroll: true });
  }

  drawn.pane.addEventListener("keydown", (event) => {
    const by = { ArrowRight: 1, ArrowLeft: -1 }[event.key];
    if (!by) return;
    event.preventDefault();
    move(by);
  });
  const scored = model.answers.filter((answer) => answer.correct !== null);
  const right = scored.filter((answer) => answer.correct).length;
  const bar = el(
    ".bar",
    {},
    el("button.action", { type: "button", "aria-label": "Previous mention", onclick: () => move(-1) }, "←"),
    el("button.action", { type: "button", "aria-label": "Next mention", onclick: () => move(1) }, "→"),
    el(
      "span.tally",
      {},
      scored.length
        ? `${model.label}: ${right} of ${scored.length} right.`
        : `${counted(model.answers.length, "mention")}.`,
    ),
    data.show !== "all" && el("strong", {}, `Showing ${counted(shown.length, data.show.slice(0, -1))}.`),
    el(
      "span.quiet",
      {},
      marking
        ? "Click a word to make it a mention, or a mention to remove it."
        : "Under each mention is its prediction. Click one to compare the models.",
    ),
  );
  root.replaceChildren(bar, el(".inspector", {}, drawn.pane, detail));

  // Open on the "he" or "she" that owes most to some model's memory.
  const owed = (index) => Math.max(...models.map((each) => each.answers[index].terms.memory ?? 0));
  const third = shown.filter((index) => script.mentions[index].type === "third person");
  const opening = third.sort((a, b) => owed(b) - owed(a))[0] ?? shown[0] ?? 0;
  if (script.mentions.length) select(opening, true);
  else detail.append(el("p", {}, "No mention is marked in this scene."));
  return {
    seek(token, id) {
      const exact = script.mentions.findIndex((mention) => mention.id === id);
      const index = exact >= 0 ? exact : script.mentions.findIndex((mention) => mention.end > token);
      if (index >= 0) select(index);
      if (marking && drawn.tokens[token]) {
        reveal(drawn.pane, drawn.tokens[token]);
        (drawn.tokens[token].closest(".mention") ?? drawn.tokens[token]).focus({ preventScroll: true });
      }
    },
  };
}

function drawCard(script, model, index, chosen) {
  const answer = model.answers[index];
  const figure = ({ score, probability }) =>
    probability === null ? fixed(score) : `${Math.round(100 * probability)}%`;
  const rows = answer.top.map((candidate) =>
    el(
      "li",
      { title: candidate.name },
      person(script, candidate.name, true),
      !answer.reason && el("span.number", {}, figure(candidate)),
    ),
  );
  const unit = answer.top[0].probability === null ? `${model.scoreName}, lead ${fixed(answer.lead)}` : "probability";
  return el(
    chosen ? "section.card.chosen" : "section.card",
    {},
    el("h4", {}, model.label, " ", verdict(answer.correct)),
    el("ol", {}, rows),
    el("p.quiet", {}, answer.reason ?? unit, answer.gold_rank > 1 && `; right answer is no.\u00a0${answer.gold_rank}`),
  );
}

function drawWhy(script, model, index, showToken) {
  const answer = model.answers[index];
  const diagram = drawDiagram(model.diagram);
  const terms = Object.entries(answer.terms);
  const widest = Math.max(...terms.map(([, lead]) => Math.abs(lead)), 1e-6);
  const bars = terms.map(([name, lead]) =>
    el(
      ".term",
      { tabindex: 0, ...pointing(() => diagram.light(name)) },
      el("span", {}, name),
      el("span.axis", {}, el(lead < 0 ? "span.against" : "span.for", { "--size": Math.abs(lead) / widest })),
      el("span.number", {}, signed(lead)),
    ),
  );
  const writers = answer.sources.map(([token, effect]) =>
    el(
      "button.action",
      { type: "button", onclick: () => showToken(token) },
      `“${script.turns.flatMap((turn) => turn.tokens)[token]}”, ${counted(script.mentions[index].end - 1 - token, "token")} back: ${signed(effect)}`,
    ),
  );
  const [winner, rival] = answer.top.map(({ name }) => script.people[name].label);
  const [largest] = terms.toSorted((a, b) => b[1] - a[1]);
  diagram.light(answer.reason ? "reason" : (largest?.[0] ?? "gate"));
  return el(
    "section.why",
    {},
    el(
      "h4",
      {},
      terms.length && rival ? `Why ${model.label} puts ${winner} ahead of ${rival}` : `${model.label}, step by step`,
    ),
    rival && bars,
    writers.length > 0 &&
      el("p.quiet", {}, `Words that wrote ${winner}’s memory (boxed in the script), and the score lost without each:`),
    el(".chips", {}, writers),
    diagram.node,
  );
}
