// The exported page: the inspector above the player, with no server behind them.

import { el, fill, menu } from "../core/dom.js";
import { mountInspector } from "../script/inspector.js";
import { mountPlayer } from "../player/player.js";

const { about, inspector, players } = JSON.parse(document.getElementById("data").textContent);
const starts = players.map(({ script }) => script.offset);
const answers = el("div");
const stage = el("div");
const host = { moved() {}, send: (_name, token) => watch(token) };
let player = null;

async function watch(token) {
  await showPart(starts.findLastIndex((start) => start <= token));
  player.seek(token);
  stage.scrollIntoView();
}

async function showPart(part) {
  const previous = player?.close();
  parts.selectedIndex = part;
  player = await mountPlayer(stage, players[part], { ...host, previous });
}

function showModel(model) {
  mountInspector(answers, { ...inspector, model, watch: players.length > 0 }, host);
}

const modelOptions = inspector.models.map(({ name, label }) => [name, label]);
const partOptions = starts.map((start, part) => [part, `From token ${start}`]);
const models = menu(modelOptions, inspector.model, showModel, { "aria-label": "Model" });
const parts = menu(partOptions, 0, showPart, { "aria-label": "Part of the scene" });
document.title = `${inspector.script.title} - Entityscope`;
fill(
  document.querySelector("main"),
  el("h1", {}, inspector.script.title),
  el("p.about", {}, about),
  el(
    ".bar",
    {},
    models,
    el("span.quiet", {}, "Who does each model think every mention refers to? Made with Entityscope."),
  ),
  answers,
  players.length > 0 && el("h2", {}, "The memory, token by token ", players.length > 1 && parts),
  stage,
);
showModel(inspector.model);
if (players.length) await showPart(0);
