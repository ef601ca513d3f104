// Inside one step: the model's parts with those at work lit, and its equations as they ran for one slot.

import { el, fixed, setText } from "../core/dom.js";
import { drawDiagram } from "../script/diagram.js";
import { labelOf } from "../script/script.js";
import { saidBy } from "../script/voices.js";
import { focusOf } from "./run.js";

const HINT =
  "Lit: the parts at work at this step and, of the score's terms, the largest. Select one to see its equation.";

export function drawWorkings(data, run) {
  const subject = el("p.subject");
  const note = el("p.quiet.note");
  const edit = el(".equation.edited");
  const equations = run.equations.map((equation) => {
    const numbers = el("span.number");
    const node = el(".equation", { "data-part": equation.part }, el("span.symbols", {}, equation.symbols), numbers);
    return { ...equation, node, shown: numbers };
  });
  const diagram = drawDiagram(run.diagram, (part) => {
    setText(note, part?.note ?? HINT);
    const uses = (equation) => equation.numbers.includes(`{${part.id}}`);
    const own = equations.filter((equation) => equation.part === part?.id);
    const wanted = own.length || !part ? own : equations.filter(uses);
    for (const equation of equations) equation.node.hidden = part !== null && !wanted.includes(equation);
  });
  diagram.select(null);
  const words = data.script.turns.flatMap(({ tokens }, turn) => tokens.map((token) => ({ token, turn })));
  const said = saidBy(data.script, run);
  const heads = new Set(data.script.mentions.map(({ end }) => end - 1));

  const reading = [...(run.diagram[0]?.map(({ id }) => id) ?? []), "hidden"];

  const answering = run.kind === "none" ? run.diagram.flat().map(({ id }) => id) : ["answer"];

  function input(step) {
    if (run.story) return `Sentence ${data.firstStep + step}`;
    const { token, turn } = words[step];
    const [speakers, written] = [run.speakers[turn], data.script.turns[turn].speakers];
    const isChanged = speakers.join() !== written.join();
    if (!speakers.length) return `“${token}”, ${isChanged ? "with its speaker hidden" : "with no speaker"}`;
    const instead = isChanged ? ` in place of ${labelOf(data.script, written) || "nobody"}` : "";
    return `“${token}”, said by ${labelOf(data.script, said[step])}${instead}`;
  }

  function update({ step, chosen }) {
    const { slot, why } = run.slots.length ? focusOf(run, step, chosen) : { slot: -1 };
    const name = run.slots[slot]?.name;

    const answers = heads.has(step) ? answering : [];
    const edited = run.edits?.find((each) => each.step === step && each.slots.includes(name));
    edit.hidden = !edited;
    setText(edit, edited?.text ?? "");
    setText(subject, name ? `${input(step)}, in the slot for ${data.script.people[name].label}${why}` : input(step));
    diagram.light([...reading, ...answers, ...(name ? atWork(run, slot, step) : [])]);
    if (!name) return;
    for (const equation of equations) {
      const instead = whyNotRun(run, equation.part, slot, step);
      equation.node.classList.toggle("skipped", instead !== null);
      setText(equation.shown, instead ?? withNumbers(run, equation.numbers, slot, step));
    }
  }
  const title = el("h3", {}, `Inside ${run.title}`);
  const sums = el(
    ".sums",
    {},
    subject,
    edit,
    equations.map(({ node }) => node),
  );
  return { node: el("section.workings", {}, el(".parts", {}, title, diagram.node, note), sums), update };
}

function isScored(run, slot, step) {
  return run.at("gate", slot, step) !== 0 || run.terms.some((term) => run.at(term, slot, step) !== 0);
}

function isWritten(run, slot, step) {
  return !run.slots[slot].frozen && run.at("gate", slot, step) > 0 && run.at("step", slot, step) > 0;
}

/** All that leads up to the slot's score, the term that adds most to it, and whichever of the gate and the write took place. */
function atWork(run, slot, step) {
  if (!isScored(run, slot, step)) return [];
  const [largest] = run.terms.toSorted((a, b) => run.at(b, slot, step) - run.at(a, slot, step));
  const gate = run.at("gate", slot, step) > 0 ? ["gate"] : [];
  const write = isWritten(run, slot, step) ? ["candidate", "step"] : [];
  const scoring = run.diagram.findIndex((stage) => stage.some(({ id }) => id === largest));
  const leadingUp = run.diagram.slice(0, Math.max(scoring, 0)).flat();
  const leading = run.terms.some((term) => run.at(term, slot, step) !== 0) ? [largest] : [];
  return [...leadingUp.map(({ id }) => id), ...leading, ...gate, ...write];
}

/** What happened in place of an equation, or null if it ran as it is written. */
function whyNotRun(run, part, slot, step) {
  const { frozen, shut, opened } = run.slots[slot];
  if (frozen && part === "step") return "Not applied: the slot is frozen, so its value stays as it is.";
  if (shut && part === "gate") return "Not applied: freezing holds this gate at 0.";
  if (part === "step") {
    const isDropped = run.at("gate", slot, step) > 0.005 && run.at("step", slot, step) === 0;
    return isDropped ? "Not applied: the value is not updated at this step." : null;
  }
  if (isScored(run, slot, step)) return null;
  return step < opened ? "Not run: this slot is not open yet." : "Not run: slots are scored only at a mention.";
}

function withNumbers(run, template, slot, step) {
  const written = template.replace(/\{(\w+)\}/g, (_, name) => fixed(run.at(name, slot, step), name === "step" ? 3 : 2));
  return written.replaceAll("+ −", "− ");
}
