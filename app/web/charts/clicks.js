// Reports a click on a Plotly point. Streamlit reports none while the lasso is the tool in hand.

export function mountClicks(_root, { selector }, host) {
  let onTop = null;
  const report = ({ points }) => host.send("point", onTop ?? points[0].customdata);
  function listen(event) {
    const plot = event.target.closest?.(selector);
    onTop = plot && largeMarkAt(plot, event);
    plot?.removeListener("plotly_click", report);
    plot?.on("plotly_click", report);
  }
  document.addEventListener("pointerdown", listen, true);
  return { close: () => document.removeEventListener("pointerdown", listen, true) };
}

/** Plotly takes the nearest centre, which in a crowd is one of the dots that a large mark hides. */
function largeMarkAt(plot, { clientX, clientY }) {
  const last = plot.data.at(-1);
  if (last.meta !== "large") return null;
  const index = [...plot.querySelectorAll(".scatterlayer .trace:last-child .point")].findLastIndex((mark) => {
    const { left, right, top, bottom } = mark.getBoundingClientRect();
    return left <= clientX && clientX <= right && top <= clientY && clientY <= bottom;
  });
  return last.customdata[index];
}
