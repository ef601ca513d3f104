// Who speaks in prose, where that is a model's answer: its `quotations`, and the `voices` behind the speakers' labels.

import { el } from "../core/dom.js";
import { labelOf, person } from "./script.js";

export function quotationAt({ quotations = [] }, token) {
  return quotations.find(({ start, end }) => start <= token && token < end);
}

/** For each token, the people who say it. */
export function saidBy(script, { speakers, quotations = [], voices = {} }) {
  const said = script.turns.flatMap((turn, number) => {
    const written = speakers?.[number] ?? turn.speakers;
    const names = written.map((name) => (Object.hasOwn(voices, name) ? voices[name] : name));
    return turn.tokens.map(() => names);
  });
  for (const { start, end, speaker } of quotations) said.fill([speaker], start, end);
  return said;
}

/** For each turn, a quotation for each of those who are quoted in it. */
export function quotedIn(script, { quotations = [] }) {
  const turnOf = script.turns.flatMap((turn, number) => turn.tokens.map(() => number));
  const quoted = script.turns.map(() => new Map());
  for (const quotation of quotations) {
    for (const turn of turnOf.slice(quotation.start, quotation.end)) quoted[turn].set(quotation.speaker, quotation);
  }
  return quoted.map((bySpeaker) => [...bySpeaker.values()]);
}

/** A quotation takes its speaker's colour, and their name takes the narrator's place beside it. */
export function markVoices(script, drawn, model) {
  const { quotations = [], voices = {} } = model;
  for (const { start, end, speaker } of quotations) {
    for (const token of drawn.tokens.slice(start, end)) {
      token.classList.add("quoted");
      token.style.setProperty("--voice", script.people[speaker].colour);
    }
  }
  const quoted = quotedIn(script, model);
  const whoIn = (turn) => quoted[turn]?.map(({ speaker }) => speaker).join();
  script.turns.forEach(({ speakers, goesOn }, turn) => {
    const node = drawn.turns[turn];
    const behind = speakers.filter((name) => Object.hasOwn(voices, name)).map((name) => voices[name]);
    const labels = quoted[turn].map(({ speaker, addressee }) =>
      el(".voice", {}, person(script, speaker, true), addressee && aside(`to ${labelOf(script, [addressee])}`)),
    );
    if (labels.length) node.firstChild.append(...labels);
    else if (behind.length) node.firstChild.append(aside(`is ${labelOf(script, behind)}`));
    node.classList.toggle("voiced", labels.length > 0);
    node.classList.toggle("same-voice", Boolean(goesOn) && whoIn(turn) === whoIn(turn - 1));
  });
}

function aside(words) {
  return el("span.aside", {}, words);
}

/** A sentence for the guide to a script, if it needs one. */
export function voicesGuide({ label, quotations = [] }) {
  return quotations.length ? ` Beside a quotation: who ${label} takes to say it.` : "";
}
