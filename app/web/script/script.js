// A scene set like a script. Its `people` give each name a colour and a short form.

import { el, reveal } from "../core/dom.js";
import { drawArcs } from "./arcs.js";
import { chained } from "./chains.js";
import { placeTags } from "./tags.js";

export function person(script, name, short = false) {
  const { colour, label } = script.people[name];
  return chained(el("span.person", { "--colour": colour }, short ? label : name), [name]);
}

export function labelOf(script, names) {
  return names.map((name) => script.people[name].label).join(" + ");
}

export function verdict(correct) {
  if (correct === null) return null;
  const attributes = { role: "img", "aria-label": correct ? "right" : "wrong" };
  return correct ? el("span.right", attributes, "✓") : el("span.wrong", attributes, "✗");
}

/** Colours a mention for those whom it is taken to mean. A plural's underline has a stretch for each. */
export function paint(script, button, names) {
  const colours = names.map((name) => script.people[name].colour);
  const share = 100 / colours.length;
  const stretches = colours.map((colour, place) => `${colour} ${place * share}% ${(place + 1) * share}%`);
  button.style.setProperty("--colour", colours[0]);
  button.style.setProperty("--underline", `linear-gradient(to right, ${stretches})`);
  chained(button, names);
}

/** The words of a mention that ends at a token, or else that token. */
export function wordsAt(script, token) {
  const mention = script.mentions.find(({ end }) => end - 1 === token);
  return mention?.mention ?? script.turns.flatMap((turn) => turn.tokens)[token];
}

/** Returns the pane, with the elements of its turns, tokens and mentions. A mention's `tag` is left to fill. */
export function drawScript(script, onMention, onToken = (_token) => {}) {
  const tokens = [];
  const mentions = script.mentions.map((mention, index) => drawMention(mention, () => onMention(index)));
  const endingAt = Map.groupBy(script.mentions.keys(), (index) => script.mentions[index].end - 1);

  function drawLine(turn) {
    const pieces = [];
    turn.tokens.forEach((text, place) => {
      const start = tokens.length;
      const node = el("span.token", { onclick: () => node.closest(".mention") || onToken(start) }, text);
      tokens.push(node);
      pieces.push({ start, gap: place ? turn.gaps[place] : "", node });
      const innermostFirst = (a, b) => script.mentions[b].start - script.mentions[a].start;
      for (const index of endingAt.get(start)?.sort(innermostFirst) ?? []) {
        enclose(pieces, script.mentions[index].start, mentions[index]);
      }
    });
    return el(
      "p.line",
      {},
      pieces.map(({ gap, node }) => [gap, node]),
    );
  }

  const turns = script.turns.map((turn, number) => {
    const speakers = script.numbered ? `${number + 1}` : turn.speakers.map((name) => person(script, name, true));
    return el(turn.goesOn ? ".turn.same-voice" : ".turn", {}, el(".speakers", {}, speakers), drawLine(turn));
  });
  const text = el(".turns", {}, turns);
  const arcs = drawArcs(tokens, mentions);
  const attributes = { tabindex: 0, role: "group", "aria-label": "The scene" };
  const pane = el(script.numbered ? ".script.numbered" : ".script", attributes, el(".sheet", {}, arcs.node, text));

  function layOut() {
    placeTags(mentions);
    arcs.redraw();
  }
  new ResizeObserver(layOut).observe(text);
  new MutationObserver(layOut).observe(text, { childList: true, subtree: true });
  document.fonts.ready.then(layOut);

  /** Scrolls to a mention with its names, and to as many of the words behind it as there is room for. */
  function showMention(index, sources = []) {
    const earliest = Math.min(...sources.map(([token]) => token));
    const { words, tag } = mentions[index];
    const isTagLower = tag.getBoundingClientRect().bottom > words.getBoundingClientRect().bottom;
    reveal(pane, isTagLower ? tag : words, tokens[earliest] ?? words);
  }
  return { pane, turns, tokens, mentions, showArcs: arcs.show, showMention };
}

/** A span and not a button, so that a long mention wraps with its line and may hold another. */
function drawMention({ id }, choose) {
  const words = el("span.words");
  const tag = el("span.tag");
  const own = (handle) => (event) => event.target.closest(".mention") === button && handle(event);
  const onkeydown = own((event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    choose(event);
  });
  const button = el(
    "span.mention",
    { role: "button", tabindex: 0, "data-id": id, onclick: own(choose), onkeydown },
    words,
    tag,
  );
  return { button, words, tag };
}

/** Moves the line's last pieces into a mention. One that crosses another mention or a turn keeps the part that fits. */
function enclose(pieces, start, { button, words }) {
  const inside = pieces.splice(pieces.findLastIndex((piece) => piece.start < start) + 1);
  const [first, ...rest] = inside;
  words.append(first.node, ...rest.flatMap(({ gap, node }) => [gap, node]));
  button.classList.toggle("outer", words.querySelector(".mention") !== null);
  pieces.push({ start: first.start, gap: first.gap, node: button });
}
