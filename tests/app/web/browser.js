// Imported first by a test that needs a document, storage or IndexedDB. What needs layout is tested in Chromium.

import { after } from "node:test";
import { GlobalRegistrator } from "@happy-dom/global-registrator";
import { indexedDB } from "fake-indexeddb";

GlobalRegistrator.register({ url: "http://localhost/" });
globalThis.indexedDB = indexedDB;
after(() => GlobalRegistrator.unregister());
