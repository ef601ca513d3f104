// A task to link mentions: the script, and below it the people to choose from.

import { action, el, fill, reveal } from "../../core/dom.js";
import { drawScript, person, verdict } from "../../script/script.js";

export function drawLink({ task: { script, choices }, key }, { given, give }) {
  const names = script.mentions.map(({ name }) => name);
  const links = Object.fromEntries(
    names.map((name) => [name, given?.[name]]).filter(([, who]) => choices.includes(who)),
  );
  const drawn = drawScript(script, show);
  const asking = el("h3");
  const count = el("span.quiet");
  const buttons = choices.map((who) => action(person(script, who), () => choose(who)));
  const open = () => [...names.keys()].filter((index) => !links[names[index]]);
  let current = open()[0] ?? 0;

  function choose(who) {
    links[names[current]] = who;
    give(links, !open().length);
    show(open().find((index) => index > current) ?? open()[0] ?? current);
  }

  function drawTag({ button, tag }, index) {
    const [mine, right] = [links[names[index]], key?.[names[index]]];
    const isRight = key ? mine === right : null;
    button.style.setProperty("--colour", script.people[mine]?.colour ?? "var(--nobody)");
    button.setAttribute("aria-pressed", index === current);
    fill(
      tag,
      script.people[mine]?.label ?? "?",
      verdict(isRight),
      isRight === false && ` ${script.people[right].label}`,
    );
  }

  function show(index) {
    current = index;
    const { mention, speaker } = script.mentions[current];
    drawn.mentions.forEach(drawTag);
    buttons.forEach((button, place) => button.setAttribute("aria-pressed", choices[place] === links[names[current]]));
    fill(asking, `Who is “${mention}”?`, el("span.quiet", {}, ` said by ${speaker || "nobody"}`));
    fill(count, `${names.length - open().length} of ${names.length} linked. Click a mention to change it.`);
    requestAnimationFrame(() => reveal(drawn.pane, drawn.mentions[current].button));
  }

  show(current);
  return [drawn.pane, el(".linking", {}, el(".bar", {}, asking, count), el(".chips", {}, buttons))];
}
