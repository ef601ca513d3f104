// Space and the arrows belong to the player, unless the reader is in the middle of using something that needs them.
//
// A control keeps the focus after a click, but is then done with. One that was reached by Tab is still in use, as is
// a list that is open, and a field from the click in it until Enter.

const FIELD = "textarea, [contenteditable], input:not([type=checkbox], [type=radio], [type=range], [role=combobox])";
const CONTROL = "a, button, canvas, input, select, summary, textarea, [role]:not([role=group], [role=main])";
const OPEN_LIST = "[role=combobox][aria-expanded=true], [role=option], [role=listbox]";

/** Kept here, since the component is replaced while a control is in use. */
let inUse = false;

/**
 * Without `everywhere`, the arrows are taken only within the component. Without `step`, they are never taken.
 * @param {Element} outer
 * @param {HTMLElement} home Is given the focus.
 * @param {boolean} everywhere
 * @param {{ toggle: () => void, step?: (by: number) => void, jump?: (by: number) => void }} commands
 * @returns {() => void} Stops it.
 */
export function takeKeys(outer, home, everywhere, { toggle, step, jump }) {
  function onKey(event) {
    const path = event.composedPath();
    const [target] = path;
    if (event.key === "Tab") inUse = true;
    else if (target.matches("input") && target.matches(FIELD) && event.key === "Enter") inUse = false;
    else if (target.matches(FIELD) && /^\S$/.test(event.key)) inUse = true;
    const by = { ArrowRight: 1, ArrowLeft: -1 }[event.key];
    if ((by ? !step : event.key !== " ") || event.ctrlKey || event.metaKey || event.altKey) return;
    const isOurs = path.includes(outer);
    const onlyNeedsSpace = isOurs && !target.matches("input, select");
    const isBusy = target.matches(OPEN_LIST) || (inUse && target.matches(CONTROL) && !(by && onlyNeedsSpace));
    if (isBusy || (by && !isOurs && !everywhere)) return;
    event.preventDefault();
    event.stopPropagation();
    if (!inUse && (isOurs || everywhere)) home.focus({ preventScroll: true, focusVisible: false });
    if (!by) toggle();
    else if (event.shiftKey) jump?.(by);
    else step?.(by);
  }

  function onPointer(event) {
    inUse = event.composedPath()[0].matches(FIELD);
  }

  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  window.addEventListener("keydown", onKey, options);
  window.addEventListener("pointerdown", onPointer, options);
  return () => listening.abort();
}

/** Space presses the Play button of a scrubber. Gives what its component returns. */
export function withSpaceToPlay({ node, seek, close }) {
  const release = takeKeys(node, node, false, { toggle: () => node.querySelector(".scrubber-play").click() });
  return {
    seek,
    close() {
      release();
      close();
    },
  };
}
