// One task of a homework, and handing in. It needs no server: the answers stay in the browser until they are saved.

import { action, counted, el, fill, frame, setText } from "../core/dom.js";
import { download } from "../core/pictures.js";
import { clearStorage, whenChangedElsewhere, whenCleared } from "../core/storage.js";
import { drawLink } from "./homework/link.js";
import { Sheet } from "./homework/sheet.js";
import { drawChoose, drawNumber } from "./homework/short.js";
import { drawWrite } from "./homework/write.js";

// Each takes the payload, the answer as { given, give(value, isWhole), noteTry, signal }, and the host.
const TASKS = { link: drawLink, choose: drawChoose, number: drawNumber, write: drawWrite };
const CLEARING = "Remove your name, all homework answers and any Playground work from this browser?";

export function mountHomework(root, data, host) {
  const { task, steps, height } = data;
  const sheet = new Sheet(data.file, data.earlierEditions);
  const closing = new AbortController();

  function draw() {
    const handing = drawHandingIn(sheet, data, host);
    const give = (value, isWhole) => {
      sheet.answer(task.number, value, isWhole);
      handing.update();
    };
    const heading = `Task ${task.number} of ${steps.length} · ${counted(task.points, "point")}`;
    const noteTry = (text, beatsTheModel) => sheet.noteTry(task.number, text, beatsTheModel);
    const answer = { given: sheet.read().answers[task.number], give, noteTry, signal: closing.signal };
    const body = TASKS[task.kind](data, answer, host);
    const outer = frame(height, el("h4.task-heading", {}, heading), body, handing.node);
    outer.classList.add("homework");
    fill(root, outer);
  }

  const listeners = [whenCleared(draw), whenChangedElsewhere((name) => name === sheet.storedAs && draw())];
  draw();
  return {
    close() {
      closing.abort();
      for (const stop of listeners) stop();
    },
  };
}

function drawHandingIn(sheet, { task, steps, longestName, canGo }, host) {
  const progress = el(".chips", { role: "group", "aria-label": "Your tasks" });
  const status = el("p.quiet", { role: "status" });
  const name = el("input", { type: "text", maxlength: longestName, autocomplete: "off", value: sheet.read().name });
  name.addEventListener("input", () => {
    sheet.rename(name.value);
    update();
  });

  function chip(step, place) {
    const isDone = sheet.read().whole.includes(place + 1);
    const attributes = {
      "aria-label": `Task ${place + 1}, in step ${step}: ${isDone ? "answered" : "to do"}`,
      "aria-current": place + 1 === task.number ? "step" : null,
      "data-done": isDone,
      disabled: canGo ? null : "",
    };
    return action(`${isDone ? "●" : "○"} ${place + 1}`, () => host.send("step", step), attributes);
  }

  const answered = () => `${sheet.read().whole.length} of ${steps.length} answered`;

  function say(text, isWarning = false) {
    setText(status, text);
    status.classList.toggle("caution", isWarning);
  }

  function update() {
    fill(progress, steps.map(chip));
    if (sheet.problem) say(`A reload will lose your answers, since ${sheet.problem}. Download them first.`, true);
    else say(`${answered()}, and kept in this browser. Nothing is handed in until you send your teacher the file.`);
  }

  function save() {
    if (!name.value.trim()) {
      say("Give your name first, so that your teacher knows whose answers these are.", true);
      name.focus();
      return;
    }
    const file = sheet.asFile();
    download(file.name, file);
    say(`Downloaded ${file.name}, with ${answered()}. Send it to your teacher.`);
  }

  update();
  const controls = el(
    ".bar",
    {},
    el("label.grows", {}, "Your name", name),
    el("button.action.play", { type: "button", onclick: save }, "Download my answers"),
    action("Clear this browser", () => confirm(CLEARING) && clearStorage()),
  );
  return { node: el(".handing-in", {}, progress, controls, status), update };
}
