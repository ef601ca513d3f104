// Pointing at a person, anywhere in a view, lights everything that is theirs.

const namesOf = (node) => (node ? JSON.parse(node.dataset.chain) : []);

export function chained(node, names) {
  node.dataset.chain = JSON.stringify(names);
  return node;
}

export function lightChains(view) {
  let lit = "";
  function light(target) {
    const names = namesOf(target?.closest("[data-chain]"));
    if (names.join() === lit) return;
    lit = names.join();
    view.classList.toggle("lighting", names.length > 0);
    for (const node of view.querySelectorAll("[data-chain]")) {
      const isTheirs = namesOf(node).some((name) => names.includes(name));
      node.classList.toggle("in-chain", isTheirs);
    }
  }
  view.addEventListener("pointerover", (event) => event.pointerType === "touch" || light(event.target));
  view.addEventListener("pointerleave", () => light(null));
  view.addEventListener("keydown", () => light(null));
  view.addEventListener("focusin", ({ target }) => target.matches("button[data-chain]:focus-visible") && light(target));
  return view;
}
