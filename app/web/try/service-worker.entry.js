// Keeps the site's page and the views that were seen, so that a second visit needs no network.
// `download.js` keeps Reader's files, in the same cache.

import { openCache } from "./download.js";

/** The builder puts `site` before this code: the names of `all` its data files, and of those on its `first` screen. */
const worker = /** @type {any} */ (self);
const { scope } = worker.registration;
const addressOf = (name) => `${scope}data/${name}`;
const known = new Set(worker.site.all.map(addressOf));

async function keepTheFirstScreen() {
  await (await openCache(scope)).addAll([scope, ...worker.site.first.map(addressOf)]);
  await worker.skipWaiting();
}

async function forgetEarlierBuilds() {
  const cache = await openCache(scope);
  for (const { url } of await cache.keys()) if (url !== scope && !known.has(url)) await cache.delete(url);
  await worker.clients.claim();
}

async function fetchAndKeep(request, key) {
  const response = await fetch(request);
  const copy = response.clone();
  if (response.ok) openCache(scope).then((cache) => cache.put(key, copy));
  return response;
}

const kept = async (key) => (await openCache(scope)).match(key, { ignoreVary: true });

worker.addEventListener("install", (event) => event.waitUntil(keepTheFirstScreen()));
worker.addEventListener("activate", (event) => event.waitUntil(forgetEarlierBuilds()));

// The page comes from the network if it can, so that a new build is seen at once. A data file never changes.
worker.addEventListener("fetch", (event) => {
  const [address] = event.request.url.split(/[?#]/);
  if (address === scope || address === `${scope}index.html`) {
    event.respondWith(fetchAndKeep(event.request, scope).catch(async () => (await kept(scope)) ?? Response.error()));
  } else if (address.startsWith(addressOf("")) && address.endsWith(".js")) {
    event.respondWith(kept(address).then((found) => found ?? fetchAndKeep(event.request, address)));
  }
});
