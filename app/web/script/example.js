// The script alone, with one model's answers and a sentence on the selected one.

import { el, fill, frame } from "../core/dom.js";
import { bestExample, drawAnswer, markAnswers, reasonFor, selectAnswer } from "./answers.js";
import { lightChains } from "./chains.js";
import { drawScript } from "./script.js";

export function mountExample(root, { script, models: [model], height }) {
  const drawn = drawScript(script, select);
  const caption = el(".caption", { role: "status" });

  function select(index) {
    fill(caption, drawAnswer(script, model, index), el("p.reason", {}, reasonFor(script, model, index)));
    selectAnswer(script, drawn, model, index);
  }

  markAnswers(script, drawn, model);
  fill(root, lightChains(frame(height, el(".example", {}, drawn.pane, caption))));
  if (script.mentions.length) select(bestExample(script, model, [...script.mentions.keys()]));
  return {
    seek(token) {
      const index = script.mentions.findIndex(({ end }) => end > token);
      if (index >= 0) select(index);
    },
  };
}
