// The site's files are classic scripts, since a page opened from a folder may neither fetch nor import.

import { el } from "../../core/dom.js";

const loading = new Map();

export class LoadError extends Error {
  message =
    "A part of this site did not load. Check your connection, or reload the page if the site has just been " +
    "updated. A copy on your own computer needs its data folder beside index.html, and must be unzipped.";
}

/** Gives the payload that the file leaves on its script element. A library leaves none. */
export function load(name) {
  if (!loading.has(name)) loading.set(name, run(name));
  return loading.get(name);
}

function run(name) {
  return new Promise((resolve, reject) => {
    const onload = () => {
      script.remove();
      resolve(script.payload);
    };
    const onerror = () => {
      script.remove();
      loading.delete(name);
      reject(new LoadError());
    };
    const script = el("script", { src: `data/${name}.js`, charset: "utf-8", onload, onerror });
    document.head.append(script);
  });
}
