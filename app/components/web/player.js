// The memory player. Everything it needs is in `data`, so stepping never leaves the browser.

import { counted, el, reveal, setText } from "./dom.js";
import { drawPanel, unpackRun } from "./panel.js";
import { drawScript, verdict } from "./script.js";

const SPEEDS = [1, 4, 15, 60];
const ZOOMS = [1, 3, 10];

export async function mountPlayer(root, data, host) {
  const { script, steps } = data;
  const runs = await Promise.all(data.runs.map((run) => unpackRun(run, steps.length)));
  const stepOf = (token) =>
    Math.max(
      steps.findLastIndex(([start]) => start <= token),
      0,
    );
  const stops = script.mentions.map((mention) => stepOf(mention.end - 1));
  const drawn = drawScript(
    script,
    (index) => seek(stops[index]),
    (token) => seek(stepOf(token)),
  );
  const panels = runs.map((run) => drawPanel(run, script, seek));
  const state = { step: 0, speed: data.speed, zoom: 1, frame: null };

  const button = (text, label, onclick) =>
    el("button.action", { type: "button", "aria-label": label, title: label, onclick }, text);
  const menu = (label, key, values, name) =>
    el(
      "label",
      {},
      label,
      el(
        "select",
        {
          onchange: (event) => {
            state[key] = Number(event.target.value);
            show(state.step);
          },
        },
        values.map((value) => el("option", { value, selected: value === state[key] ? "" : null }, name(value))),
      ),
    );
  const playButton = el("button.action.play", { type: "button", onclick: toggle }, "Play");
  const scrubber = el("input", {
    type: "range",
    min: 0,
    max: steps.length - 1,
    "aria-label": "Position",
    oninput: () => seek(Number(scrubber.value)),
  });
  const position = el("span.number.position");
  const controls = el(
    ".bar",
    {},
    playButton,
    button("←", `Previous ${data.unit}`, () => seek(state.step - 1)),
    button("→", `Next ${data.unit}`, () => seek(state.step + 1)),
    stops.length > 0 && [button("⇤", "Previous mention", () => jump(-1)), button("⇥", "Next mention", () => jump(1))],
    scrubber,
    position,
    menu("Speed", "speed", SPEEDS, (speed) => `${speed} a second`),
    !runs[0].story && menu("Magnify change", "zoom", ZOOMS, (zoom) => (zoom > 1 ? `×${zoom}` : "off")),
    data.action &&
      el(
        "button.action",
        { type: "button", onclick: () => host.send("cursor", script.offset + steps[state.step][0]) },
        data.action,
      ),
  );

  function show(step) {
    const mark = (on) => drawn.tokens.slice(...steps[state.step]).forEach((token) => token.classList.toggle("now", on));
    mark(false);
    state.step = Math.min(Math.max(step, 0), steps.length - 1);
    const first = drawn.tokens[steps[state.step][0]];
    reveal(drawn.pane, first);
    mark(true);
    scrubber.value = state.step;
    setText(position, `${data.unit} ${data.firstStep + state.step}`);
    panels.forEach((panel) => panel.update(state.step, state.zoom));
  }

  function seek(step) {
    cancelAnimationFrame(state.frame);
    state.frame = null;
    setText(playButton, "Play");
    show(step);
    host.moved(script.offset + steps[state.step][0]);
  }

  function jump(by) {
    seek(
      (by > 0 ? stops.find((stop) => stop > state.step) : stops.findLast((stop) => stop < state.step)) ?? state.step,
    );
  }

  function toggle() {
    if (state.frame !== null) return seek(state.step);
    if (state.step === steps.length - 1) show(0);
    let [last, owed] = [performance.now(), 0];
    setText(playButton, "Pause");
    state.frame = requestAnimationFrame(function tick(now) {
      owed += (Math.min(Math.max(now - last, 0), 250) * state.speed) / 1000;
      last = now;
      if (owed >= 1) show(state.step + Math.floor(owed));
      owed %= 1;
      if (state.step === steps.length - 1) seek(state.step);
      else state.frame = requestAnimationFrame(tick);
    });
  }

  function onKey(event) {
    const target = event.composedPath()[0];
    const ours = event.composedPath().includes(root);
    if (event.ctrlKey || event.metaKey || event.altKey || target.matches("select")) return;
    if (!ours && (!data.takesKeys || target.matches("input, textarea, button, a, canvas, summary, [role]"))) return;
    const by = { ArrowRight: 1, ArrowLeft: -1 }[event.key];
    if (by) event.shiftKey ? jump(by) : seek(state.step + by);
    else if (event.key === " " && !target.matches("button")) toggle();
    else return;
    event.preventDefault();
  }

  const flips = data.answers.map((answers) =>
    markAnswers(script, drawn, answers, data.answers.length > 1, (index) => seek(stops[index])),
  );
  const stage = el(
    panels.length > 1 ? ".player.several" : ".player",
    {},
    drawn.pane,
    el(
      ".panels",
      {},
      panels.map((panel) => panel.node),
    ),
  );
  root.replaceChildren(controls, ...flips.filter(Boolean), stage);
  document.addEventListener("keydown", onKey);
  show(stepOf(data.opening));
  const resized = new ResizeObserver(() => show(state.step));
  resized.observe(drawn.pane);
  return {
    seek: (token) => seek(stepOf(token - script.offset)),
    close() {
      cancelAnimationFrame(state.frame);
      document.removeEventListener("keydown", onKey);
      resized.disconnect();
    },
  };
}

/** Writes one model's answers under the mentions and, where there was an experiment, returns a list of those that flipped. */
function markAnswers(script, drawn, { label, before, after }, named, goTo) {
  const answer = ({ name, correct }) => [script.people[name].label, verdict(correct)];
  const chips = [];
  drawn.mentions.forEach(({ button, tag }, index) => {
    const flipped = after !== null && after[index].name !== before[index].name;
    const text = () => [answer(before[index]), flipped && [" → ", answer(after[index])]];
    tag.append(el("span.answer", {}, named && `${label[0]}: `, text()));
    button.style.setProperty("--colour", script.people[before[index].name].colour);
    if (!flipped) return;
    button.classList.add("flipped");
    chips.push(
      el(
        "button.action",
        { type: "button", onclick: () => goTo(index) },
        `“${script.mentions[index].mention}” `,
        text(),
      ),
    );
  });
  return (
    after &&
    el(
      ".chips.flips",
      {},
      el("strong", {}, `${label}: ${chips.length} of ${counted(before.length, "prediction")} changed.`),
      chips,
    )
  );
}
