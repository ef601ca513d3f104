// A line for each person across a whole text: where they speak, are spoken to, and are spoken of while absent.

import { clamp, el, setText } from "../core/dom.js";
import { drawLines } from "./lines.js";
import { dot, grouped, many, selectionIn, show } from "./selection.js";
import { drawMemory } from "./words.js";

const [HEIGHT, RISE] = [50, 29]; // Of a lane, and from its top to its line.
const TICK_ROOM = 30; // Pixels.
const STEPS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };
const DOINGS = [
  ["speaks", "Speaks"],
  ["to", "Is spoken to"],
  ["back", "Is spoken of while absent"],
];

export function mountTimeline(root, data, host) {
  const { people, lanes, labels, unit } = data;
  const selection = selectionIn(data, host);
  /** @type {[number, number]} */
  const chosen = [people.findIndex(({ name }) => name === selection.who), selection.part ?? labels.length];
  const isOpen = selection.how !== null && data.lines && chosen[0] >= 0 && chosen[1] < labels.length;
  const invitation = `Click a bar to read that ${unit}'s lines, or use the arrow keys and Enter. A bar's height goes with the square root of its count.`;
  const status = el("p.status.quiet", { role: "status" }, invitation);
  const cursor = el("rect.cursor", { width: 1, height: HEIGHT });
  let at = isOpen ? chosen : [0, 0];

  function point(row, column) {
    at = [clamp(row, 0, people.length - 1), clamp(column, 0, labels.length - 1)];
    const [speaks, to, back] = lanes[at[0]][at[1]];
    const counts = `speaks ${many(speaks, "line")}, is spoken to in ${grouped(to)}, and is spoken of ${many(back, "time")} while absent`;
    setText(status, `${labels[at[1]]}. ${people[at[0]].label} ${counts}.`);
    cursor.setAttribute("x", String(at[1]));
    svgs[at[0]].append(cursor);
  }

  const open = () => selection.select({ who: people[at[0]].name, part: at[1], how: "any" });
  const svgs = lanes.map((lane, row) => {
    const follow = (event) => {
      const { left, width } = event.currentTarget.getBoundingClientRect();
      point(row, Math.floor((labels.length * (event.clientX - left)) / width));
    };
    const onclick = (event) => {
      follow(event);
      open();
    };
    const sizes = { viewBox: `0 0 ${labels.length} ${HEIGHT}`, preserveAspectRatio: "none" };
    const ring = isOpen && row === chosen[0] && el("rect.chosen", { x: chosen[1], width: 1, height: HEIGHT });
    return el(
      "svg",
      { ...sizes, "aria-hidden": true, onpointermove: follow, onclick },
      drawLane(lane, data.most),
      ring,
    );
  });

  function onkeydown(event) {
    const step = STEPS[event.key];
    if (event.target !== event.currentTarget || !(step || event.key === "Enter")) return;
    event.preventDefault();
    if (step) point(at[0] + step[0], at[1] + step[1]);
    else open();
  }

  const rows = people.map((person, row) => {
    const onclick = () => selection.open({ view: "person", person: person.name });
    const name = el("button.name", { type: "button", onclick, title: `${person.name}'s page` }, dot(person));
    return el(".lane", { "--colour": person.colour }, name, svgs[row]);
  });
  const attributes = { tabindex: 0, role: "group", "aria-label": `The timeline. ${invitation}`, "data-key": "lanes" };
  const axis = el(".lane.axis.quiet", {}, el("span.unit", {}, unit), drawTicks(data.ticks, root.clientWidth));
  const key = [...DOINGS, ["here", "Is mentioned at all"]].map(([how, words]) => el("span", {}, el(`i.${how}`), words));
  const outer = el(
    ".whole",
    {},
    el("header.top", {}, el("h3", {}, `Where each person comes up, ${unit} by ${unit}`), el(".key.quiet", {}, key)),
    el(".lanes", { ...attributes, onkeydown, onfocus: () => point(at[0], at[1]) }, rows, axis),
    status,
    isOpen && drawOpened(data, selection, host, chosen),
  );
  return show(root, host, selection, outer);
}

/** Heights go with square roots, so that a few lines still show. */
function drawLane(lane, [mostAbove, mostBelow]) {
  const width = Math.min(0.74, 0.024 * lane.length);
  const paths = { here: "", to: "", speaks: "", back: "" };
  lane.forEach(([speaks, to, back, mentions], column) => {
    const bar = (from, length) => `M${column + (1 - width) / 2} ${from}h${width}v${length.toFixed(2)}h${-width}z`;
    const up = (RISE - 3) * Math.sqrt((speaks + to) / mostAbove);
    if (mentions || speaks) paths.here += `M${column} ${RISE - 1}h1v2h-1z`;
    if (to) paths.to += bar(RISE - 1, -up);
    if (speaks) paths.speaks += bar(RISE - 1, (-up * speaks) / (speaks + to));
    if (back) paths.back += bar(RISE + 1, (HEIGHT - RISE - 4) * Math.sqrt(back / mostBelow));
  });
  const line = el("rect.away", { y: RISE - 0.5, width: lane.length, height: 1 });
  return [line, Object.entries(paths).map(([name, d]) => el(`path.${name}`, { d }))];
}

function drawTicks(ticks, room) {
  const every = ticks.includes("") ? 1 : Math.ceil((TICK_ROOM * ticks.length) / Math.max(room - 160, 280));
  const placed = ticks.map((tick, column) => {
    const left = `${(100 * (column + 0.5)) / ticks.length}%`;
    return tick && column % every === 0 ? el("span.number", { "--left": left }, tick) : null;
  });
  return el(".ticks", {}, placed);
}

function drawOpened(data, selection, host, [row, column]) {
  const chips = DOINGS.map(([how, words], place) => {
    const isOn = selection.how === how;
    const onclick = () => selection.change({ how: isOn ? "any" : how, skip: null });
    const attributes = { type: "button", "aria-pressed": isOn, "data-key": how, onclick };
    return el("button.chip", attributes, words, el("b", {}, grouped(data.lanes[row][column][place])));
  });
  const heading = `${data.people[row].label} in ${data.labels[column]}`;
  const memory = data.memory[column];
  return el(
    ".opened.beside",
    {},
    drawLines(data, selection, host, heading, el(".chips", {}, chips)),
    memory && drawMemory(memory, data, host, selection.who),
  );
}
