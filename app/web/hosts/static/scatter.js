// Projections side by side, with one selection across them all.

import { chartFooter } from "../../charts/saver.js";
import { el, fill } from "../../core/dom.js";
import { button } from "./controls.js";
import { drawWords, notice } from "./words.js";

export async function drawScatters({ panels: numbers, about, guide, library, config }, drawing) {
  const { files, address } = drawing;
  const panels = numbers.map((number) => drawing.block(number));
  const loading = Promise.all(panels.map(({ figure }) => files.restored(figure)));
  const [loaded] = await Promise.all([loading, files.load(library), document.fonts.ready]);
  const Plotly = Reflect.get(window, "Plotly");
  const pictures = [];
  const nodes = panels.map(({ title, caption }, place) => {
    if (!loaded[place]) return notice("info", `${title}: no point passes the filters.`);
    pictures.push({ plot: el(".plot"), ...structuredClone(loaded[place]) }); // Plotly writes to what it is given.
    return el("div", {}, pictures.at(-1).plot, drawWords({ text: caption, look: "caption" }));
  });
  const grid = el(".plots", { "--across": panels.length === 4 ? 2 : Math.min(panels.length, 3) }, nodes);
  const parts = () => ({ layers: [...grid.querySelectorAll("svg.main-svg")], title: "", guide });
  const beneath = el(".column.selection");
  const known = new Set(pictures.flatMap(({ data }) => data.flatMap((trace) => trace.customdata ?? [])));

  /** One point goes in the address. A lasso holds too many. */
  async function select(asked) {
    const ids = new Set(asked.filter((id) => known.has(id)));
    const lit = ({ customdata = [] }) => [...customdata.keys()].filter((index) => ids.has(customdata[index]));
    address.record({ point: ids.size === 1 ? [...ids][0] : null });
    for (const { plot, data } of pictures) {
      Plotly.update(plot, { selectedpoints: data.map((trace) => (ids.size ? lit(trace) : null)) }, { selections: [] });
    }
    const slot = el("div");
    fill(beneath, ids.size > 0 && [button("Clear the selection", () => select([])), slot]);
    if (!ids.size || about === null) return;
    const payload = await drawing.wait(files.eachRestored(drawing.block(about).payload));
    await drawing.mount(slot, drawing.block(about), { ...payload, selected: [...ids].sort() });
  }

  async function pick(ids) {
    await select(ids);
    beneath.scrollIntoView({ block: "nearest", behavior: "smooth" });
  }

  drawing.whenShown(async () => {
    drawing.whenClosed(() => pictures.map(({ plot }) => Plotly.purge(plot)));
    for (const { plot, data, layout } of pictures) {
      await drawing.wait(Plotly.newPlot(plot, data, themed(layout, plot), { ...config, responsive: true }));
      plot.on("plotly_click", ({ points }) => pick([points[0].customdata]));
      plot.on("plotly_selected", (event) => event?.lassoPoints && pick(event.points.map((each) => each.customdata)));
    }
    if (address.current.parts.point) await select([address.current.parts.point]);
  });
  return el(".column", {}, grid, chartFooter(grid, "entityscope-projections", parts, guide), beneath);
}

function themed(layout, plot) {
  const { color, fontFamily } = getComputedStyle(plot);
  const isTouched = matchMedia("(pointer: coarse)").matches; // A finger on a picture must still scroll the page.
  return {
    ...layout,
    title: { ...layout.title, x: 0, xanchor: "left", font: { ...layout.title.font, weight: 700 } },
    font: { color, family: fontFamily },
    paper_bgcolor: "rgba(0, 0, 0, 0)",
    modebar: { ...layout.modebar, bgcolor: "rgba(0, 0, 0, 0)", color: "#8a8f98", activecolor: color },
    hovermode: "closest",
    dragmode: isTouched ? false : layout.dragmode,
  };
}
