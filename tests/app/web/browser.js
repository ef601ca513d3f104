// Imported first by a test that needs a document, storage or IndexedDB. What needs layout is tested in Chromium.

import "fake-indexeddb/auto";
import { after } from "node:test";
import { GlobalRegistrator } from "@happy-dom/global-registrator";

GlobalRegistrator.register({ url: "http://localhost/" });
after(() => GlobalRegistrator.unregister());
