// What each key does to a scene's rows. A row is a mention: { start, end, names, state }. Rows never change in place.
//
// Its state is "proposed" by the model, "moved" to other names by a merge or the like, "checked" or "removed".
// Only `answered` makes a row checked, and only a checked row is an answer.

export const isOpen = ({ state }) => state === "proposed" || state === "moved";
export const isMention = ({ state }) => state !== "removed";

export function answered(rows, index, names) {
  return rows.with(index, { ...rows[index], names, state: "checked" });
}

export function unchecked(rows, index) {
  return rows.with(index, { ...rows[index], state: "moved" });
}

export function removed(rows, index) {
  return rows.with(index, { ...rows[index], state: "removed" });
}

/** One person's mentions, from row `first` on, go to another name. That is a new name, a merge or a split. */
export function reassigned(rows, from, to, first = 0) {
  return rows.map((row, index) => {
    if (index < first || !isMention(row) || !row.names.includes(from)) return row;
    const names = [...new Set(row.names.map((name) => (name === from ? to : name)))];
    return { ...row, names, state: isOpen(row) ? "moved" : row.state };
  });
}

/** Whether two lists hold the same mentions and answers. Another model may propose otherwise for the rest. */
export function agree(rows, others) {
  const answers = (list) => list.filter(isMention).map((row) => [row.start, row.end, isOpen(row) || row.names]);
  return JSON.stringify(answers(rows)) === JSON.stringify(answers(others));
}
