// The network. A node is its place in `labels`, and is linked to the nodes that an arc joins it to
// either way. An entry is the place of (node, neighbour) in the arrays that run beside `links`.

import { lastAtMost, offsets } from "lists";

export class Network {
  constructor(data) {
    Object.assign(this, data);
    this.ids ??= this.labels;
    this.aliasStarts = offsets(this.aliasCounts);
    this.starts = offsets(this.degrees);
    this.weighted = Boolean(this.weights);
    this.directed = Boolean(this.arcs);
    this.linkNoun = this.directed ? "link" : "edge";
  }

  /** The node with a label in the network's file, or else with such another name, or -1. */
  find(name) {
    for (const names of [this.ids, this.labels])
      if (names.includes(name)) return names.indexOf(name);
    const alias = this.aliases.indexOf(name);
    return alias < 0 ? -1 : lastAtMost(this.aliasStarts, alias);
  }

  /** A cited reference stands in a drawing as its author and year. */
  brief(node) {
    return this.labels[node].replace(new RegExp(this.reference), "$1");
  }

  namesOf(node) {
    const aliases = this.aliases.slice(this.aliasStarts[node], this.aliasStarts[node + 1]);
    return [...new Set([this.labels[node], this.ids[node], ...aliases])];
  }

  neighbours(node) {
    return this.links.subarray(this.starts[node], this.starts[node + 1]);
  }

  /** The entry of two nodes, or -1 if they are not linked. */
  entry(from, to) {
    const at = lastAtMost(this.links, to, this.starts[from], this.starts[from + 1]);
    return this.degrees[from] && this.links[at] === to ? at : -1;
  }

  /** The weight of the edge or arc from one node to another, or undefined if there is none. */
  weight(from, to) {
    const at = this.entry(from, to);
    if (at < 0 || (this.directed && !this.arcs[at])) return undefined;
    return this.weighted ? this.weights[at] : 1;
  }

  /** The weight between two linked nodes, with opposite arcs summed. */
  linkWeight(one, other) {
    if (!this.directed || !this.weighted) return this.weight(one, other) ?? 1;
    return (this.weight(one, other) ?? 0) + (this.weight(other, one) ?? 0);
  }

  /** D(from, to), or undefined if no edge or arc leads that way. */
  dependency(from, to) {
    return this.weight(from, to) && this.dependencies[this.entry(from, to)] / 1000;
  }
}
