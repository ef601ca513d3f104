// Reader on the visitor's own device. There is one for the whole site, and it outlives the pages.

const STALL = 30_000; // Milliseconds without a byte.

/** @type {Device | undefined} */
let device;

/** `manifest` is from `app/hosts/site/reader.py`, or is empty if the site was built without Reader. */
export function deviceFor(manifest) {
  device ??= new Device(manifest);
  return device;
}

/** It fires `change` as its `state` or its `loaded` bytes do. */
export class Device extends EventTarget {
  /** @type {"absent" | "unserved" | "idle" | "loading" | "starting" | "ready" | "failed"} */
  state = "idle";
  loaded = 0;
  /** Whether the browser has kept all the files for the next visit. */
  isKept = true;
  /** @type {{ failure: string, cause: string } | null} */
  problem = null;
  #manifest;
  /** @type {Worker | undefined} */
  #worker;
  #stallTimer;
  /** The request in the worker, and the one that waits. A later one takes the place of that, which is never answered. */
  #sent;
  #next;

  constructor(manifest) {
    super();
    this.#manifest = manifest;
    this.size = Object.values(manifest.files ?? {}).reduce((sum, { bytes }) => sum + bytes, 0);
    if (!manifest.files) this.state = "absent";
    else if (location.protocol === "file:") this.state = "unserved";
  }

  /** After a failure it starts again, and fetches only what it has not kept. */
  load() {
    if (this.state !== "idle" && this.state !== "failed") return;
    const code = new Blob([this.#manifest.worker], { type: "text/javascript" });
    this.#worker = new Worker(URL.createObjectURL(code), { type: "module" });
    this.#worker.onmessage = ({ data }) => this.#hear(data);
    this.#worker.onerror = ({ message }) => this.#fail({ failure: "start", cause: message ?? "" });
    this.#worker.postMessage({ base: new URL(".", location.href).href, files: this.#manifest.files });
    navigator.serviceWorker?.register("service-worker.js").catch(() => this.#hear({ isUnkept: true }));
    this.isKept = true;
    this.#progress(0);
  }

  /** The reply comes once Reader has loaded. */
  ask(request) {
    if (this.state === "idle") this.load();
    return new Promise((resolve) => {
      this.#next = { request, resolve };
      this.#send();
    });
  }

  #send() {
    if (this.state !== "ready" || this.#sent || !this.#next) return;
    [this.#sent, this.#next] = [this.#next, null];
    this.#worker?.postMessage(JSON.stringify(this.#sent.request));
  }

  #hear(message) {
    if (message.isUnkept) this.isKept = false;
    else if ("loaded" in message) this.#progress(message.loaded);
    else if (message.isReady) this.#become("ready");
    else if (message.reply) this.#answer(JSON.parse(message.reply));
    else this.#fail(message);
    this.#send();
  }

  #answer(reply) {
    this.#sent.resolve(reply);
    this.#sent = null;
  }

  #progress(loaded) {
    this.loaded = loaded;
    clearTimeout(this.#stallTimer);
    const isWhole = loaded >= this.size;
    const giveUp = () => this.#fail({ failure: "download", cause: "nothing came for a long time" });
    if (!isWhole) this.#stallTimer = setTimeout(giveUp, STALL);
    this.#become(isWhole ? "starting" : "loading");
  }

  #fail(problem) {
    clearTimeout(this.#stallTimer);
    this.#worker?.terminate();
    [this.#sent, this.#next] = [null, this.#next ?? this.#sent];
    this.problem = problem;
    this.#become("failed");
  }

  #become(state) {
    this.state = state;
    this.dispatchEvent(new Event("change"));
  }
}
