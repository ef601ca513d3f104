// The address holds what is on view, as in the app. It stands after the #, which needs nothing of a server.

const REWRITE_EVERY = 400; // Milliseconds. Browsers refuse a page that rewrites its address much more often.

let unwritten = null;
/** The address as last announced or written. The browser announces a move only some time after it has made it. */
let known = location.hash;
let timer = null;
let listeners = null;

export function current() {
  const [page, ...query] = (unwritten ?? location.hash).replace(/^#\/?/, "").split("?");
  return { page, parts: Object.fromEntries(new URLSearchParams(query.join("?"))) };
}

/** A part that is null or undefined is left out. */
export function hrefOf(page, parts = {}) {
  const query = new URLSearchParams(Object.entries(parts).filter(([, value]) => (value ?? null) !== null));
  return `#/${page}${query.size ? "?" : ""}${query}`;
}

/** `draw` is called when the address asks for another view, and `changed` after any change to it. */
export function whenMoved(draw, changed) {
  listeners = { draw, changed };
  addEventListener("hashchange", () => {
    unwritten = null;
    known = location.hash;
    changed();
    draw();
  });
}

/** Opens a view, with an entry in the history. */
export function go(page, parts) {
  write();
  const href = hrefOf(page, parts);
  if (href === location.hash) setTimeout(listeners.draw);
  else location.hash = href;
}

/** Opens this page with some parts changed. */
export function change(changes) {
  const { page, parts } = current();
  go(page, { ...parts, ...changes });
}

/** Records what is on view already, with no entry in the history. */
export function record(changes) {
  const { page, parts } = current();
  unwritten = hrefOf(page, { ...parts, ...changes });
  listeners.changed();
  if (timer === null) writeAndRest();
}

export function part(name) {
  return current().parts[name];
}

export function numberAt(name) {
  return /^\d{1,9}$/.test(part(name)) ? Number(part(name)) : null;
}

/** The one of `options` that the address names, or else `usual`, or else the first. */
export function chosen(name, options, usual) {
  return [part(name), usual, ...options].find((option) => options.includes(option));
}

function write() {
  const hasMoved = location.hash !== known;
  if (unwritten !== null && !hasMoved) {
    history.replaceState(null, "", unwritten);
    known = location.hash;
  }
  unwritten = null;
}

function writeAndRest() {
  timer = unwritten === null ? null : setTimeout(writeAndRest, REWRITE_EVERY);
  write();
}
