// Projections side by side, with one selection across them all.

import { el } from "../../core/dom.js";
import { chartFooter } from "../../charts/saver.js";
import { part, record } from "./address.js";
import { selection } from "./selection.js";
import { caption, marked } from "./words.js";

const CONFIG = {
  responsive: true,
  displaylogo: false,
  modeBarButtons: [["lasso2d", "zoom2d", "pan2d", "resetScale2d"]],
};

/** Gives their node, and a function that draws them once that is on the page. */
export async function scatters(visit, files) {
  const [pictures] = await Promise.all([visit.loadAll(files), visit.load(visit.contents.libraries.plotly)]);
  const traces = await Promise.all(pictures.map((picture) => loadTraces(visit, picture)));
  const plots = pictures.map(() => el(".plot"));
  const panels = pictures.map((picture, index) => el("div", {}, plots[index], caption(marked(picture.caption))));
  const grid = el(".plots", { "--across": pictures.length === 4 ? 2 : Math.min(pictures.length, 3) }, panels);
  const parts = () => ({ layers: [...grid.querySelectorAll("svg.main-svg")], title: "", guide: pictures[0].key });
  const about = selection(visit, pictures, () => select([]));
  const node = el(
    ".column",
    {},
    grid,
    chartFooter(grid, "entityscope-projections", parts, pictures[0].key),
    about.node,
  );
  const known = new Set(traces.flat().flatMap((trace) => trace.customdata ?? []));

  /** One point goes in the address. A lasso holds too many. */
  function select(asked) {
    const ids = new Set(asked.filter((id) => known.has(id)));
    const lit = ({ customdata = [] }) => [...customdata.keys()].filter((index) => ids.has(customdata[index]));
    record({ point: ids.size === 1 ? [...ids][0] : null });
    plots.forEach((plot, index) => {
      const selectedpoints = traces[index].map((trace) => (ids.size ? lit(trace) : null));
      window.Plotly.update(plot, { selectedpoints }, { selections: [] });
    });
    return about.show([...ids].sort());
  }

  async function pick(ids) {
    await select(ids);
    about.node.scrollIntoView({ block: "nearest", behavior: "smooth" });
  }

  async function draw() {
    visit.whenClosed(() => plots.forEach((plot) => window.Plotly.purge(plot)));
    await visit.wait(document.fonts.ready);
    for (const [index, plot] of plots.entries()) {
      await visit.wait(window.Plotly.newPlot(plot, traces[index], themed(pictures[index].layout, plot), CONFIG));
      plot.on("plotly_click", ({ points }) => pick([points[0].customdata]));
      plot.on("plotly_selected", (event) => event?.lassoPoints && pick(event.points.map((each) => each.customdata)));
    }
    if (part("point")) await select([part("point")]);
  }
  return { node, draw };
}

/** Copies, since Plotly writes to what it is given. */
function loadTraces(visit, { traces }) {
  const whole = async ({ trace, named }) => structuredClone({ ...trace, ...(named && (await visit.load(named))) });
  return Promise.all(traces.map(whole));
}

function themed(layout, plot) {
  const { color, fontFamily } = getComputedStyle(plot);
  const isTouched = matchMedia("(pointer: coarse)").matches; // A finger on a picture must still scroll the page.
  return {
    ...structuredClone(layout),
    title: { ...layout.title, x: 0, xanchor: "left", font: { ...layout.title.font, weight: 700 } },
    font: { color, family: fontFamily },
    paper_bgcolor: "rgba(0, 0, 0, 0)",
    modebar: { bgcolor: "rgba(0, 0, 0, 0)", color: "#8a8f98", activecolor: color },
    hovermode: "closest",
    dragmode: isTouched ? false : layout.dragmode,
  };
}
