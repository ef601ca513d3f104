// The unseen component, on every page, that ties a visitor's own work to Streamlit. It shows itself only to warn.

import { action, el, fill } from "../core/dom.js";
import { followServer, holdDownload } from "./held-downloads.js";
import { ownWork } from "./own-work.js";

const APP = '[data-testid="stApp"]';
const CONNECTION = "data-test-connection-state";
const SCRIPT = "data-test-script-state";
const BOX = ".st-key-box textarea";

const dismissed = new Set();

export async function mountKeeper(root, data, host) {
  const work = await ownWork();
  const app = /** @type {HTMLElement} */ (document.querySelector(APP));
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  let shown = null;

  function watchApp() {
    const isConnected = app.getAttribute(CONNECTION) === "CONNECTED";
    if (isConnected !== work.isConnected) work.connect(isConnected);
    if (!document.querySelector(BOX)) work.handOverDraft();
    draw();
  }

  function draw() {
    root.setAttribute("aria-busy", work.isStoring || (work.isBusy && work.isConnected));
    followServer({ isBusy: work.isBusy, isDrawing: app.getAttribute(SCRIPT) !== "notRunning" });
    const warning = warningsOf(work).find((each) => !dismissed.has(each));
    if (warning === shown) return;
    shown = warning;
    const dismiss = () => dismissed.add(warning) && draw();
    fill(root, warning && el(".keeper", { role: "alert", popover: "manual" }, warning, action("Dismiss", dismiss)));
    if (root.isConnected) root.firstChild?.showPopover();
  }

  function onInput({ target }) {
    if (target.matches(BOX)) work.type(target.value);
  }

  const observer = new MutationObserver(watchApp);
  observer.observe(app, { attributeFilter: [CONNECTION, SCRIPT] });
  addEventListener("input", onInput, options);
  // Labels must reach the server before whatever the click does.
  addEventListener("pointerdown", () => work.flush(), options);
  addEventListener("click", holdDownload, options);
  // A connection that died in a sleep is noticed only when something is sent.
  addEventListener("online", () => work.connect(work.isConnected), options);
  const stopDrawing = work.whenChanged(draw);
  work.hear(data, (message) => host.send("changes", message), Boolean(document.activeElement?.matches(BOX)));
  watchApp();
  return {
    close() {
      observer.disconnect();
      listening.abort();
      stopDrawing();
    },
  };
}

function warningsOf({ hasWork, problem, refusals, isConnected }) {
  const refused = [...refusals.values()].map(
    (why) =>
      `Work that this browser kept cannot be opened: ${why}. It is left as it was, under Other work in the Playground.`,
  );
  return [
    problem && `Your latest work is not kept in this browser, because ${problem}. Save your work before you leave.`,
    ...refused,
    hasWork && !problem && !isConnected && "The server cannot be reached. Your work is kept in this browser.",
  ].filter(Boolean);
}
