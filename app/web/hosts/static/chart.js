// A chart that the app draws with Altair, drawn from the same specification.

import { chartFooter } from "../../charts/saver.js";
import { el } from "../../core/dom.js";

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

/** It is enlarged for the back of the room, if it asks to be and the screen has the space. */
export async function drawChart({ title, spec, library, name, guide, zoom: asked }, drawing) {
  const [whole] = await Promise.all([drawing.files.restored(spec), drawing.files.load(library), document.fonts.ready]);
  const isLarge = innerWidth >= 1800 && innerHeight >= 1000;
  const zoom = asked && innerWidth > 1000 ? asked * (isLarge ? 1.4 : 1) : 1;
  const plot = el(".chart-plot");
  const parts = () => ({ layers: [...plot.querySelectorAll("svg")], title, guide });
  const node = el("figure.figure", {}, el("figcaption", {}, title), el(".chart-pane", { tabindex: 0 }, plot));
  node.append(chartFooter(node, `entityscope-${name}`, parts, guide));

  drawing.whenShown(async () => {
    const width = () => Math.floor(plot.clientWidth / zoom) - 12;
    const fitted = { ...whole, width: width(), autosize: { type: "fit-x" } };
    // With `ast`, Vega evaluates no code, which the page forbids.
    const options = { renderer: "svg", actions: false, ast: true, config: THEME };
    const embed = Reflect.get(window, "vegaEmbed");
    const { view, finalize } = await drawing.wait(embed(plot.appendChild(el("div")), fitted, options));
    plot.style.setProperty("--zoom", String(zoom));
    const resized = new ResizeObserver(() => view.width(width()).runAsync());
    resized.observe(plot);
    drawing.whenClosed(() => {
      resized.disconnect();
      finalize();
    });
  });
  return node;
}
