// The memory player. Everything it needs is in `data`, so stepping never leaves the browser.

import { action, clamp, el, fill, frame, reveal } from "../core/dom.js";
import { saveMenu } from "../core/pictures.js";
import { memorySlide, storylineSlide } from "../export/memory.js";
import { scriptSlide } from "../export/script.js";
import { lightChains } from "../script/chains.js";
import { drawScript } from "../script/script.js";
import { voicesGuide } from "../script/voices.js";
import { drawControls } from "./controls.js";
import { takeKeys } from "./keys.js";
import { drawMap } from "./map.js";
import { drawFlips, markRuns, withVoices } from "./marks.js";
import { drawPanel } from "./panel.js";
import { unpackRun } from "./run.js";
import { drawStoryline } from "./storyline.js";
import { drawWorkings } from "./workings.js";

const LONGEST_FRAME = 250; // Milliseconds. A tab that was hidden does not race to catch up.

export async function mountPlayer(root, data, host) {
  const { script, steps } = data;
  const runs = await Promise.all(data.runs.map((run) => unpackRun(run, steps.length)));
  const stepOf = (token) =>
    Math.max(
      steps.findLastIndex(([start]) => start <= token),
      0,
    );
  const tokenAt = (step) => script.offset + steps[step][0];
  const stops = script.mentions.map((mention) => stepOf(mention.end - 1));
  const state = { speed: data.speed, zoom: 1, raw: false, chosen: null, playing: false, ...host.previous, step: 0 };
  let animation = 0;

  function show(step) {
    state.step = clamp(step, 0, steps.length - 1);
    for (const part of parts) part.update(state);
  }

  function set(settings) {
    Object.assign(state, settings);
    show(state.step);
  }

  function seek(step) {
    cancelAnimationFrame(animation);
    state.playing = false;
    show(step);
    host.moved(tokenAt(state.step));
  }

  function play() {
    let last = performance.now();
    let owed = 0;
    state.playing = true;
    animation = requestAnimationFrame(function tick(now) {
      owed += (clamp(now - last, 0, LONGEST_FRAME) * state.speed) / 1000;
      last = now;
      if (owed >= 1) {
        show(state.step + Math.floor(owed));
        host.moved(tokenAt(state.step));
      }
      owed %= 1;
      if (state.step === steps.length - 1) seek(state.step);
      else animation = requestAnimationFrame(tick);
    });
  }

  const commands = {
    seek,
    set,
    step: (by) => seek(state.step + by),
    jump(by) {
      const next = by > 0 ? stops.find((stop) => stop > state.step) : stops.findLast((stop) => stop < state.step);
      seek(next ?? state.step);
    },
    toggle() {
      if (state.playing) return seek(state.step);
      play();
      show(state.step === steps.length - 1 ? 0 : state.step);
    },
  };

  const goTo = (mention) => seek(stops[mention]);
  const drawn = drawScript(script, goTo, (token) => seek(stepOf(token)));
  const traced = runs.find((run) => run.hasSources) ?? runs[0];
  const cursor = drawCursor(data, drawn, traced, stops);
  const choose = (name) => set({ chosen: state.chosen === name ? null : name });
  const panels = runs.map((run) => drawPanel(data, run, choose));
  const isSingle = runs.length === 1;
  const overviews = (data.height && !isSingle ? [] : runs).map((run) => drawOverview(data, run, seek));
  const workings = runs.filter((run) => !data.height && run.diagram.length).map((run) => drawWorkings(data, run));
  const controls = drawControls(data, state, commands, [
    data.action && action(data.action, () => host.send("cursor", tokenAt(state.step))),
    saveMenu(script.fileName, picturesOf(data, runs, traced, state, cursor)),
  ]);
  const parts = [cursor, ...[...panels, ...overviews, ...workings].map(restingOutOfSight), controls];
  const nodes = (list) => list.map(({ node }) => node);

  markRuns(script, drawn, runs);
  const outer = frame(
    data.height,
    controls.node,
    drawFlips(script, runs, goTo),
    el(".player", {}, el(".scene", {}, drawn.pane, drawGuide(script, runs, traced)), el(".panels", {}, nodes(panels))),
    el(".beneath", {}, nodes(overviews)),
    el(".beneath", {}, nodes(workings)),
  );
  outer.classList.toggle("several", !isSingle);
  fill(root, lightChains(outer));
  show(stepOf(data.opening));
  if (state.playing) play();
  const releaseKeys = takeKeys(outer, drawn.pane, data.takesKeys, commands);
  const resized = new ResizeObserver(() => cursor.update(state));
  resized.observe(drawn.pane);
  return {
    seek: (token) => show(stepOf(token - script.offset)),
    close() {
      cancelAnimationFrame(animation);
      releaseKeys();
      resized.disconnect();
      return state;
    },
  };
}

/** The step's words marked in the script, with the arcs of the latest mention. They pale once it is past. */
function drawCursor({ script, steps }, drawn, run, stops) {
  let marked = [];
  const cursor = {
    mention: null,
    update({ step }) {
      const latest = stops.findLastIndex((stop) => stop <= step);
      const answer = run.answers[latest];
      const words = drawn.tokens.slice(...steps[step]);
      const isAtMention = stops[latest] === step;
      if (isAtMention) drawn.showMention(latest, answer.sources);
      else reveal(drawn.pane, words[0]);
      const mention = answer ? latest : null;
      if (mention !== cursor.mention) drawn.showArcs(mention, answer?.sources, script.people[answer?.names[0]]?.colour);
      cursor.mention = mention;
      for (const word of marked) word.classList.remove("now");
      for (const word of words) word.classList.add("now");
      marked = words;
      drawn.pane.querySelector(".arcs").classList.toggle("past", !isAtMention);
    },
  };
  return cursor;
}

/** While the player plays, a part that is scrolled out of sight is not redrawn. */
function restingOutOfSight({ node, update }) {
  let inSight = true;
  new IntersectionObserver((entries) => {
    for (const entry of entries) inSight = entry.isIntersecting;
  }).observe(node);
  return { update: (state) => (inSight || !state.playing) && update(state) };
}

function drawGuide({ mentions }, runs, { label, hasSources }) {
  const models = runs.filter((run) => run.against === null).map((run) => run.label);
  const whose = models.length > 1 ? models.join(", then ") : "the model's answer";
  const arcs = hasSources ? ` Arcs: the words that ${runs.length > 1 ? label : "it"} used.` : "";
  return mentions.length > 0 && el("p.quiet", {}, `Under a mention: ${whose}.${arcs}${voicesGuide(withVoices(runs))}`);
}

function drawOverview(data, run, seek) {
  const parts = [drawStoryline(data, run, seek), run.keys && drawMap(data.script, run)].filter(Boolean);
  // In a lesson, the class is to work this out for itself.
  const finding = run.overall && !data.height ? el("p.overall", {}, run.overall) : null;
  return {
    node: el(
      ".overview",
      {},
      finding,
      parts.map(({ node }) => node),
    ),
    update: (state) => parts.forEach((part) => part.update(state)),
  };
}

function picturesOf(data, runs, traced, state, cursor) {
  const pictures = { script: () => scriptSlide(data.script, traced, cursor.mention, data.steps[state.step][0]) };
  for (const run of runs) {
    const whose = runs.length > 1 ? ` of ${run.title}` : "";
    pictures[`storyline${whose}`] = () => storylineSlide(data, run);
    if (run.kind !== "none") pictures[`memory${whose}`] = () => memorySlide(data, run, state.step);
  }
  return pictures;
}
