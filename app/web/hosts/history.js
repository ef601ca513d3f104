// Streamlit adds to the browser's history several times for one click, and empties the address on the way to another
// page. With one entry for each thing that the reader does, Back returns to the view that they left.
// This stands in the page as it is, with no bundling.

if (!Object.hasOwn(history, "pushState")) {
  let acted = false;
  const note = (hasActed) => () => {
    acted = hasActed;
  };
  for (const kind of ["pointerdown", "keydown"]) window.addEventListener(kind, note(true), true);
  window.addEventListener("popstate", note(false));
  const push = history.pushState.bind(history);
  history.pushState = (...entry) => {
    if (acted) push(...entry);
    else history.replaceState(...entry);
    acted = false;
  };
}
