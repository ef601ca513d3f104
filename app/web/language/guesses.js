// Where is the entity? What the model would say next if it stopped at each layer.

import { el, fill, frame } from "../core/dom.js";
import { chance, drawSentence } from "./sentence.js";

export function mountGuesses(root, data) {
  const { names, colours, guesses } = data;

  function drawWord(spelling, probability) {
    const word = spelling.trim() || JSON.stringify(spelling);
    const colour = colours[names.indexOf(word)];
    const shown = colour ? el("strong.named", { "--colour": colour }, word) : word;
    return el("span.guess", {}, shown, " ", el("span.quiet", {}, chance(probability)));
  }

  function drawName(probability, rank, colour) {
    const filled = el("span.fill", { style: `transform: scaleX(${probability})` });
    const figures = el(
      "span.number",
      {},
      chance(probability),
      el("span.quiet", {}, ` no. ${rank.toLocaleString("en")}`),
    );
    return el("td", { "--colour": colour }, el(".standing", {}, el("span.track", {}, filled), figures));
  }

  function drawLayer(guess, layer) {
    const title = el("th", { scope: "row" }, layer ? `After layer ${layer - 1}` : "At the start");
    if (!guess) return el("tr", {}, title, el("td.quiet", { colspan: 3 }, "?"));
    const words = guess.words.map((word, place) => drawWord(word, guess.chances[place]));
    const standings = names.map((_, place) => drawName(guess.names[place], guess.ranks[place], colours[place]));
    return el("tr", {}, title, el("td", {}, el(".words-guessed", {}, words)), standings);
  }

  const ofNames = names.map((name) => [name, el("span.quiet", {}, " and its rank")]);
  const headings = ["", "The likeliest next words", ...ofNames].map((text) => el("th", { scope: "col" }, text));
  const table = el("table", {}, el("thead", {}, el("tr", {}, headings)), el("tbody", {}, guesses.map(drawLayer)));
  fill(root, frame(data.height, el("p.asked", {}, drawSentence(data)), el(".guesses", { tabindex: 0 }, table)));
  return {};
}
