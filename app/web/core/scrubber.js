// A slider with a Play button, for a view that has a few steps. The server hears only where it comes to rest.

import { action, clamp, el, setText } from "./dom.js";

/** `show(step)` draws a step and returns its name. `rest(step)` is called when the reader or the playing stops. */
export function scrubber({ label, last, milliseconds, show, rest }) {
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
      go(slider.valueAsNumber);
    },
    onchange: () => rest(slider.valueAsNumber),
  });
  const button = action("Play", () => (timer ? stop() : play()));
  button.classList.add("scrubber-play");

  function go(step) {
    slider.valueAsNumber = clamp(step, 0, last);
    setText(name, show(slider.valueAsNumber));
    slider.setAttribute("aria-valuetext", name.textContent);
  }

  function play() {
    go(slider.valueAsNumber === last ? 0 : slider.valueAsNumber + 1);
    setText(button, "Pause");
    timer = setInterval(() => (slider.valueAsNumber === last ? stop() : go(slider.valueAsNumber + 1)), milliseconds);
  }

  function pause() {
    clearInterval(timer);
    timer = undefined;
    setText(button, "Play");
  }

  function stop() {
    pause();
    rest(slider.valueAsNumber);
  }

  go(0);
  return {
    node: el(".scrubber", {}, button, slider, name),
    seek: (step) => timer || go(step),
    close: pause,
  };
}
