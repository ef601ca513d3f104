// One scene of a whole text, set for reading, with the answers that the counts rest on.

import { action, el, fill } from "../core/dom.js";
import { dot } from "./selection.js";
import { drawMemory, mention } from "./words.js";

const GUIDE = "An underlined word has its person's colour, and a small name says whom a pronoun means.";
const LABELS = " ✓ agrees with the right answer, and after ✗ stands the right one.";
const CLITIC = /^['’]\p{L}+/u; // Stays with its mention: "I'm ✓", and not "I ✓'m".

export function mountPassage(root, data, host) {
  const { people, paragraphs, scene, isLive } = data;
  const token = isLive ? data.token : Number(host.address().token ?? Number.NaN);
  const asked = token === null ? -1 : paragraphs.findLastIndex(({ start }) => start <= token);
  const isScript = paragraphs.some(({ label }) => label);

  function drawParagraph({ speakers, label, pieces }, place) {
    const told = new Map();
    const words = pieces.map((piece, at) => {
      if (typeof piece === "string") return at > 0 ? piece.replace(CLITIC, "") : piece;
      const next = typeof pieces[at + 1] === "string" ? pieces[at + 1] : "";
      return [mention(piece, people, false), next.match(CLITIC)?.[0], drawNotes(piece, people, told)];
    });
    const by = speakers.length ? speakers.map((name) => drawSpeaker(people[name], label)) : label;
    return el(place === asked ? "li.asked" : "li", {}, el(".by", {}, by), el("p", {}, words));
  }

  const hasLabels = paragraphs.some(({ pieces }) => pieces.some((piece) => Array.isArray(piece) && piece.length > 4));
  const items = paragraphs.map(drawParagraph);
  const attributes = { tabindex: 0, "aria-label": "The text" };
  const pane = el(isScript ? "ol.passage" : "ol.passage.prose", attributes, items);
  const open = () => host.send("scenes", { scene, token });
  const text = el(
    "section.card.reading",
    {},
    data.setting && el("p.setting", {}, data.setting),
    pane,
    el(
      "footer.chips",
      {},
      isLive && action("Compare the models in Scenes", open),
      el("span.quiet", {}, GUIDE, hasLabels && LABELS),
    ),
  );
  fill(root, el(".whole.beside", {}, text, data.memory.slots.length > 0 && drawMemory(data.memory, data, host)));
  if (asked >= 0) pane.scrollTop = items[asked].offsetTop - 60;
}

/** A script's own label stands for a speaker whom the answers know only as somebody unnamed. */
function drawSpeaker(look, label) {
  return dot(!look.isNamed && label ? { ...look, label } : look);
}

/** Within a paragraph, a person's name is given only where a pronoun of its kind last meant somebody else. */
function drawNotes([, , person, form, right, isRight], people, told) {
  const isTelling = form === "you" || form === "he or she" || (form === "description" && people[person].isNamed);
  const isNews = person !== "" && (isRight === false || (isTelling && told.get(form) !== person));
  told.set(form, person);
  return [
    isNews && el("small.tag", { "--colour": people[person].colour }, people[person].label),
    isRight === true && el("small.right", { title: right }, "✓"),
    isRight === false && el("small.wrong", {}, person ? `✗ ${right}` : `✗ missed: ${right}`),
    isRight === null && el("small.quiet", {}, ` (labelled ${right})`),
  ];
}
