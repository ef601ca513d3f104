// Reports a click on a Plotly point. Streamlit reports none while the lasso is the tool in hand.

export function mountClicks(_root, { selector }, host) {
  const report = ({ points }) => host.send("point", points[0].customdata);
  function listen(event) {
    const plot = event.target.closest?.(selector);
    plot?.removeListener("plotly_click", report);
    plot?.on("plotly_click", report);
  }
  document.addEventListener("pointerdown", listen, true);
  return { close: () => document.removeEventListener("pointerdown", listen, true) };
}
