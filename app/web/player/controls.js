// The bar above the player.

import { action, dropdown, el, menu, setText } from "../core/dom.js";

const SPEEDS = [1, 4, 15, 60];
const ZOOMS = [1, 3, 10];

/** `extras` go at the end. */
export function drawControls(data, state, { toggle, step, jump, seek, set }, extras) {
  const button = (text, label, onclick) => action(text, onclick, { "aria-label": label, title: label });
  const play = el("button.action.play", { type: "button", title: "Space", onclick: toggle });
  const range = { type: "range", min: 0, max: data.steps.length - 1, "aria-label": "Position" };
  const scrubber = el("input.scrubber", { ...range, oninput: () => seek(Number(scrubber.value)) });
  const position = el("span.number.position");
  const speeds = SPEEDS.map((speed) => [speed, `${speed} a second`]);
  const zooms = ZOOMS.map((zoom) => [zoom, zoom > 1 ? `×${zoom}` : "off"]);
  const onchange = (event) => set({ raw: event.target.checked });
  const raw = el("input", { type: "checkbox", checked: state.raw ? "" : null, onchange });
  const node = el(
    ".bar",
    {},
    play,
    button("←", `Previous ${data.unit}`, () => step(-1)),
    button("→", `Next ${data.unit}`, () => step(1)),
    data.script.mentions.length > 0 && [
      button("⇤", "Previous mention", () => jump(-1)),
      button("⇥", "Next mention", () => jump(1)),
    ],
    scrubber,
    position,
    menu(speeds, state.speed, (speed) => set({ speed }), { "aria-label": "Speed" }),
    dropdown(
      "Numbers",
      el("label", {}, raw, "Show the raw vectors"),
      el(
        "label",
        {},
        el("span.grows", {}, "Magnify their change"),
        menu(zooms, state.zoom, (zoom) => set({ zoom })),
      ),
    ),
    extras,
  );
  return {
    node,
    update({ step, playing }) {
      scrubber.value = step;
      setText(play, playing ? "Pause" : "Play");
      setText(position, `${data.unit} ${data.firstStep + step}`);
    },
  };
}
