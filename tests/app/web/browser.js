// Imported first by a test that needs a document, storage or IndexedDB. What needs layout is tested in Chromium.

import "fake-indexeddb/auto";
import { after } from "node:test";
import { GlobalRegistrator } from "@happy-dom/global-registrator";

GlobalRegistrator.register({ url: "http://localhost/" });
after(() => GlobalRegistrator.unregister());

// Browsers have these, and Node 20 has not.
globalThis.reportError ??= (error) => {
  throw error;
};
Map.groupBy ??= (items, keyOf) => {
  const groups = new Map();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return groups;
};

// An open channel would keep Node from ever ending.
globalThis.BroadcastChannel = class extends BroadcastChannel {
  constructor(name) {
    super(name);
    this.unref();
  }
};
