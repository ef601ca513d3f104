// Is it used? Heads are switched off or patched on one sentence, and the two names' probabilities move.

import { action, el, fill, fixed, frame } from "../core/dom.js";
import { drawBar, drawHeadMap, headNames } from "./head-map.js";
import { chance, drawSentence } from "./sentence.js";

const CHANGES = {
  patched: { button: "Patch", done: "patched", about: "A patched head gives what it gave on the swapped sentence." },
  off: {
    button: "Switch off",
    done: "switched off",
    about: "A head that is switched off gives its mean over sentences about other people.",
  },
};
const LEAST_SHOWN = 0.05;

const leadOf = ([first, second]) => Math.log(first / second);

export function mountEffects(root, data, host) {
  const names = headNames(data.grid);
  const asked = data.height ? data : { ...data, ...host.address() };
  let change = Object.hasOwn(CHANGES, asked.change) ? asked.change : data.change;
  let chosen = Object.hasOwn(data.changed, asked.heads) ? asked.heads : data.heads;
  const changed = [...Object.values(data.changed), ...Object.values(data.random)].flatMap(Object.values);
  const fullBar = Math.max(...data.untouched, ...data.swapped, ...changed.flat());

  const map = drawHeadMap(data.grid, (name, event) => {
    const adds = data.canAsk && (event.shiftKey || event.ctrlKey || event.metaKey);
    const before = adds ? chosen.split(" ") : [];
    choose(names.filter((each) => before.includes(each) !== (each === name)).join(" ") || name);
  });
  const changes = Object.entries(CHANGES).map(([name, { button }]) => ({
    isOn: () => change === name,
    node: action(button, () => {
      change = name;
      remember();
    }),
  }));
  const groups = data.groups.map(({ label, heads }) => ({
    isOn: () => chosen === heads,
    node: action(label, () => choose(heads)),
  }));
  const [results, about] = [el(".results", { role: "status" }), el("p.quiet")];

  function choose(heads) {
    if (heads in data.changed) {
      chosen = heads;
      remember();
    } else if (data.canAsk) host.send("heads", { heads, change });
  }

  function remember() {
    if (!data.height) host.record({ heads: chosen, change });
    show();
  }

  function drawResult(title, probabilities, isChosen = false) {
    const bar = (name, place) => {
      const probability = probabilities[place];
      return drawBar(name, probability / fullBar, chance(probability), data.colours[place]);
    };
    const lead = el("span.lead", {}, `${data.names[0]}'s lead `, el("strong", {}, fixed(leadOf(probabilities), 1)));
    const heading = el("header", {}, el("h4", {}, title), lead);
    return el(isChosen ? "section.result.chosen" : "section.result", {}, heading, data.names.map(bar));
  }

  function show() {
    const heads = chosen ? chosen.split(" ") : [];
    const { done } = CHANGES[change];
    const [some, atRandom] = heads.length > 1 ? ["Heads", `${heads.length} heads`] : ["Head", "One head"];
    const random = data.random[heads.length];
    fill(
      results,
      drawResult("The next word, with no change", data.untouched),
      chosen && drawResult(`${some} ${heads.join(", ")} ${done}`, data.changed[chosen][change], true),
      random && drawResult(`${atRandom} at random ${done}, on average`, random[change]),
      change === "patched" && drawResult(["Swapped: ", drawSentence(data, 1)], data.swapped),
    );
    const fall = (name) => leadOf(data.untouched) - leadOf(data.changed[name][change]);
    const largest = Math.max(...names.filter((name) => name in data.changed).map((name) => Math.abs(fall(name))), 0.5);
    map.show(
      (name) => (name in data.changed ? cellFor(fall(name), largest) : { text: "", strength: 0, said: "" }),
      heads,
    );
    for (const { node, isOn } of [...changes, ...groups]) node.ariaPressed = String(isOn());
    fill(about, CHANGES[change].about);
  }

  function cellFor(fall, largest) {
    const said = `${data.names[0]}'s lead ${fall < 0 ? "rises" : "falls"} by ${Math.abs(fall).toFixed(2)}`;
    return { text: Math.abs(fall) < LEAST_SHOWN ? "" : fixed(fall, 1), strength: fall / largest, said };
  }

  const [first, second] = data.names;
  const guide = names.every((name) => name in data.changed)
    ? `A number is how far ${first}'s lead falls when that head alone is changed.`
    : "A head is blank until it is tried.";
  const aboutLead = `The lead is in logits: at 0 the two names tie, and at 1 ${first} is 2.7 times as likely as ${second}.`;
  const hint = data.canAsk ? "Click a head, and shift-click to add more." : "Click a head.";
  const buttons = (some) =>
    el(
      "span.chips",
      {},
      some.map(({ node }) => node),
    );
  const left = el(".detail", {}, el("p.asked", {}, drawSentence(data)), results, el("p.quiet", {}, aboutLead));
  const controls = el("div", {}, el(".bar", {}, buttons(changes), buttons(groups)), about);
  const right = el(".detail", {}, controls, map.node, el("p.quiet", {}, `${guide} ${hint}`));
  fill(root, frame(data.height, el(".effects", {}, left, Boolean(chosen) && right)));
  show();
  return {};
}
