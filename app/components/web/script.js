// A scene set like a script. Its `people` give each name a colour and a short form.

import { el } from "./dom.js";

export function person(script, name, short = false) {
  const { colour, label } = script.people[name];
  return el("span.person", { "--colour": colour }, short ? label : name);
}

export function verdict(correct) {
  if (correct === null) return null;
  return el(
    correct ? "span.right" : "span.wrong",
    { role: "img", "aria-label": correct ? "right" : "wrong" },
    correct ? "✓" : "✗",
  );
}

/** Returns the pane, with the elements of its turns, tokens and mentions. A mention's `tag` is left to fill. */
export function drawScript(script, onMention, onToken = () => {}) {
  const tokens = [];
  const mentions = [];
  const turns = script.turns.map((turn, number) => {
    const line = el("p.line");
    const last = tokens.length + turn.tokens.length;
    let word = null;
    let open = null;
    const begin = () => {
      const index = mentions.length;
      const words = el("span.words");
      const tag = el("span.tag");
      const button = el(
        "button.mention",
        { type: "button", "data-id": script.mentions[index].id, onclick: () => onMention(index) },
        words,
        tag,
      );
      word.append(button);
      return { button, words, tag, turn: line };
    };
    turn.tokens.forEach((text, place) => {
      const position = tokens.length;
      const token = el("span.token", {}, text);
      tokens.push(token);
      if (open) open.words.append(turn.gaps[place]);
      else if (!word || turn.gaps[place]) {
        word = el("span.word");
        line.append(turn.gaps[place], word);
      }
      const next = script.mentions[mentions.length];
      if (!open && next && next.start <= position && next.end <= last) open = begin();
      if (open) open.words.append(token);
      else {
        word.append(token);
        token.addEventListener("click", () => onToken(position));
      }
      while (script.mentions[mentions.length]?.end === position + 1) {
        mentions.push(open ?? begin());
        open = null;
      }
    });
    return el(
      ".turn",
      {},
      el(".speakers", {}, script.numbered ? `${number + 1}` : turn.speakers.map((name) => person(script, name, true))),
      line,
    );
  });
  const pane = el(
    script.numbered ? ".script.numbered" : ".script",
    { tabindex: 0, role: "group", "aria-label": "The scene" },
    turns,
  );
  return { pane, turns, tokens, mentions };
}
