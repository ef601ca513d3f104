// One run of one model, unpacked: its numbers by name, slot and step.

const TYPES = { series: Float32Array, start: Float32Array, drift: Int8Array, picks: Int32Array, amounts: Float32Array };

async function unpack(text, Type) {
  const bytes = Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Type(await new Response(stream).arrayBuffer());
}

/** `series` is (name, slot, step), `start` (slot, dim), `drift` (slot, step, dim), and the rest (slot, step, place). */
export async function unpackRun(run, steps) {
  if (run.kind === "none") return { ...run, steps, slots: [], slotOf: () => -1 };
  const arrays = {};
  for (const [name, Type] of Object.entries(TYPES)) arrays[name] = await unpack(run.packed[name], Type);
  const rows = new Map(run.seriesNames.map((name, row) => [name, row]));
  const cell = (array, width, slot, step) =>
    array.subarray((slot * steps + step) * width, (slot * steps + step + 1) * width);
  return {
    ...run,
    steps,
    slotOf: (name) => run.slots.findIndex((slot) => slot.name === name),
    at: (name, slot, step) => arrays.series[(rows.get(name) * run.slots.length + slot) * steps + step],
    start: (slot) => arrays.start.subarray(slot * run.dim, (slot + 1) * run.dim),
    drift: (slot, step) => cell(arrays.drift, run.dim, slot, step),
    picks: (slot, step) => cell(arrays.picks, run.places, slot, step),
    amounts: (slot, step) => cell(arrays.amounts, run.places, slot, step),
  };
}

/** The slot that the equations and the map follow, and what it is called there. */
export function focusOf(run, step, chosen) {
  if (run.slotOf(chosen) >= 0) return { slot: run.slotOf(chosen), why: "" };
  const widest = run.widest[step];
  if (run.slotOf(widest) >= 0) return { slot: run.slotOf(widest), why: " (widest gate)" };
  const gates = run.slots.map((_, slot) => run.at("gate", slot, step));
  return {
    slot: gates.indexOf(Math.max(...gates)),
    why: widest === null ? "" : " (a slot not on view has a wider gate)",
  };
}
