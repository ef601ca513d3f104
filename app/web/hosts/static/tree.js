// A page was drawn ahead for every combination of its choices. An address leads through them to one leaf.

/**
 * Gives the leaf's `blocks` and `records`, with a sentence for each thing that was asked for in vain.
 * @param {any} tree
 * @param {Record<string, string>} parts
 * @returns {{ blocks: number[], records: Record<string, string>, unmet: string[] }}
 */
export function leafFor(tree, parts) {
  const unmet = [];
  let node = tree;
  while (node.branches) {
    const asked = node.among ? inOrder(parts[node.part], node) : parts[node.part] || undefined;
    const isThere = asked !== undefined && Object.hasOwn(node.branches, asked);
    if (asked !== undefined && !isThere) unmet.push(node.instead.replace("{asked}", () => asked.slice(0, 60)));
    node = node.branches[isThere ? asked : node.usual];
  }
  return { ...node, unmet };
}

function inOrder(joined, { among, most }) {
  const asked = joined?.split("|").filter((value) => among.includes(value));
  return asked && among.filter((value) => asked.slice(0, most ?? undefined).includes(value)).join("|");
}
