// The server makes a download, so a click on one waits until the server has all the work and has drawn the page anew.

const BUTTON = '[data-testid="stDownloadButton"] button';
const HELD = "data-held";
const DRAWING_MS = 200;

/** These outlast the keeper, which is replaced whenever the server says something new. */
let isBehind = false;
/** @type {string | null} */
let heldLabel = null;

/** A listener for clicks, which must come before Streamlit's. */
export function holdDownload(event) {
  const button = event.target.closest?.(BUTTON);
  if (!button || !isBehind) return;
  event.stopPropagation();
  button.toggleAttribute(HELD, true);
  heldLabel = button.textContent;
}

export function followServer({ isBusy, isDrawing }) {
  isBehind = isBusy || (isBehind && isDrawing);
  if (!isBehind && heldLabel !== null) setTimeout(release, DRAWING_MS);
}

/** A new session has new buttons, so the one that was clicked is found by its label. */
function release() {
  if (isBehind || heldLabel === null) return;
  const all = /** @type {NodeListOf<HTMLButtonElement>} */ (document.querySelectorAll(BUTTON));
  const buttons = [...all].filter((button) => button.textContent === heldLabel);
  const button = buttons.find((each) => each.hasAttribute(HELD)) ?? buttons[0];
  heldLabel = null;
  for (const each of document.querySelectorAll(`[${HELD}]`)) each.removeAttribute(HELD);
  button?.click();
}
