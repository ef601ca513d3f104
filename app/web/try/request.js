// What is asked of Reader, as `ReaderRequest` in `app/trying/attempt.py` has it, and the link that holds it.

import { hrefOf } from "../hosts/static/hash-address.js";

const PARTS = ["text", "before", "freeze", "wipe", "at"];

/** Half of an emoji is no text. */
export function requestOf(parts) {
  return Object.fromEntries(PARTS.map((name) => [name, String(parts[name] ?? "").toWellFormed()]));
}

export function isSame(one, other) {
  return PARTS.every((name) => one[name] === other[name]);
}

const given = (request) => Object.fromEntries(Object.entries(request).filter(([, value]) => value));

/** The site's whole address stands after the #. */
export function onTheSite(host) {
  return {
    read: () => requestOf(host.address()),
    write: (request) => host.record(Object.fromEntries(PARTS.map((name) => [name, request[name] || null]))),
    link: (request) => new URL(hrefOf({ page: "try", parts: given(request) }), location.href).href,
  };
}

/** In the app the text alone does, so that it is in no server's log. A site's link, with its ?, opens too. */
export function inTheApp(host) {
  const hashOf = (request) => `#${new URLSearchParams(given(request))}`;
  const inTheHash = () => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  return {
    read: () => requestOf(inTheHash().text ? inTheHash() : host.address()),
    write: (request) => history.replaceState(history.state, "", hashOf(request)),
    link: (request) => new URL(`try${hashOf(request)}`, location.href).href,
  };
}

/**
 * The text that the next edit is compared with, now that `text` has been read. It is the old one while both are on
 * component, and while a finished sentence's last words are being rubbed out to be typed anew.
 */
export function nextBaseline(baseline, text, showsBoth) {
  const isRubbingOut =
    /[.!?]["”’']?\s*$/.test(baseline) && baseline.startsWith(text) && 2 * text.length > baseline.length;
  return showsBoth || isRubbingOut ? baseline : text;
}
