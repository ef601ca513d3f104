// A change of address that a page describes. `Go.given` in `app/pages/blocks.py` does the same on the server.

/**
 * @typedef {{ parts: Record<string, unknown>, page: string | null, into?: string | null }} Go
 * @typedef {{ page: string, parts: Record<string, string> }} Address
 */

/**
 * The address that follows from the one given.
 * @param {Address} address
 * @param {Go} go
 * @param {unknown} [value] Of the control or event.
 * @returns {Address}
 */
export function after(address, go, value) {
  const isParts = typeof value === "object" && value !== null && !Array.isArray(value);
  const intoOnePart = go.into && !isParts ? { [go.into]: asPart(value) } : {};
  const given = isParts ? value : intoOnePart;
  return { page: go.page ?? address.page, parts: changed(go.page ? {} : address.parts, { ...go.parts, ...given }) };
}

function asPart(value) {
  if (Array.isArray(value)) return value.join("|");
  if (typeof value === "boolean") return value ? 1 : null;
  return value === "" ? null : value;
}

/**
 * A change to null or undefined removes a part.
 * @param {Record<string, string>} parts
 * @param {Record<string, unknown>} changes
 * @returns {Record<string, string>}
 */
export function changed(parts, changes) {
  const kept = Object.entries({ ...parts, ...changes }).filter(([, value]) => (value ?? null) !== null);
  return Object.fromEntries(kept.map(([name, value]) => [name, String(value)]));
}
