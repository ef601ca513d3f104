// Labelling by keyboard. A key changes the batch at once, the picture follows in the next frame, and the server later.

import { el, fill, fixed, menu, percent, setText } from "../core/dom.js";
import { Batch, ORDERS } from "./labelling/batch.js";
import { commandsFor } from "./labelling/commands.js";
import { drawContext } from "./labelling/context.js";
import { drawPrompt } from "./labelling/prompt.js";
import { isOpen } from "./labelling/rows.js";
import { ownWork } from "./own-work.js";

const TAKES_ALL_KEYS = "input:not([type=radio], [type=checkbox]), textarea, select, [role=option], [role=listbox]";
const CONTROL = "a, button, input, summary, [role=button]:not(.mention)";

export async function mountLabeller(root, data) {
  const batch = new Batch(data, await ownWork());
  if (batch.isEmpty) {
    fill(root, el("p", {}, "No mention was found. Under Try the models, you can add some."));
    return {};
  }
  const commands = commandsFor(batch, ask);
  const context = drawContext((place) => run(() => goTo(place)));
  const [tally, title] = [el("span.tally.number"), el("span.quiet.grows")];
  const bar = el("progress", { "aria-label": "Mentions checked" });
  const [standing, asking, said] = [el("div"), el("div"), el("p.said", { role: "status" })];
  const orders = menu(ORDERS, batch.orderName, (name) => run(() => batch.orderBy(name)), { "aria-label": "Order" });
  const labeller = el(
    ".labeller",
    { tabindex: -1 },
    el(".bar", {}, orders, bar, tally, title),
    el(".inspector", {}, context.node, el(".detail", {}, standing, asking, said)),
    el(".keys", { role: "group", "aria-label": "Keys" }, commands.filter(({ shown }) => shown).map(drawKey)),
  );
  /** @type {ReturnType<typeof drawPrompt> | null} */
  let prompt = null;
  /** @type {number | null} */
  let frame = null;
  let isTabbing = false;

  function goTo(place) {
    batch.place = place;
  }

  function run(act) {
    prompt = null;
    labeller.focus({ preventScroll: true });
    fill(asking);
    setText(said, act() ?? "");
    frame ??= requestAnimationFrame(draw);
  }

  function ask(request) {
    prompt = drawPrompt(request, (names) => run(() => names && request.take(names)));
    fill(asking, prompt.node);
    prompt.field.focus({ preventScroll: true });
    prompt.field.select();
  }

  function draw() {
    frame = null;
    const { scene } = batch.place;
    const { checked, total } = batch.progress;
    Object.assign(bar, { max: Math.max(total, 1), value: checked });
    setText(tally, checked === total ? `All ${total} checked.` : `${checked} of ${total} checked`);
    setText(title, `Scene ${scene.index + 1} of ${data.sceneCount}${scene.title && `: ${scene.title}`}`);
    context.show(batch.place);
    fill(standing, drawStanding(batch.place, data.model), !prompt && drawChoices(batch.place, press));
  }

  function commandOf(key) {
    return commands.find(({ keys }) => keys.includes(key));
  }

  function press(key) {
    run(() => commandOf(key)?.run(key));
  }

  function drawKey({ keys, shown = "", label = "" }) {
    return el("button", { type: "button", onclick: () => press(keys[0]) }, el("kbd", {}, shown), label);
  }

  /** Keys work from anywhere, but for those of a control that Tab has reached. One that was clicked is done with. */
  function onKey(event) {
    const [target] = event.composedPath();
    const key = keyOf(event);
    const command = commandOf(key);
    isTabbing ||= key === "tab";
    const isTheControls = isTabbing && target.matches(CONTROL) && /^(enter| |arrow.*)$/.test(key);
    if (!command || prompt || isTheControls || target.matches(TAKES_ALL_KEYS)) return;
    event.preventDefault();
    event.stopPropagation();
    if (command.repeats || !event.repeat) press(key); // A key that is held down must not accept what nobody has read.
  }

  function leavePrompt({ relatedTarget }) {
    if (!prompt || !relatedTarget || prompt.node.contains(relatedTarget)) return;
    prompt = null;
    fill(asking);
    frame ??= requestAnimationFrame(draw);
  }

  function onPointer() {
    isTabbing = false;
  }

  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  addEventListener("keydown", onKey, options);
  addEventListener("pointerdown", onPointer, options);
  asking.addEventListener("focusout", leavePrompt);
  fill(root, labeller);
  labeller.focus({ preventScroll: true });
  draw();
  return {
    close() {
      listening.abort();
      cancelAnimationFrame(frame ?? 0);
    },
  };
}

/** Of the shortcuts with Ctrl or ⌘, only undo and redo are ours. */
function keyOf({ key = "", ctrlKey, metaKey, altKey, shiftKey }) {
  const name = key.toLowerCase();
  if (name === "z" && shiftKey && (ctrlKey || metaKey)) return "y";
  return altKey || ((ctrlKey || metaKey) && name !== "z" && name !== "y") ? "" : name;
}

function drawPeople(scene, names) {
  return names.map((name, place) => [
    place > 0 && " + ",
    el("span.person", { "--colour": scene.lookOf(name).colour }, name),
  ]);
}

function drawStanding({ scene, row: index }, model) {
  const row = scene.rows[index];
  const { certainty, candidates } = scene.guessAt(index);
  const isCalibrated = candidates.some(([, chance]) => chance !== null);
  const sureness = isCalibrated ? `at ${percent(certainty)}` : `by a lead of ${fixed(certainty)}`;
  const standing = {
    proposed: `Not checked. ${model} proposes ${row.names.length > 1 ? "several people" : `this, ${sureness}`}.`,
    moved: "Not checked. This follows from a change of yours.",
    checked: "Checked: this is your answer.",
    removed: "Give it an answer to make it one again.",
  }[row.state];
  const meaning = row.state === "removed" ? "not a mention" : [drawPeople(scene, row.names), isOpen(row) ? "?" : " ✓"];
  return [el("h3", {}, `“${scene.wordsAt(index)}” is `, meaning), el("p.quiet", {}, standing)];
}

function drawChoices({ scene, row }, press) {
  const drawChoice = ({ names, chance }, place) => {
    const key = `${place + 1}`;
    const figure = typeof chance === "number" && el("span.quiet.number", {}, percent(chance));
    const attributes = { type: "button", tabindex: -1, onclick: () => press(key) };
    return el("li", {}, el("button", attributes, el("kbd", {}, key), el("span", {}, drawPeople(scene, names)), figure));
  };
  return el("ol.choices", {}, scene.choicesAt(row).map(drawChoice));
}
