// A chart that the app draws with Altair, drawn from the same specification.

import { el } from "../../core/dom.js";
import { chartFooter } from "../../charts/saver.js";

const THEME = {
  font: "Source Sans, system-ui, sans-serif",
  background: "transparent",
  view: { stroke: null },
  axis: {
    labelColor: "currentColor",
    labelFontSize: 12,
    labelPadding: 8,
    titleColor: "currentColor",
    titleFontSize: 14,
    titleFontWeight: 400,
    titlePadding: 10,
    gridColor: "currentColor",
    gridOpacity: 0.12,
    domain: false,
    ticks: false,
  },
  legend: { labelColor: "currentColor", titleColor: "currentColor", labelFontSize: 13, titleFontSize: 13 },
  header: { labelColor: "currentColor", titleColor: "currentColor" },
  title: { color: "currentColor" },
};

/** Gives its node, and a function that draws it once that is on the page. It is enlarged by `zoom`. */
export function chart({ title, spec, name, guide }, zoom = 1) {
  const plot = el(".chart-plot");
  const parts = () => ({ layers: [...plot.querySelectorAll("svg")], title, guide });
  const node = el("figure.figure", {}, el("figcaption", {}, title), el(".chart-pane", { tabindex: 0 }, plot));
  node.append(chartFooter(node, `entityscope-${name}`, parts, guide));

  async function draw(visit) {
    await visit.load(visit.contents.libraries.vega);
    await visit.wait(document.fonts.ready);
    const width = () => Math.floor(plot.clientWidth / zoom) - 12;
    const fitted = { ...spec, width: width(), autosize: { type: "fit-x" } };
    // With `ast`, Vega evaluates no code, which the page forbids.
    const options = { renderer: "svg", actions: false, ast: true, config: THEME };
    const { view, finalize } = await visit.wait(window.vegaEmbed(plot.appendChild(el("div")), fitted, options));
    plot.style.setProperty("--zoom", zoom);
    const resized = new ResizeObserver(() => view.width(width()).runAsync());
    resized.observe(plot);
    visit.whenClosed(() => {
      resized.disconnect();
      finalize();
    });
  }
  return { node, draw };
}
