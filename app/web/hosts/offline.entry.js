// One page in one file. Its address is kept here, since a notebook's frame has none.

import { components } from "entityscope:components";
import { Files } from "./static/files.js";
import { changed } from "./static/go.js";
import { Stage } from "./static/stage.js";

const contents = JSON.parse(document.getElementById("contents")?.textContent ?? "");
const address = {
  current: { page: "", parts: {} },
  open({ parts }) {
    address.current = { page: "", parts };
    stage.draw(contents.page);
  },
  record(changes) {
    address.current = { page: "", parts: changed(address.current.parts, changes) };
  },
};
const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const stage = new Stage(main, new Files(contents), address, components);
stage.draw(contents.page);
