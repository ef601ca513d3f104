// Titles, words and tables.

import { el } from "../../core/dom.js";

const MARKS = /(\\.|\*\*(?:\\.|[^\\])+?\*\*|`[^`]+`)/;
const WORD_JOINER = /\u2060/g;

export function drawTitle({ name, question }) {
  return el("header.page-heading", {}, el("h1", {}, name), el("p", {}, question));
}

/**
 * Text with **bold** and `code`. What Python's `plain` has escaped is only ever text.
 * @param {string} text
 * @returns {(string | Element)[]}
 */
export function marked(text) {
  return text.split(MARKS).map((piece, place) => {
    if (place % 2 === 0) return piece.replace(WORD_JOINER, "");
    if (piece.startsWith("\\")) return piece.slice(1);
    return piece.startsWith("`") ? el("code", {}, piece.slice(1, -1)) : el("strong", {}, marked(piece.slice(2, -2)));
  });
}

export function drawWords({ text, look }) {
  if (look === "code") return el("pre", { tabindex: 0 }, text);
  if (look === "heading") return el("h2", {}, marked(text));
  const lines = text.split("\n");
  const items = lines.filter((line) => line.startsWith("- ")).map((line) => el("li", {}, marked(line.slice(2))));
  const prose = marked(lines.filter((line) => !line.startsWith("- ")).join(" "));
  const content = [prose, items.length > 0 && el("ul", {}, items)];
  if (look !== "text" && look !== "caption") return notice(look, content);
  return el(`${items.length ? "div" : "p"}${look === "caption" ? ".quiet" : ""}`, {}, content);
}

/** `look` is info, success, warning or error. */
export function notice(look, ...children) {
  return el(`.notice.${look}`, { role: "status" }, children);
}

export function needsEngine({ what, parts }, drawing) {
  const words = [
    `${what} needs the engine, which this site does not have. `,
    el("a", { href: "#/app" }, "How to get it"),
  ];
  const isAskedFor = parts.some((part) => drawing.address.current.parts[part]);
  if (!isAskedFor) return el("p.quiet", {}, words);
  const node = notice("info", "This link asks for more than is shown. ", words);
  node.style.order = "-1";
  return node;
}

export function drawTable({ columns, rows }) {
  const isNumeric = columns.map((_, column) => rows.some((cells) => typeof cells[column] === "number"));
  const cell = (tag, attributes) => (value, column) =>
    el(isNumeric[column] ? `${tag}.number` : tag, attributes, inWords(value));
  const head = el("tr", {}, columns.map(cell("th", { scope: "col" })));
  const body = rows.map((cells) => el("tr", {}, cells.map(cell("td", {}))));
  return el(".table", { tabindex: 0 }, el("table", {}, el("thead", {}, head), el("tbody", {}, body)));
}

function inWords(value) {
  return typeof value === "number" ? value.toLocaleString("en", { maximumFractionDigits: 4 }) : (value ?? "");
}
