// What does a memory look like when it does all the work?

import { el } from "../../core/dom.js";
import { chosen, numberAt, part, record } from "./address.js";
import { inARow, list, row, toggle } from "./controls.js";
import { needsEngine } from "./engine.js";
import { showLearning } from "./scrubbed.js";
import { caption, folded, heading, marked, table } from "./words.js";

export async function storiesPage(visit) {
  const { views, tasks, about, results } = await visit.load(visit.contents.stories);
  const view = chosen("view", Object.keys(views));
  const isLearning = view === "learning";
  const offered = tasks.filter((task) => !isLearning || task.questions[0].learning);
  const task = offered.find(({ number }) => number === part("task")) ?? offered[0];
  const texts = task.questions.map(({ text }) => text);
  const question = task.questions[texts.indexOf(chosen("question", texts, task.lastQuestion))];
  const run = part("frozen") === "1" ? "frozen" : "untouched";
  const data = await visit.load(question[isLearning ? "learning" : run]);

  const taskOptions = offered.map(({ number, label }) => [number, label]);
  const questionOptions = texts.map((text) => [text, text]);
  const slot = el("div");
  visit.show(
    row(heading("Stories", visit.contents.questions.Stories), inARow("View", "view", Object.entries(views), view)),
    row(
      list("bAbI task", "task", taskOptions, task.number, { question: null, token: null, snapshot: null }),
      list("Question", "question", questionOptions, question.text, { token: null }),
      !isLearning && toggle("Freeze the memory", "frozen"),
    ),
    slot,
    caption(marked(about[view])),
    !isLearning && table(task.answers[run]),
    caption(needsEngine("Editing the story, asking your own question or wiping a slot")),
    folded(
      `Test error on all ${tasks.length} tasks`,
      el("p", {}, marked(results.summary)),
      table(results.table),
      caption(results.about),
    ),
  );
  if (isLearning) return showLearning(visit, slot, data);
  const moved = (token) => record({ token });
  await visit.mount(slot, "mountPlayer", data, { subject: `task ${task.number}`, token: numberAt("token"), moved });
}
