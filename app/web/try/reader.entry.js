// The worker in which Reader runs: our own Python in Pyodide, and its encoder in ONNX Runtime. `device.js` starts it.
//
// The first message is the manifest. Each later one is a request as JSON, for `app/trying/in_browser.py`.

import { download } from "./download.js";

const tell = (message) => self.postMessage(message);

self.onmessage = async ({ data: { base, files } }) => {
  const parts = downloadAll(base, files);
  try {
    const encoding = startEncoder(parts);
    const [worker] = await Promise.all([startPython(parts, async (ids) => (await encoding)(ids)), encoding]);
    await worker.answer(JSON.stringify({ text: "She saw him." })); // The first is slow, as the code is compiled.
    self.onmessage = async ({ data }) => {
      try {
        tell({ reply: await worker.answer(data) });
      } catch (error) {
        tell({ failure: "reading", cause: String(error) });
      }
    };
    tell({ isReady: true });
  } catch (error) {
    tell({ failure: "start", cause: String(error) });
  }
};

/** A promise of each part, so that a runtime starts as soon as its own have come. */
function downloadAll(base, files) {
  const loaded = {};
  const report = (part, bytes) => {
    loaded[part] = bytes;
    tell({ loaded: Object.values(loaded).reduce((sum, each) => sum + each) });
  };
  async function one(part, { name, bytes }) {
    try {
      const { content, isKept } = await download(base, name, (more) => report(part, (loaded[part] ?? 0) + more));
      report(part, bytes);
      if (!isKept) tell({ isUnkept: true });
      return content;
    } catch (error) {
      tell({ failure: "download", cause: String(error) });
      return new Promise(() => {});
    }
  }
  return Object.fromEntries(Object.entries(files).map(([part, file]) => [part, one(part, file)]));
}

const addressOf = async (part, type) => URL.createObjectURL(new Blob([await part], { type }));
const moduleOf = async (part) => import(await addressOf(part, "text/javascript"));
const bytesOf = async (part) => new Uint8Array(await (await part).arrayBuffer());

/** Gives a function from a window's ids, as JSON, to its states. */
async function startEncoder(parts) {
  const onnx = await moduleOf(parts.onnx);
  onnx.env.wasm.numThreads = 1; // More would need headers that a file host does not send.
  onnx.env.wasm.wasmPaths = {
    mjs: await addressOf(parts.onnxGlue, "text/javascript"),
    wasm: await addressOf(parts.onnxWasm, "application/wasm"),
  };
  const session = await onnx.InferenceSession.create(await bytesOf(parts.encoder));
  return async (json) => {
    const ids = BigInt64Array.from(JSON.parse(json), BigInt);
    const { states } = await session.run({ ids: new onnx.Tensor("int64", ids, [1, ids.length]) });
    return states.data;
  };
}

async function startPython(parts, encode) {
  const { loadPyodide } = await moduleOf(parts.pyodide);
  const python = await loadPyodide({
    // Pyodide adds the name of its WebAssembly to this address, where it falls harmlessly after the #.
    indexURL: `${await addressOf(parts.pyodideWasm, "application/wasm")}#`,
    stdLibURL: await addressOf(parts.standardLibrary, "application/zip"),
    lockFileContents: await (await parts.pyodideLock).text(),
    createPyodideModule: (await moduleOf(parts.pyodideGlue)).default,
  });
  const extractDir = python.runPython("import site; site.getsitepackages()[0]");
  for (const part of [parts.numpy, parts.python]) python.unpackArchive(await bytesOf(part), "zip", { extractDir });
  return python.pyimport("entityscope.app.trying.in_browser").Worker(encode);
}
