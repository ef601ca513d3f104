// Loads ES modules that came inside the page, since neither Streamlit nor a saved file can serve them one by one.

/** `sources` has each module's code by its path, after those that it imports. Returns the entries' exports. */
export async function load(sources, entries) {
  const addresses = new Map();
  for (const [path, code] of Object.entries(sources)) {
    const linked = code.replace(/ from "web:(.+)";/g, (_, imported) => ` from "${addresses.get(imported)}";`);
    const file = new Blob([linked, `\n//# sourceURL=entityscope/${path}`], { type: "text/javascript" });
    addresses.set(path, URL.createObjectURL(file));
  }
  const modules = await Promise.all(entries.map((path) => import(addresses.get(path))));
  return Object.assign({}, ...modules);
}
