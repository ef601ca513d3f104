// Writes `bundles/`, which is committed so that the installed app needs no Node. With `--check`, only compares.
//
// - A component is a function that a module exports as `mountName`. Its bundle `mountName` is what Streamlit runs.
// - A file `name.entry.js` starts a page or a worker. Its bundle is `name`.
// - A module brings the style sheet of the same name beside it, after those of the modules that it imports.

import { existsSync } from "node:fs";
import { mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const WEB = dirname(fileURLToPath(import.meta.url));
const BUNDLES = join(WEB, "bundles");
const ENTRY = ".entry.js";
const OPTIONS = {
  absWorkingDir: WEB,
  outdir: BUNDLES,
  bundle: true,
  format: "esm",
  minify: true,
  lineLimit: 200,
  write: false,
  preserveSymlinks: true,
};

const withStyleSheets = {
  name: "style sheets",
  setup(bundler) {
    bundler.onLoad({ filter: /\.js$/, namespace: "file" }, async ({ path }) => {
      const sheet = path.replace(/\.js$/, ".css");
      if (!path.startsWith(WEB) || !existsSync(sheet)) return null;
      return { contents: `${await readFile(path, "utf8")}\nimport "./${basename(sheet)}";` };
    });
  },
};

/** Modules that have no file: `entityscope:NAME` has the code `written[NAME]`. */
function withModules(written) {
  return {
    name: "written modules",
    setup(bundler) {
      bundler.onResolve({ filter: /^entityscope:/ }, ({ path }) => ({
        path: path.split(":")[1],
        namespace: "written",
      }));
      bundler.onLoad({ filter: /./, namespace: "written" }, ({ path }) => ({
        contents: written[path],
        resolveDir: WEB,
      }));
    },
  };
}

async function bundle(options) {
  const { outputFiles } = await build({ ...OPTIONS, ...options });
  return Object.fromEntries(outputFiles.map(({ path, text }) => [basename(path), text]));
}

function uniquelyNamed(pairs) {
  const names = pairs.map(([name]) => name);
  const twice = names.find((name, place) => names.indexOf(name) !== place);
  if (twice) throw new Error(`Two modules would both be bundled as ${twice}.`);
  return pairs;
}

/** Pairs of a component's name and its module. */
async function findComponents(modules) {
  const entryPoints = modules.filter((path) => !path.endsWith(ENTRY));
  const { metafile } = await build({ ...OPTIONS, entryPoints, bundle: false, metafile: true });
  const exported = Object.values(metafile.outputs).flatMap(({ entryPoint, exports }) =>
    exports.map((name) => [name, `./${entryPoint}`]),
  );
  return uniquelyNamed(exported.filter(([name]) => /^mount[A-Z]/.test(name)).sort());
}

function bundleComponents(components) {
  const adapted = components.map(([name, path]) => [
    name,
    `import { adapt } from "./hosts/adapter.js"; import { ${name} } from "${path}"; export default adapt(${name});`,
  ]);
  const entryPoints = components.map(([name]) => ({ in: `entityscope:${name}`, out: name }));
  return bundle({ entryPoints, plugins: [withModules(Object.fromEntries(adapted)), withStyleSheets] });
}

/** An entry's own style sheet leaves out those of `entityscope:components`, since each goes in a shadow root. */
async function bundleEntries(modules, components, componentFiles) {
  const named = modules.filter((path) => path.endsWith(ENTRY)).map((path) => [basename(path, ENTRY), path]);
  const entryPoints = uniquelyNamed(named).map(([name, path]) => ({ in: path, out: name }));
  const imports = components.map(([name, path]) => `import { ${name} } from "${path}";`);
  const styleOf = (name) => JSON.stringify(componentFiles[`${name}.css`] ?? "");
  const fields = components.map(([name]) => `${name}: { mount: ${name}, style: ${styleOf(name)} }`);
  const all = `${imports.join("\n")}\nexport const components = { ${fields.join(", ")} };`;
  const none = "export const components = {};";
  const styles = await bundle({ entryPoints, plugins: [withModules({ components: none }), withStyleSheets] });
  const code = await bundle({ entryPoints, plugins: [withModules({ components: all })] });
  return { ...styles, ...code };
}

async function bundleAll() {
  const files = await readdir(WEB, { recursive: true });
  const modules = files.filter((path) => path.endsWith(".js") && ![".", "bundles"].includes(dirname(path))).sort();
  const components = await findComponents(modules);
  const componentFiles = await bundleComponents(components);
  return { ...componentFiles, ...(await bundleEntries(modules, components, componentFiles)) };
}

async function findStale(fresh) {
  const names = new Set([...Object.keys(fresh), ...(await readdir(BUNDLES))]);
  const stale = [];
  for (const name of names) {
    const path = join(BUNDLES, name);
    if (!existsSync(path) || (await readFile(path, "utf8")) !== fresh[name]) stale.push(name);
  }
  return stale;
}

await mkdir(BUNDLES, { recursive: true });
const fresh = await bundleAll();
const stale = await findStale(fresh);
if (!process.argv.includes("--check")) {
  for (const name of stale) {
    await (name in fresh ? writeFile(join(BUNDLES, name), fresh[name]) : rm(join(BUNDLES, name)));
  }
} else if (stale.length) {
  console.error(`Out of date in app/web/bundles: ${stale.join(", ")}. Run \`make bundles\`, and commit them.`);
  process.exitCode = 1;
}
