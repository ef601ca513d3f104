// The exported page: the inspector above the player, with no server behind them.

import { el } from "./dom.js";
import { mountInspector } from "./inspector.js";
import { mountPlayer } from "./player.js";

const saved = JSON.parse(document.getElementById("data").textContent);
const [answers, stage] = [el("div"), el("div")];
const starts = saved.players.map(({ script }) => script.offset);
const offline = {
  moved() {},
  send: async (_, token) => {
    await showPart(starts.findLastIndex((start) => start <= token));
    player.seek(token);
    stage.scrollIntoView();
  },
};
let player = null;

async function showPart(part) {
  player?.close();
  parts.value = part;
  player = await mountPlayer(stage, saved.players[part], offline);
}

function menuOf(label, names, choose) {
  const options = names.map((name, value) => el("option", { value }, name));
  return el("select", { "aria-label": label, onchange: (event) => choose(Number(event.target.value)) }, options);
}

const { models } = saved.inspector;
const showModel = (index) =>
  mountInspector(answers, { ...saved.inspector, model: models[index].name, watch: starts.length > 0 }, offline);
const marked = menuOf(
  "Model",
  models.map(({ label }) => label),
  showModel,
);
const parts = menuOf(
  "Part of the scene",
  starts.map((start) => `From token ${start}`),
  showPart,
);
document.title = `${saved.title} - Entityscope`;
document
  .querySelector("main")
  .append(
    el("h1", {}, saved.title),
    el(
      ".bar",
      {},
      marked,
      el("span.quiet", {}, "Who does each model think every mention refers to? Made with Entityscope."),
    ),
    answers,
    starts.length ? el("h2", {}, "The memory, token by token ", starts.length > 1 && parts) : "",
    stage,
    el(
      "p.quiet",
      {},
      "The encoder has also read the words ahead of the cursor; only the memory goes a token at a time.",
    ),
  );
marked.value = models.findIndex(({ name }) => name === saved.inspector.model);
showModel(Number(marked.value));
if (starts.length) await showPart(0);
