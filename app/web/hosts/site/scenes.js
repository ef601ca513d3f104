// Who does each model think every mention refers to?

import { el } from "../../core/dom.js";
import { chosen, go, record } from "./address.js";
import { inARow, row } from "./controls.js";
import { needsEngine } from "./engine.js";
import { pickScene, placeAsked, recordPlace } from "./picker.js";
import { caption, heading } from "./words.js";

export async function scenesPage(visit) {
  const { models, firstModel, questions, show: filters } = visit.contents;
  const { scene, picker } = pickScene(visit.contents);
  const model = chosen("model", scene.models, firstModel);
  const show = chosen("show", Object.keys(filters));
  record({ model });
  const data = await visit.load(show === "quiz" ? scene.quiz : scene.answers);

  const labels = scene.models.map((name) => [name, models[name].label]);
  const filter = inARow("Show", "show", Object.entries(filters), show);
  filter.classList.add("last");
  const slot = el("div");
  visit.show(
    heading("Scenes", questions.Scenes),
    picker,
    row(inARow("Model", "model", labels, model), filter),
    caption(`${scene.about} ${models[model].label}: ${models[model].summary}`),
    slot,
    caption(needsEngine("Editing this scene, or writing your own,")),
  );
  if (show === "quiz") return visit.mount(slot, "mountQuiz", data);
  const on = { memory: (token) => go("memory", { scene: scene.id, model, token }) };
  await visit.mount(slot, "mountInspector", { ...data, model, show }, { ...placeAsked(), moved: recordPlace, on });
}
