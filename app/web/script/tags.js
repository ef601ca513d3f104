// The names under the mentions. They take no room in the line, so the dialogue is set just as it was written.

import { clamp } from "../core/dom.js";

const GAP = 6;

/** Left edges for labels, in order, each as near to its `centre` as its neighbours and the margins allow. */
export function spread(labels, least, most) {
  const groups = [];
  for (const { centre, width } of labels) {
    let group = { wishes: [centre - width / 2], offsets: [0], width };
    const place = () => {
      const wished = group.wishes.reduce((sum, wish) => sum + wish) / group.wishes.length;
      group.left = clamp(wished, least, Math.max(most - group.width, least));
    };
    place();
    while (groups.length && groups.at(-1).left + groups.at(-1).width + GAP > group.left) {
      group = joined(groups.pop(), group);
      place();
    }
    groups.push(group);
  }
  return groups.flatMap(({ left, offsets }) => offsets.map((offset) => left + offset));
}

/** Two groups of labels as one. A wish is where a label would have its group begin. */
function joined(first, second) {
  const shift = first.width + GAP;
  return {
    wishes: [...first.wishes, ...second.wishes.map((wish) => wish - shift)],
    offsets: [...first.offsets, ...second.offsets.map((offset) => offset + shift)],
    width: shift + second.width,
  };
}

/** Everything is measured before anything is moved, so that the page is laid out once. */
export function placeTags(mentions) {
  const shown = mentions.filter(({ tag }) => tag.offsetWidth);
  const labels = shown.map(({ words, tag }) => {
    const line = tag.offsetParent.getBoundingClientRect();
    const box = [...words.getClientRects()].at(-1);
    const lastWord = [...words.querySelectorAll(".token")].at(-1); // A mention that holds another has a taller box.
    const row = Math.round([...lastWord.getClientRects()].at(-1).top);
    const centre = box.left + box.width / 2 - line.left;
    return { tag, row, centre, top: box.bottom - line.top, width: tag.offsetWidth, room: line.width };
  });
  for (const row of Map.groupBy(labels, (label) => label.row).values()) {
    row.sort((a, b) => a.centre - b.centre);
    const lefts = spread(row, -2 * GAP, row[0].room);
    const top = Math.max(...row.map((label) => label.top));
    row.forEach(({ tag }, place) => {
      tag.style.translate = `${lefts[place]}px ${top}px`;
    });
  }
}
