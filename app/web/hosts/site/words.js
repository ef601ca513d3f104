// Headings, captions and tables.

import { el } from "../../core/dom.js";

export function heading(title, question) {
  return el("header.page-heading", {}, el("h1", {}, title), el("p", {}, question));
}

/** For our own words only, which may have **bold** and `code`. */
export function marked(text) {
  return text.split(/(\*\*.+?\*\*|`.+?`)/).map((piece) => {
    if (piece.startsWith("**")) return el("strong", {}, piece.slice(2, -2));
    return piece.startsWith("`") ? el("code", {}, piece.slice(1, -1)) : piece;
  });
}

export function caption(...children) {
  return el("p.quiet", {}, children);
}

export function notice(...children) {
  return el("p.notice", { role: "status" }, children);
}

export function folded(summary, ...children) {
  return el("details.folded", {}, el("summary", {}, summary), el(".column", {}, children));
}

export function table({ columns, rows }) {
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
