// A component's place, such as the player's token, as the address holds it.

/**
 * @typedef {Record<string, string | null | undefined>} Parts
 * @typedef {{ token: number, mention?: string | null }} Spot
 * @typedef {{ subject: string, part: string | null, start: number | null }} Cursor
 */

/**
 * Where these parts of an address put the cursor, if anywhere. A mention's id ends with its last token.
 * @param {Parts} parts
 * @param {Cursor} cursor
 * @returns {Spot | null}
 */
export function spotIn(parts, { part }) {
  if (!part) return null;
  const head = part === "token" && parts.mention?.match(/(\d{1,9})(~\d+)?$/)?.[1];
  if (head) return { token: Number(head), mention: parts.mention };
  return /^\d{1,9}$/.test(parts[part] ?? "") ? { token: Number(parts[part]) } : null;
}

/**
 * The parts that say so. With no spot, they are removed.
 * @param {Spot | null} spot
 * @param {Cursor} cursor
 * @returns {Parts}
 */
export function partsOf(spot, { part }) {
  if (!part) return {};
  const token = spot ? String(spot.token) : null;
  if (part !== "token") return { [part]: token };
  return spot?.mention ? { mention: spot.mention, token: null } : { mention: null, token };
}

/**
 * @param {Spot | null} spot
 * @param {Cursor | null} cursor
 * @returns {Spot | null}
 */
export function orStart(spot, cursor) {
  return spot ?? (typeof cursor?.start === "number" ? { token: cursor.start } : null);
}
