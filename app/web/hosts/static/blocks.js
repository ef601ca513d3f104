// Drawing the blocks of `app/pages/blocks.py`, as `app/hosts/static/writing.py` has written them.

import { el } from "../../core/dom.js";
import { download } from "../../core/pictures.js";
import { drawChart } from "./chart.js";
import { button, drawChoice, drawSeveral, drawSwitch } from "./controls.js";
import { hrefOf } from "./hash-address.js";
import { drawScatters } from "./scatter.js";
import { drawTable, drawTitle, drawWords, needsEngine } from "./words.js";

const BYTE_ORDER_MARK = "\ufeff"; // Excel reads a CSV file as UTF-8 only after one.

const DRAWERS = {
  Title: drawTitle,
  Words: drawWords,
  NeedsEngine: needsEngine,
  Choice: drawChoice,
  Several: drawSeveral,
  Switch: drawSwitch,
  Table: async ({ table }, drawing) => drawTable(await drawing.files.restored(table)),
  Chart: drawChart,
  Scatters: drawScatters,
  Group: drawGroup,

  Button({ label, does, is_primary: isPrimary }, drawing) {
    return button(label, does && (() => drawing.follow(does)), isPrimary);
  },

  PageLink({ label, page, parts }) {
    return el("a.page-link", { href: hrefOf({ page, parts }) }, `${label} →`);
  },

  Redirect({ to }, drawing) {
    drawing.follow(to);
  },

  Download({ label, file_name: name, file }, drawing) {
    const mark = name.endsWith(".csv") ? BYTE_ORDER_MARK : "";
    return button(label, async () => download(name, new Blob([mark, await drawing.files.load(file)])));
  },

  async Component(block, drawing) {
    const payload = await drawing.files.eachRestored(block.payload);
    const slot = el(`.component.of-${block.name}`);
    drawing.whenShown(() => drawing.mount(slot, block, payload));
    return slot;
  },
};

/** Gives its node, once all that it needs has loaded. */
export async function drawBlock(block, drawing) {
  return DRAWERS[block.kind](block, drawing);
}

async function drawGroup({ look, blocks, label, name, widths, is_open: isOpen }, drawing) {
  const nodes = await drawing.nodesOf(blocks);
  if (look === "folded" || look === "popover") {
    return el("details.folded", { open: isOpen ? "" : null }, el("summary", {}, label), el(".column", {}, nodes));
  }
  const tracks = widths.map((width) => `minmax(0, ${width}fr)`).join(" ");
  const classes = [look === "sidebar" ? "column" : look, name].filter(Boolean).join(".");
  return el(`.${classes}`, { "--tracks": tracks || null }, nodes);
}
