// What the inspector gains in the Playground: marking mentions, giving answers, and seeing what is unknown or changed.

function addEditing(data, drawn, host) {
  const { script, edit } = data;
  for (const token of edit.unknownWords) drawn.tokens[token].classList.add("unknown");
  script.turns.forEach(({ speakers }, turn) =>
    speakers.forEach((name, place) => drawn.turns[turn].firstChild.children[place].classList.toggle("unknown", edit.unknownSpeakers.includes(name))),
  );
  for (const [index, name] of Object.entries(edit.was)) {
    drawn.mentions[index].button.classList.add("flipped");
    drawn.mentions[index].tag.prepend(`${name} → `);
  }
  if (!edit.marking) return;
  drawn.pane.classList.add("marking");
  drawn.tokens.forEach((token, position) => {
    if (token.closest(".mention")) return;
    Object.assign(token, { tabIndex: 0, role: "button", onkeydown: (event) => ["Enter", " "].includes(event.key) && (event.preventDefault(), toggleMention(host, position)) });
  });
}

function toggleMention(host, token) {
  host.moved(token);
  host.send("toggle", token);
}

function drawAnswerMenu({ script, edit }, index, host) {
  const { gold } = script.mentions[index];
  const options = ["", ...edit.choices].map((name) => el("option", { value: name, selected: name === (gold?.[0] ?? "") ? "" : null }, name || "not given"));
  const onchange = (event) => {
    host.moved(script.mentions[index].end - 1, script.mentions[index].id);
    host.send("answer", [index, event.target.value]);
  };
  return el("label.gold", {}, "Right answer: ", el("select", { onchange }, options));
}
