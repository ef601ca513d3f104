// A slider with a Play button, for a component that has a few steps.

import { action, clamp, el, setText } from "./dom.js";

/** `show(step)` draws a step and returns its name. `moved(step)` is called unless it was a `seek`. */
export function scrubber({ label, last, milliseconds, show, moved }) {
  /** @type {number | undefined} */
  let timer;
  const name = el("output.scrubber-name");
  const slider = el("input", {
    type: "range",
    min: 0,
    max: last,
    value: 0,
    "aria-label": label,
    oninput: () => {
      pause();
      moveTo(slider.valueAsNumber);
    },
  });
  const button = action("Play", () => (timer ? pause() : play()));
  button.classList.add("scrubber-play");

  function go(step) {
    slider.valueAsNumber = clamp(step, 0, last);
    setText(name, show(slider.valueAsNumber));
    slider.setAttribute("aria-valuetext", name.textContent);
  }

  function moveTo(step) {
    go(step);
    moved(slider.valueAsNumber);
  }

  function play() {
    moveTo(slider.valueAsNumber === last ? 0 : slider.valueAsNumber + 1);
    setText(button, "Pause");
    timer = setInterval(
      () => (slider.valueAsNumber === last ? pause() : moveTo(slider.valueAsNumber + 1)),
      milliseconds,
    );
  }

  function pause() {
    clearInterval(timer);
    timer = undefined;
    setText(button, "Play");
  }

  go(0);
  return {
    node: el(".scrubber", {}, button, slider, name),
    seek: (step) => timer || go(step),
    close: pause,
  };
}
