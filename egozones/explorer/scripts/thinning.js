// Choose what to draw of groups that are too large to draw whole, keeping what holds them together.

import { descending, tally } from "lists";

export const MOST_NODES = 300;
const MOST_LINKS = 2000;

/**
 * Search breadth first from a centre, and return a map from each member to the one that led to it.
 * `leads(node, other)` tells whether a link may be followed. Members that cannot be reached start
 * trees of their own.
 */
export function spanningTree(net, members, centre, leads = () => true) {
  const waiting = new Set(members);
  const parents = new Map();
  for (const root of [centre, ...members]) {
    if (!waiting.delete(root)) continue;
    parents.set(root, undefined);
    const queue = [root];
    for (const node of queue) {
      const next = net.neighbours(node).filter((other) => waiting.has(other) && leads(node, other));
      for (const other of descending(next, (each) => net.degrees[each])) {
        waiting.delete(other);
        parents.set(other, node);
        queue.push(other);
      }
    }
  }
  return parents;
}

/**
 * Take nodes from each part in turn, each with its path to the centre, while there is room.
 * A part has its `nodes`, nearest first, and the `parents` of a spanning tree. Return the nodes,
 * and a test of whether a link lies on one of those paths.
 */
export function chooseNodes(parts) {
  const chosen = new Set();
  const ties = new Set();
  const tie = (one, other) => `${Math.min(one, other)} ${Math.max(one, other)}`;
  for (let turn = 0; turn < MOST_NODES; turn++) {
    for (const { nodes, parents } of parts.filter((part) => turn < part.nodes.length)) {
      const path = [];
      for (
        let node = nodes[turn];
        node !== undefined && path.length <= MOST_NODES;
        node = parents.get(node)
      )
        path.unshift(node);
      if (chosen.size + path.filter((node) => !chosen.has(node)).length > MOST_NODES) continue;
      for (const node of path) chosen.add(node);
      path.slice(1).forEach((node, at) => ties.add(tie(node, path[at])));
    }
  }
  return { chosen, tied: (one, other) => ties.has(tie(one, other)) };
}

/**
 * Keep the `essential` links, then the `strong` ones, and then each node's heaviest in turn.
 * Return them with the least important first, which is the order to paint them in.
 */
export function chooseLinks(links) {
  const seen = new Map();
  const turns = new Map();
  for (const link of descending(links, (each) => each.weight)) {
    turns.set(link, Math.min(tally(seen, link.source), tally(seen, link.target)));
  }
  const essential = links.filter((link) => link.essential);
  const others = descending(
    links.filter((link) => !link.essential),
    (link) => (link.strong ? 1 : 0) + 1 / turns.get(link),
  );
  return [...essential, ...others.slice(0, Math.max(MOST_LINKS - essential.length, 0))].reverse();
}
