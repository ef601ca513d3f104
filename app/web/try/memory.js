// The player on a typed text, with its answer in a sentence and a slot to freeze or wipe.

import { action, el, fill, menu, setText } from "../core/dom.js";
import { mountPlayer } from "../player/player.js";
import { drawAnswer } from "../script/answers.js";
import { labelOf, wordsAt } from "../script/script.js";

const GUIDE = "Pick a shaded word. Arcs lead to what its answer rests on.";

/**
 * `root` must be on the page. `experiment` is given the parts of a request, and `token` is where to open, if given.
 * `onMove` hears of each token that the reader goes to.
 * @returns {Promise<{ token: number, close: () => void }>}
 */
export async function showMemory(root, reply, request, { noThings, experiment, token, onMove }) {
  const { script, models } = reply.readings.at(-1);
  const answerLine = el(".answer-place", { role: "status" });
  const shown = {
    token: Math.min(token ?? reply.player.opening, reply.player.steps.length - 1),
    close: () => player.close(),
  };
  const whatIf = drawWhatIf(reply, request, experiment, shown);

  function moved(to) {
    shown.token = to;
    const latest = script.mentions.findLastIndex(({ end }) => end - 1 <= to);
    if (reply.things.includes(to)) fill(answerLine, el("p.answer-given", {}, el("strong", {}, noThings)));
    else
      fill(answerLine, latest >= 0 && [drawAnswer(script, models[0], latest), drawOtherAnswer(reply.player, latest)]);
    whatIf.update();
  }

  const host = {
    moved(to) {
      moved(to);
      onMove(to);
    },
  };
  const player = await mountPlayer(root, { ...reply.player, opening: shown.token }, host);
  const scene = root.querySelector(".scene");
  fill(scene, scene.querySelector(".script"), answerLine, script.mentions.length > 0 && el("p.quiet", {}, GUIDE));
  root.querySelector(".player").after(whatIf.node);
  root.querySelector(".flips")?.prepend(action("Undo", () => experiment({})));
  moved(shown.token);
  return shown;
}

/** The answer under an experiment, if there is one. */
function drawOtherAnswer({ script, runs: [, changed] }, mention) {
  return (
    changed && el("p", {}, `${changed.title}: `, el("strong", {}, labelOf(script, changed.answers[mention].names)))
  );
}

function drawWhatIf({ slots, player: { script, runs } }, { freeze, wipe }, experiment, cursor) {
  const meant = runs[0].answers[script.mentions.findLastIndex(({ end }) => end - 1 <= cursor.token)]?.slot;
  let slot = [freeze, wipe, meant, ...slots].find((name) => slots.includes(name));
  const options = slots.map((name) => [name, script.people[name].label]);
  const button = (name, words, parts, title) => action(words, () => experiment(parts()), { "data-does": name, title });
  const wiping = button("wipe", "", () => ({ wipe: slot, at: cursor.token }), "Empty it just before the marked word");
  const node = el(
    ".chips.what-if",
    { hidden: slots.length ? null : "" },
    el(
      "label",
      {},
      "Slot of ",
      menu(options, slot, (name) => (slot = name)),
    ),
    button("freeze", "Freeze", () => ({ freeze: slot }), "Let nothing be written to it"),
    wiping,
  );
  return { node, update: () => setText(wiping, `Wipe before “${wordsAt(script, cursor.token)}”`) };
}
