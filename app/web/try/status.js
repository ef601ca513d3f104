// How Reader on this device is getting on, in a line.

import { action, el, fill, setText } from "../core/dom.js";

const FAILURES = {
  download: "Reader's download failed or was cut short. Check your connection.",
  start: "Reader could not start in this browser, which may be too old or short of memory.",
  reading: "Reader broke down on that text.",
};

const megabytes = (bytes) => Math.round(bytes / 1e6);

/** @param {import("./device.js").Device} device @param {AbortSignal} signal */
export function drawStatus(device, signal) {
  const node = el(".device");
  const bar = el("progress", { max: device.size || 1, "aria-label": "Reader's download" });
  const figure = el("span.number", { "aria-hidden": true });
  const words = el("span", { role: "status" });

  function update() {
    if (device.state === "loading") bar.value = device.loaded;
    else bar.removeAttribute("value");
    setText(figure, device.state === "loading" ? `${megabytes(device.loaded)} of ${megabytes(device.size)} MB` : "");
    if (node.dataset.state === device.state) return;
    node.dataset.state = device.state;
    fill(words, wordsFor(device));
  }

  device.addEventListener("change", update, { signal });
  update();
  return fill(node, words, figure, bar);
}

function wordsFor(device) {
  switch (device.state) {
    case "absent":
      return "This site was built without Reader, so it cannot read a text of your own. The full app can.";
    case "unserved":
      return [
        "To read a text of your own, this site needs serving. In its folder, run ",
        el("code", {}, "python3 -m http.server"),
        " and open localhost:8000.",
      ];
    case "idle":
      return `Reader runs on this device, after a download of ${megabytes(device.size)} MB.`;
    case "loading":
      return "Loading Reader";
    case "starting":
      return "Starting Reader";
    case "failed": {
      const { failure, cause } = device.problem;
      console.warn(cause);
      return [FAILURES[failure], " ", action("Try again", () => device.load())];
    }
    default:
      return [
        "A compressed copy of Reader runs on this device. Nothing you type leaves it.",
        !device.isKept && " This browser will not keep it for next time.",
      ];
  }
}
