// One scene that is being labelled: its rows, the model's guesses, and the people who might be meant.

import { isMention } from "./rows.js";

const MOST_CHOICES = 9;
const fold = (name) => name.toLowerCase();

export class LabelledScene {
  /** `cast` is everyone who is known in advance, commonest first. */
  constructor({ index, wording, title, turns, people, rows, guesses }, cast, palette) {
    this.index = index;
    this.wording = wording;
    this.title = title;
    this.turns = turns;
    this.looks = people;
    this.rows = rows;
    this.guesses = guesses;
    this.cast = cast;
    this.palette = palette;
    this.speakers = [...new Set(turns.flatMap((turn) => turn.speakers))];
  }

  /** Who speaks or is mentioned. */
  get people() {
    return [...new Set([...this.speakers, ...this.rows.filter(isMention).flatMap((row) => row.names)])];
  }

  /** The first token of each turn, and then the scene's length. */
  get turnStarts() {
    const starts = [0];
    for (const turn of this.turns) starts.push(starts[starts.length - 1] + turn.tokens.length);
    return starts;
  }

  turnAt(token) {
    return this.turnStarts.findLastIndex((start) => start <= token);
  }

  /** The model's { names, certainty, candidates }. It has none for a removed mention that came back. */
  guessAt(index) {
    const { start, end } = this.rows[index];
    return this.guesses[`${start}-${end}`] ?? { names: [], certainty: 0, candidates: [] };
  }

  wordsAt(index) {
    const { start, end } = this.rows[index];
    const pieces = this.turns.flatMap(({ tokens, gaps }) => tokens.map((token, place) => gaps[place] + token));
    return pieces.slice(start, end).join("").trim();
  }

  /** What the number keys give: the row's own names, the model's candidates, and then whoever is nearest. */
  choicesAt(index) {
    const { names, start } = this.rows[index];
    const chances = new Map(this.guessAt(index).candidates);
    const known = new Set([...this.people, ...this.cast]);
    const starts = this.turnStarts;
    const speaking = this.turns.map((turn, place) => ({ names: turn.speakers, start: starts[place] }));
    const distance = (each) => Math.abs(each.start - start);
    const nearest = [...speaking, ...this.rows.filter(isMention)].sort((a, b) => distance(a) - distance(b));
    const others = new Set([...chances.keys(), ...nearest.flatMap((each) => each.names)]);
    const singles = [...others].filter((name) => known.has(name) && (names.length > 1 || name !== names[0]));
    const choices = [names, ...singles.map((name) => [name])].slice(0, MOST_CHOICES);
    return choices.map((each) => ({ names: each, chance: each.length === 1 ? chances.get(each[0]) : null }));
  }

  /** For somebody new: the mention's own words, with a number if someone here is already called that. */
  freshNameAt(index) {
    const words = this.wordsAt(index);
    const taken = new Set([...this.people, ...this.cast].map(fold));
    let name = words;
    for (let count = 2; taken.has(fold(name)); count++) name = `${words} (${count})`;
    return name;
  }

  /** A person's { colour, label }. Somebody new gets the colour that those in the scene use least. */
  lookOf(name) {
    if (!Object.hasOwn(this.looks, name)) {
      const used = this.people.filter((each) => Object.hasOwn(this.looks, each)).map((each) => this.looks[each].colour);
      const uses = (colour) => used.filter((each) => each === colour).length;
      this.looks = {
        ...this.looks,
        [name]: { colour: this.palette.toSorted((a, b) => uses(a) - uses(b))[0], label: name },
      };
    }
    return this.looks[name];
  }

  /** So that a person keeps their colour under a new name. */
  passColour(from, to) {
    if (this.people.includes(to) || this.cast.includes(to)) return;
    this.looks = { ...this.looks, [to]: { colour: this.lookOf(from).colour, label: to } };
  }
}
