// The files behind the pages. A site's are classic scripts, since a page opened from a folder may neither fetch nor
// import. An offline page has its own inside it.

import { el } from "../../core/dom.js";

export class LoadError extends Error {
  message =
    "A part of this site did not load. Check your connection, or reload the page if the site has just been " +
    "updated. A copy on your own computer needs its data folder beside index.html, and must be unzipped.";
}

export class Files {
  #loading = new Map();

  /** @param {{ payloads?: Record<string, unknown>, scripts?: Record<string, string> }} inside */
  constructor({ payloads = {}, scripts = {} }) {
    this.payloads = payloads;
    this.scripts = scripts;
  }

  /** Gives the payload that the file leaves on its script element. A library leaves none. */
  async load(name) {
    if (Object.hasOwn(this.payloads, name)) return this.payloads[name];
    if (!this.#loading.has(name)) this.#loading.set(name, this.#run(name));
    return this.#loading.get(name);
  }

  /** The value that `Files.stored`, in Python, was given. */
  async restored(value) {
    if (!value?.$file) return value;
    const whole = await this.load(value.$file);
    return value.$holdsFiles ? this.eachRestored(whole) : whole;
  }

  async eachRestored(holder) {
    const values = await Promise.all(Object.values(holder).map((value) => this.restored(value)));
    if (Array.isArray(holder)) return values;
    return Object.fromEntries(Object.keys(holder).map((key, place) => [key, values[place]]));
  }

  #run(name) {
    if (Object.hasOwn(this.scripts, name)) return document.head.append(el("script", {}, this.scripts[name]));
    return new Promise((resolve, reject) => {
      const onload = () => {
        script.remove();
        resolve(script.payload);
      };
      const onerror = () => {
        script.remove();
        this.#loading.delete(name);
        reject(new LoadError());
      };
      /** @type {any} */
      const script = el("script", { src: `data/${name}.js`, charset: "utf-8", onload, onerror });
      document.head.append(script);
    });
  }
}
