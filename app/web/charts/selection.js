// What is selected in a projection: characters with their neighbours, or mentions in their context.

import { counted, el, fill, menu } from "../core/dom.js";

export function mountSelection(root, { selected, spaces, mentions, canDownload }, host) {
  fill(root, spaces ? drawCharacters(selected, spaces) : drawMentions(selected, mentions, canDownload, host));
}

function drawCharacters(names, spaces) {
  const table = el(".selected");

  function show(name) {
    const having = spaces.filter(({ nearest }) => Object.hasOwn(nearest, name));
    const row = (rank) => having.map(({ nearest }) => el("td", {}, nearest[name][rank]));
    const heads = having.map(({ label }) => el("th", { scope: "col" }, label));
    const rows = (having[0]?.nearest[name] ?? []).map((_, rank) => el("tr", {}, row(rank)));
    fill(table, el("table", {}, el("thead", {}, el("tr", {}, heads)), el("tbody", {}, rows)));
  }

  const options = names.map((name) => [name, name]);
  const whom =
    names.length > 1 ? menu(options, names[0], show, { "aria-label": "Character" }) : el("strong", {}, names[0]);
  show(names[0]);
  return [el("p", {}, "Nearest to ", whom, " in each model's own space, by cosine:"), table];
}

function drawMentions(ids, mentions, canDownload, host) {
  const readable = ids.filter((id) => Object.hasOwn(mentions, id));
  const rows = readable.map((id) => {
    const { scene, speaker, before, words, after, means } = mentions[id];
    const onclick = () => host.send("open", { scene, mention: id });
    const line = el(
      "button",
      { type: "button", title: "Open its scene", onclick },
      before,
      el("mark", {}, words),
      after,
    );
    return el("tr", {}, el("td", {}, speaker), el("td", {}, line), el("td", {}, means));
  });
  const heads = ["Speaker", "Mention", "Right answer"].map((words) => el("th", { scope: "col" }, words));
  const table = el("table", {}, el("thead", {}, el("tr", {}, heads)), el("tbody", {}, rows));
  const unread = ids.length - readable.length;
  const remedy = canDownload ? "Download the corpus to read them" : "Their text is not on this site";
  return [
    el(
      "p",
      {},
      el("strong", {}, `${counted(ids.length, "mention")} selected.`),
      rows.length > 0 && " Click a line to open its scene.",
    ),
    unread > 0 && el("p.quiet", {}, `From the show: ${unread}. ${remedy}.`),
    rows.length > 0 && el(".selected", {}, table),
  ];
}
