// Pointing at a person, anywhere in a component, lights everything that is theirs.

const namesOf = (node) => (node ? JSON.parse(node.dataset.chain) : []);

export function chained(node, names) {
  node.dataset.chain = JSON.stringify(names);
  return node;
}

export function lightChains(outer) {
  let lit = "";
  function light(target) {
    const names = namesOf(target?.closest("[data-chain]"));
    if (names.join() === lit) return;
    lit = names.join();
    outer.classList.toggle("lighting", names.length > 0);
    for (const node of outer.querySelectorAll("[data-chain]")) {
      const isTheirs = namesOf(node).some((name) => names.includes(name));
      node.classList.toggle("in-chain", isTheirs);
    }
  }
  outer.addEventListener("pointerover", (event) => event.pointerType === "touch" || light(event.target));
  outer.addEventListener("pointerleave", () => light(null));
  outer.addEventListener("keydown", () => light(null));
  outer.addEventListener(
    "focusin",
    ({ target }) => target.matches("button[data-chain]:focus-visible") && light(target),
  );
  return outer;
}
