// The two views with a slider, which a page and the lesson share. `start` counts unless the address names a place.

import { change, go, numberAt, part, record } from "./address.js";

export function showLayers(visit, slot, data, start = 0) {
  const on = {
    open: (mention) => go("scenes", { mention, model: "reader" }),
    depth: (depth) => record({ depth }),
    dots: (dots) => change({ dots }),
  };
  return visit.mount(slot, "mountLayers", { ...data, by: part("dots") }, { token: numberAt("depth") ?? start, on });
}

export function showLearning(visit, slot, data, start = 0) {
  const on = { snapshot: (snapshot) => record({ snapshot }) };
  return visit.mount(slot, "mountLearning", data, { token: numberAt("snapshot") ?? start, on });
}
