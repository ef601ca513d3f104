// What the inspector gains in the Playground: marking mentions, giving answers, and seeing what is unknown or changed.

import { el, menu } from "../core/dom.js";

export function addEditing({ script, edit }, drawn, host) {
  for (const token of edit.unknownWords) drawn.tokens[token].classList.add("unknown");
  script.turns.forEach(({ speakers }, turn) => {
    const labels = drawn.turns[turn].querySelectorAll(".speakers .person");
    for (const [place, name] of speakers.entries()) {
      labels[place].classList.toggle("unknown", edit.unknownSpeakers.includes(name));
    }
  });
  for (const [index, name] of Object.entries(edit.was)) {
    drawn.mentions[index].button.classList.add("flipped");
    drawn.mentions[index].tag.prepend(`${name} → `);
  }
  if (edit.marking) allowMarking(drawn, host);
}

function allowMarking(drawn, host) {
  drawn.pane.classList.add("marking");
  allowPhrases(drawn, host);
  drawn.tokens.forEach((token, position) => {
    if (token.closest(".mention")) return;
    token.tabIndex = 0;
    token.role = "button";
    token.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      toggleMention(host, position);
    });
  });
}

// With Shift, the first word chosen begins a mention and the second ends it. This listens ahead of the words themselves.
function allowPhrases({ pane, tokens }, host) {
  /** @type {number | null} */
  let anchor = null;
  function choose(event) {
    const word = event.target.closest(".token") ?? event.target.closest(".mention")?.querySelector(".token");
    if (!event.shiftKey || !word || (event.key && event.key !== "Enter" && event.key !== " ")) return;
    event.preventDefault();
    event.stopPropagation();
    const position = tokens.indexOf(word);
    if (anchor === null) {
      anchor = position;
      word.classList.add("anchor");
      return;
    }
    const [first, last] = [Math.min(anchor, position), Math.max(anchor, position)];
    tokens[anchor].classList.remove("anchor");
    anchor = null;
    host.moved(last);
    host.send("phrase", [first, last]);
  }
  pane.addEventListener("click", choose, true);
  pane.addEventListener("keydown", choose, true);
}

export function toggleMention(host, token) {
  host.moved(token);
  host.send("toggle", token);
}

export function drawAnswerMenu({ script, edit }, index, host) {
  const { gold, end, id } = script.mentions[index];
  const options = [["", "not given"], ...edit.choices.map((name) => [name, name])];
  const choose = (name) => {
    host.moved(end - 1, id);
    host.send("answer", [index, name]);
  };
  return el("label.gold", {}, "Right answer: ", menu(options, gold?.[0] ?? "", choose));
}
