// A lesson or a homework, a step at a time.

import { el } from "../../core/dom.js";
import { change, chosen, numberAt, part } from "./address.js";
import { button, inARow, list, row, toggle } from "./controls.js";
import { HEIGHT, lessonView } from "./lesson-view.js";
import { heading } from "./words.js";

/** Clears the parts of the address that mean nothing at another step. */
const WITHIN_STEP = { reveal: null, token: null, depth: null, dots: null, snapshot: null, point: null };

/** The last key that was acted on. `step.js` holds back the next until it sees this. */
let lastKey = null;

export async function lessonPage(visit) {
  const lessons = visit.contents.lessons[visit.page];
  const titles = lessons.map(({ title }, index) => [String(index + 1), title]);
  const which = chosen("lesson", Object.keys(Object.fromEntries(titles)));
  const lesson = await visit.load(lessons[which - 1].file);
  const { number, numbers, controls } = pickStep(lesson);
  const step = lesson.steps[number - 1];
  const isRevealed = part("reveal") === "1";
  const actions = actionsAt(step, numbers[numbers.indexOf(number) - 1], numbers[numbers.indexOf(number) + 1]);

  const shown = (isRevealed && step.views.reveal) || step.views.view;
  const [view, task] = await Promise.all([shown && lessonView(visit, shown), step.task && taskView(visit, step.task)]);
  const [words, menu] = [el("div"), row(controls)];
  const [beneath, beside] = view ? [task, view] : [null, task];
  menu.classList.add("wide", "lesson-menu");
  if (lessons.length > 1) menu.prepend(list("Lesson", "lesson", titles, which, { ...WITHIN_STEP, step: null }));
  const reveal = button("Reveal", actions.reveal);
  reveal.classList.add("primary");
  visit.show(
    el(
      part("present") === "1" ? ".column.taught.presenting" : ".column.taught",
      {},
      headingOf(visit.page === "homework" ? "Homework" : "Lesson", lesson.title),
      row(
        row(button("← Back", actions.back), reveal, button("Next →", actions.next)),
        menu,
        toggle("Present", "present"),
      ),
      el(
        ".step-parts",
        {},
        el(".column.step-words", {}, words, beneath?.node),
        el(".column.step-view", {}, beside?.node),
      ),
    ),
  );

  function onKey({ id, asked }) {
    lastKey = id;
    (actions[asked] ?? (() => change({})))();
  }
  const { title, paragraphs, question, answer } = step;
  const said = { title: `${number}. ${title}`, paragraphs, question, answer: isRevealed ? answer : "" };
  const data = { ...said, glossary: lesson.glossary, lastKey };
  await Promise.all([visit.mount(words, "mountStep", data, { on: { key: onKey } }), view?.draw(), task?.draw()]);
}

/** A title such as "Homework: week 3" is not announced twice. */
function headingOf(page, title) {
  return title.startsWith(page) ? heading(title, "") : heading(page, title);
}

function goTo(step) {
  change({ ...WITHIN_STEP, step });
}

/** The step's number, those of the path that is being followed, and the controls for both. */
function pickStep({ paths, steps }) {
  const lengths = Object.keys(paths);
  const path = chosen("path", lengths, lengths.at(-1));
  const numbers = paths[path] ?? steps.map((_, index) => index + 1);
  const number = numbers.find((each) => each >= numberAt("step")) ?? numbers[0];
  const titles = numbers.map((each) => [each, `${each}. ${steps[each - 1].title}`]);
  const listing = list("Step", "step", titles, number, WITHIN_STEP);
  listing.classList.add("wide");
  const minutes = lengths.map((length) => [length, `${length} min`]);
  return { number, numbers, controls: [lengths.length > 0 && inARow("Length", "path", minutes, path), listing] };
}

/** One that cannot be taken here is null. */
function actionsAt(step, before, after) {
  const hasMore = part("reveal") !== "1" && (step.answer || step.views.reveal || step.task?.revealed);
  const reveal = hasMore ? () => change({ ...WITHIN_STEP, reveal: 1 }) : null;
  const next = after ? () => goTo(after) : null;
  return {
    back: before ? () => goTo(before) : null,
    reveal,
    next,
    onward: reveal ?? next,
    present: () => change({ present: part("present") === "1" ? null : 1 }),
  };
}

async function taskView(visit, { isWide, asked, revealed }) {
  const data = await visit.load((part("reveal") === "1" && revealed) || asked);
  const node = el("div");
  const more = { canGo: true, height: isWide ? HEIGHT : null };
  return { node, draw: () => visit.mount(node, "mountHomework", { ...data, ...more }, { on: { step: goTo } }) };
}
