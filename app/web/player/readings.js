// What a slot holds, in words, for each way that a trace lets a value be read.

import { fixed, percent } from "../core/dom.js";

const GATE = "A gate is how strongly the step writes to a slot. ";

export const KINDS = {
  makeup: {
    column: "Mentions held, and how much",
    key: "Each word is a mention that was written to the slot, with the share of the value that it still makes up.",
    held: "how much its slot holds",
    method:
      `${GATE}Each write moves the value part of the way towards the mention, so the value is a weighted mix of the ` +
      "mentions written to it. The shares are those weights, worked out from the model's own gates. The four " +
      "largest are named, the latest first, if they reach 2%.",
  },
  nearest: {
    column: "Characters and words nearest to its value",
    key: "Beside each character and word is its cosine with the slot's value.",
    held: "how far its value is from its key",
    method:
      `${GATE}A value starts as its character's key. The figures are cosines between the value and the two nearest ` +
      "characters' keys, and then the two nearest words. A word stands for the mean of the queries that it makes " +
      "where it is a mention, anywhere in this scene.",
  },
  words: {
    column: "What it holds",
    key: "What a slot holds is decoded from the weights.",
    method:
      `${GATE}A slot is read as the answer nearest to its value or, in a yes-or-no task, as what that slot alone ` +
      "says yes to. It is read only once a gate of 0.25 has written to it. Attention is the weight that the " +
      "question would give the slot, were it asked here.",
  },
  vector: {
    column: "Its value, over its change",
    key: "This run does not say what a value is made of, so only its distance from its start is given.",
    held: "how far its value has moved",
    method: `${GATE}This run does not say what a value is made of, so its numbers are shown.`,
  },
};

/** The heading of the column that says what the slots hold. */
export function columnOf({ kind, inherited }) {
  return inherited ? "Mentions held (dashed: in earlier scenes)" : KINDS[kind].column;
}

/** Why a slot has nothing to read, if it has not. */
export function stateOf(run, slot, step) {
  if (step < run.slots[slot].opened) return "not open yet";
  if (step >= run.slots[slot].closed) return "let go: long absent";
  if (run.kind === "vector" || run.picks(slot, step)[0] >= 0) return "";
  if (run.at("held", slot, step) >= 0.005) return "next to nothing";
  return run.slots[slot].frozen ? "empty, and frozen" : "empty";
}

/** Pieces of `words`, each with its `figure` and its `strength` from 0 to 1. */
export function readingOf(run, slot, step) {
  if (run.kind === "vector") return [{ words: "moved", figure: fixed(run.at("moved", slot, step)), strength: 0 }];
  const reading = piecesOf(run, run.picks(slot, step), run.amounts(slot, step));
  if (run.kind !== "makeup") return reading;
  const named = run.amounts(slot, step).reduce((sum, share) => sum + share);
  const rest = run.at("held", slot, step) - named;
  return reading.length && rest >= 0.005
    ? [...reading, { words: "others", figure: percent(rest), strength: 0 }]
    : reading;
}

export function piecesOf(run, picks, amounts) {
  const piece = (pick, place) => {
    const [words, amount] = [run.labels[pick], amounts[place]];
    const isInherited = pick < run.inherited;
    if (run.kind === "makeup") {
      return { words: `“${words}”`, figure: percent(amount), strength: Math.sqrt(amount), isInherited };
    }
    if (run.kind === "nearest") return { words, figure: fixed(amount), strength: Math.max(amount, 0) ** 3 * 0.7 };
    return { words, figure: "", strength: 0.6 };
  };
  return [...picks].filter((pick) => pick >= 0).map(piece);
}

/** In letters, among the people on view. */
export function longestLabel({ script, people }) {
  return Math.max(...people.map((name) => script.people[name].label.length), 6);
}
