// The keys of the labeller. Each command acts at once, and may return a sentence on what it did.

import { counted } from "../../core/dom.js";
import { answered, isOpen, reassigned, removed, unchecked } from "./rows.js";

const ONE_PERSON = "This mention means several people. Go to a mention of one of them first.";

/**
 * `ask` opens the prompt for a name. A command has its `keys`, and what the legend shows for them.
 * @param {import("./batch.js").Batch} batch
 * @returns {{ keys: string[], shown?: string, label?: string, repeats?: boolean, run: (key: string) => string | void }[]}
 */
export function commandsFor(batch, ask) {
  const words = () => `“${batch.place.scene.wordsAt(batch.place.row)}”`;

  function step(rowsFrom, what) {
    const { scene, row } = batch.place;
    batch.change(rowsFrom(scene.rows, row), what);
    return what;
  }

  function answer(names) {
    const what = step((rows, row) => answered(rows, row, names), `${words()} is ${names.join(" + ")}.`);
    batch.advance();
    return what;
  }

  function choose(number) {
    const choice = batch.place.scene.choicesAt(batch.place.row)[number - 1];
    return choice ? answer(choice.names) : `There is no choice ${number} here.`;
  }

  function remove() {
    const what = step(removed, `${words()} is not a mention.`);
    batch.advance();
    return what;
  }

  function uncheck() {
    return isOpen(batch.row) ? "This mention is not checked." : step(unchecked, `${words()} is unchecked again.`);
  }

  function reassign(from, to, first, verb) {
    const { rows } = batch.place.scene;
    const changed = reassigned(rows, from, to, first);
    const count = changed.filter((row, index) => row !== rows[index]).length;
    return from === to ? "Nothing changed." : step(() => changed, `${verb} ${to}: ${counted(count, "mention")}.`);
  }

  /** A speaker's name comes from the text, so it is the one that a merge keeps. */
  function merge(from, to) {
    const { speakers } = batch.place.scene;
    const [lost, kept] = speakers.includes(from) && !speakers.includes(to) ? [to, from] : [from, to];
    return reassign(lost, kept, 0, `Merged ${lost} into`);
  }

  function askToMerge(person) {
    const { scene, row } = batch.place;
    const nearest = scene.choicesAt(row).map(({ names }) => names[0]);
    const among = [...new Set([...nearest.slice(1), ...scene.people])].filter((name) => name !== person);
    if (!among.length) return "Nobody else is in this scene.";
    ask({ question: `${person} is the same person as`, among, isClosed: true, take: ([to]) => merge(person, to) });
  }

  function askForName(person) {
    const { scene } = batch.place;
    if (scene.speakers.includes(person)) return `${person} speaks here, so change that name in the text.`;
    function take([to]) {
      if (to !== person && scene.people.includes(to)) return merge(person, to);
      scene.passColour(person, to);
      return reassign(person, to, 0, `Named ${person}`);
    }
    const among = everyone().filter((name) => name !== person);
    ask({ question: `A name for ${person}, in this scene`, among, take });
  }

  function askToSplit(person) {
    const { scene, row } = batch.place;
    const take = ([to]) => reassign(person, to, row, `Split ${person}, from here on, into`);
    const among = everyone().filter((name) => name !== person);
    ask({ question: `From here on, ${person} is`, among, suggestion: scene.freshNameAt(row), take });
  }

  /** This scene's people, then those who are checked or speak in another, and then the cast. */
  function everyone() {
    const { scene } = batch.place;
    const checked = (other) => other.rows.filter(({ state }) => state === "checked").flatMap((row) => row.names);
    const elsewhere = batch.scenes.flatMap((other) => [...other.speakers, ...checked(other)]);
    return [...new Set([...scene.people, ...elsewhere, ...scene.cast])];
  }

  const askWho = () => ask({ question: `${words()} means`, among: everyone(), allowsSeveral: true, take: answer });
  const ofOnePerson = (act) => () => (batch.row.names.length === 1 ? act(batch.row.names[0]) : ONE_PERSON);
  const told = (verb, what) => (what ? `${verb}ne: ${what}` : `There is nothing to ${verb.toLowerCase()}.`);
  const move = (keys, shown, label, run) => ({ keys, shown, label, run, repeats: true });
  return [
    { keys: ["enter", " "], shown: "Enter", label: "accept", run: () => answer(batch.row.names) },
    { keys: [..."123456789"], run: (key) => choose(Number(key)) },
    {
      keys: ["0"],
      shown: "0",
      label: "someone new",
      run: () => answer([batch.place.scene.freshNameAt(batch.place.row)]),
    },
    { keys: ["c"], shown: "C", label: "correct by name", run: askWho },
    { keys: ["x", "delete"], shown: "X", label: "not a mention", run: remove },
    { keys: ["u"], shown: "U", label: "uncheck", run: uncheck },
    { keys: ["n"], shown: "N", label: "name the person", run: ofOnePerson(askForName) },
    { keys: ["m"], shown: "M", label: "merge", run: ofOnePerson(askToMerge) },
    { keys: ["s"], shown: "S", label: "split from here", run: ofOnePerson(askToSplit) },
    { keys: ["z"], shown: "Z", label: "undo", run: () => told("Undo", batch.undo()) },
    { keys: ["y"], shown: "Y", label: "redo", run: () => told("Redo", batch.redo()) },
    move(["arrowdown"], "↓", "skip", () => batch.advance(1)),
    move(["arrowup"], "↑", "back", () => batch.back()),
    move(["arrowleft"], "←", "earlier mention", () => batch.moveInScene(-1)),
    move(["arrowright"], "→", "later mention", () => batch.moveInScene(1)),
    move(["pageup", ","], ",", "earlier scene", () => batch.moveByScene(-1)),
    move(["pagedown", "."], ".", "later scene", () => batch.moveByScene(1)),
  ];
}
