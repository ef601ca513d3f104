// A link to what is on view, to copy, or to scan from the back of a room.

import { encode } from "uqr";
import { action, el, fill, setText } from "../core/dom.js";

const LONGEST_CODE = 1_000; // Characters. A code holds three times as many, but no phone would read it off a wall.
const ONLY_HERE = /^file:|^https?:\/\/(localhost|127\.0\.0\.1|\[::1\])[:/]/;

/** `link` gives the address at the time of a click. */
export function drawShare(link) {
  const dialog = el("dialog.share", { "aria-label": "A link to this text" });
  dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());

  function open() {
    const address = link();
    const field = el("input", {
      readonly: "",
      value: address,
      "aria-label": "The link",
      onfocus: () => field.select(),
    });
    const copy = action("Copy", async () => {
      field.select();
      await navigator.clipboard?.writeText(address).then(() => setText(copy, "Copied"), console.warn);
    });
    const tooLong = el(
      "p",
      {},
      "This text is too long for a QR code that can be scanned. The link still holds it all.",
    );
    fill(
      dialog,
      el(
        ".shared",
        {},
        address.length <= LONGEST_CODE ? drawCode(address) : tooLong,
        el(
          ".bar",
          {},
          field,
          copy,
          action("Close", () => dialog.close(), { autofocus: "" }),
        ),
        el("p.quiet", {}, "The link holds the text, so whoever has the link can read it."),
        ONLY_HERE.test(address) && el("p.quiet", {}, "This address works only on this computer."),
      ),
    );
    dialog.showModal();
  }
  return [action("Share", open, { title: "A link and a QR code" }), dialog];
}

/** Black on white in any theme, as scanners expect. */
export function drawCode(text) {
  const { size, data } = encode(text, { border: 4 });
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
  return el(
    "svg.code",
    { viewBox: `0 0 ${size} ${size}`, role: "img", "aria-label": "The link as a QR code" },
    el("rect", { width: size, height: size, fill: "#fff" }),
    el("path", { d: squares.join(""), fill: "#000", "shape-rendering": "crispEdges" }),
  );
}
