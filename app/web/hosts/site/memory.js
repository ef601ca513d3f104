// What does a model's memory do as the scene goes by, and what happens without it?

import { el } from "../../core/dom.js";
import { chosen, part, record } from "./address.js";
import { inARow, list, row, toggle } from "./controls.js";
import { needsEngine } from "./engine.js";
import { PLACE, pickScene, placeAsked, recordPlace } from "./picker.js";
import { caption, heading, notice } from "./words.js";

export async function memoryPage(visit) {
  const { models, firstModel, questions, playerKeys } = visit.contents;
  const { scene, picker } = pickScene(visit.contents);
  const labelled = (names) => names.map((name) => [name, models[name].label]);
  const remembering = Object.keys(scene.memories);
  const leftOut = scene.models.find(
    (name) => name === part("model") && models[name].hasMemory && !scene.memories[name],
  );
  const model = chosen("model", remembering, firstModel);
  const others = scene.together ? remembering.filter((name) => name !== model) : [];
  const beside = part("together") === "1" && chosen("beside", others, firstModel);
  const windows = windowsOf(scene, visit.contents.window);
  record({ model });

  const file = (beside ? scene.together : scene.memories[model])[windows.chosen];
  const data = await loadPlayer(visit, file, beside ? [model, beside] : [model], part("frozen") === "1");
  const slot = el("div");
  visit.show(
    heading("Memory", questions.Memory),
    picker,
    row(
      inARow("Model", "model", labelled(remembering), model),
      others.length > 0 && toggle("Side by side", "together"),
      beside ? list("Beside", "beside", labelled(others), beside) : null,
      toggle("Freeze the memory", "frozen"),
      windows.options.length > 1 && list("Part of the scene", "window", windows.options, windows.chosen, PLACE),
    ),
    leftOut && notice(needsEngine(`${models[leftOut].label}'s memory for this scene`)),
    part("experiment") || part("pin") ? notice(needsEngine("This link's experiment or pin")) : null,
    slot,
    caption(`${playerKeys} ${scene.about}`),
    caption(needsEngine("Any other experiment, such as wiping a slot,")),
  );
  await visit.mount(slot, "mountPlayer", data, { ...placeAsked(), subject: scene.id, moved: recordPlace });
}

function windowsOf({ tokens }, length) {
  const options = Array.from({ length: Math.ceil(tokens / length) }, (_, index) => {
    const [first, last] = [index * length, Math.min((index + 1) * length, tokens) - 1];
    return [String(index), `Tokens ${first.toLocaleString("en")} to ${last.toLocaleString("en")}`];
  });
  const linked = String(Math.floor(placeAsked().token / length));
  return { options, chosen: chosen("window", Object.keys(options), linked) };
}

/** The player's payload with only the runs that are wanted. A model's are its untouched run and its frozen one. */
async function loadPlayer(visit, file, names, isFrozen) {
  const player = await visit.load(file);
  const runs = await visit.loadAll(names.flatMap((name) => player.runs[name].slice(0, isFrozen ? 2 : 1)));
  const placed = (run, index) => ({
    ...run,
    title: isFrozen ? run.title : run.label,
    against: run.against === null ? null : index - 1,
  });
  return { ...player, runs: runs.map(placed) };
}
