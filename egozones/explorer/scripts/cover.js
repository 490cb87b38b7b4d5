// The groups that one method found at one level.
// A membership is a place in `nodes`, which lists the members of one group after another.

import { addTo, descending, lastAtMost, offsets, range, tally } from "lists";
import { counted, figure } from "wording";

export const ROLES = ["ego", "inner", "liaison", "co-liaison"];

/** A method's levels follow each other, finest first. */
export function coversOf(net, levels) {
  const covers = levels.map((data) => new (data.roleCounts ? Zones : Cover)(net, data));
  covers.forEach((cover, at) => {
    cover.levels = covers.slice(at - cover.level, at - cover.level + cover.levelCount);
    [cover.below, cover.above] = [cover.levels[cover.level - 1], cover.levels[cover.level + 1]];
  });
  return covers;
}

class Cover {
  #byNode;
  #bySize;
  #children;

  constructor(net, data) {
    Object.assign(this, data, { net });
    this.starts = offsets(this.sizes);
    this.termStarts = offsets(this.termCounts);
    this.count = this.sizes.length;
    this.marks = new Uint32Array(net.labels.length);
    this.memberships = new Uint32Array(net.labels.length);
    for (let at = 0; at < this.nodes.length; at++) this.memberships[this.nodes[at]]++;
  }

  /** The method, with its k or its level if it has one. */
  get heading() {
    if (this.levels.length > 1) return `${this.method}, level ${this.level}`;
    return this.k ? `${this.method}, k = ${this.k}` : this.method;
  }

  get largestFirst() {
    return (this.#bySize ??= descending(
      range(this.count).filter((group) => this.sizes[group]),
      (group) => this.sizes[group],
    ));
  }

  members(group) {
    return this.nodes.subarray(this.starts[group], this.starts[group + 1]);
  }

  membershipsIn(group) {
    return range(this.sizes[group]).map((place) => this.starts[group] + place);
  }

  membershipsOf(node) {
    const { starts, places } = (this.#byNode ??= this.#indexByNode());
    return places.subarray(starts[node], starts[node + 1]);
  }

  #indexByNode() {
    const starts = offsets(this.memberships);
    const next = starts.slice();
    const places = new Uint32Array(this.nodes.length);
    for (let at = 0; at < places.length; at++) places[next[this.nodes[at]]++] = at;
    return { starts, places };
  }

  groupAt(membership) {
    return lastAtMost(this.starts, membership);
  }

  groupsOf(node) {
    return Array.from(this.membershipsOf(node), (membership) => this.groupAt(membership));
  }

  /** The group to show for a node that is asked for alone, if one stands out. */
  ownGroup(node) {
    return this.memberships[node] === 1 ? this.groupsOf(node)[0] : undefined;
  }

  /** A map from each other group that shares nodes with this one to how many. */
  overlaps(group) {
    const shared = new Map();
    for (const node of this.members(group))
      for (const other of this.groupsOf(node)) tally(shared, other);
    shared.delete(group);
    return shared;
  }

  /** Each member's number of links to other members, in the order of `members`. */
  insideDegrees(group) {
    const members = this.members(group);
    for (const node of members) this.marks[node] = group + 1;
    const inside = (count, other) => count + (this.marks[other] === group + 1);
    return members.map((node) => this.net.neighbours(node).reduce(inside, 0));
  }

  strength(membership) {
    return Number(this.strengths?.[membership].toPrecision(3));
  }

  termsOf(group) {
    return range(this.termCounts[group]).map((place) => this.termStarts[group] + place);
  }

  /** A group's children in the level below, largest first. `parents` count from 1. */
  children(group) {
    if (!this.#children) {
      this.#children = new Map();
      for (const child of this.below?.largestFirst ?? [])
        addTo(this.#children, this.below.parents[child] - 1, child);
    }
    return this.#children.get(group) ?? [];
  }

  /** Whether a group is only its one child over again, by its size or by its name. */
  repeats(group) {
    const [child, other] = this.children(group);
    if (child === undefined || other !== undefined) return false;
    const { sizes, names } = this.below;
    return sizes[child] === this.sizes[group] || names[child] === this.names[group];
  }

  /** The `groups` into which one divides and their `cover`, past levels at which it stays whole. */
  family(group) {
    const groups = this.children(group);
    const further = groups.length === 1 && this.below.family(groups[0]);
    return further || (groups.length ? { cover: this.below, groups } : undefined);
  }

  /** The `group` and `cover` of each larger one that holds it, nearest first. */
  ancestors(group) {
    const [cover, parent] = [this.above, this.parents[group] - 1];
    if (parent < 0) return [];
    return [
      ...(cover.repeats(parent) ? [] : [{ cover, group: parent }]),
      ...cover.ancestors(parent),
    ];
  }

  name(group) {
    return this.names[group];
  }

  title(group) {
    return this.name(group);
  }

  describe(group) {
    return `${counted(this.sizes[group], "member")}.`;
  }

  /** The labels that address a group: its name, or members that no smaller group has together. */
  address(group) {
    if (this.byName || !this.sizes[group]) return [this.names[group]];
    const [leader] = this.members(group);
    const chosen = [leader];
    let rivals = this.groupsOf(leader).filter(
      (other) => other !== group && this.sizes[other] <= this.sizes[group],
    );
    for (const node of this.members(group)) {
      if (!rivals.length) break;
      const own = new Set(this.groupsOf(node));
      if (rivals.some((other) => !own.has(other))) chosen.push(node);
      rivals = rivals.filter((other) => own.has(other));
    }
    return chosen.map((node) => this.net.ids[node]);
  }

  /** The group at an address, or -1. */
  find(labels) {
    const nodes = labels.map((label) => this.net.find(label));
    if (this.byName || nodes.includes(-1)) return this.names.indexOf(labels[0]);
    const [first, ...others] = nodes.map((node) => this.groupsOf(node));
    const holding = first.filter((group) => others.every((groups) => groups.includes(group)));
    return descending(holding, (group) => -this.sizes[group])[0] ?? -1;
  }
}

/** A zone's members stand in the order of their roles. */
export class Zones extends Cover {
  roleCount(zone, role) {
    return this.roleCounts[ROLES.length * zone + ROLES.indexOf(role)];
  }

  /** The inner zone counts its egos, here as everywhere. */
  innerSize(zone) {
    return this.roleCount(zone, "ego") + this.roleCount(zone, "inner");
  }

  role(membership) {
    const zone = this.groupAt(membership);
    let place = membership - this.starts[zone];
    return ROLES.find((role) => (place -= this.roleCount(zone, role)) < 0);
  }

  depends(from, to) {
    return Boolean(this.arrows[this.net.entry(from, to)]);
  }

  ownGroup(node) {
    return this.zoneIndex[node];
  }

  /** Its first ego, and how many others it has. */
  egos(zone) {
    const further = this.roleCount(zone, "ego") - 1;
    return this.net.labels[this.members(zone)[0]] + (further ? ` +${further}` : "");
  }

  name(zone) {
    return (this.evidence?.[zone] ?? "members") === "members" ? this.egos(zone) : this.names[zone];
  }

  title(zone) {
    const [egos, name] = [this.egos(zone), this.name(zone)];
    return name === egos ? `Zone of ${egos}` : `${name}: the zone of ${egos}`;
  }

  describe(zone) {
    const [size, inner, egos] = [
      this.sizes[zone],
      this.innerSize(zone),
      this.roleCount(zone, "ego"),
    ];
    const counting = egos === 1 ? "the ego" : `${figure(egos)} egos`;
    const parts = `${figure(inner)} inner, counting ${counting}, and ${figure(size - inner)} outer`;
    return `${counted(size, "member")}: ${parts}.`;
  }

  address(zone) {
    return [this.net.ids[this.members(zone)[0]]];
  }

  find([ego]) {
    return this.zoneIndex[this.net.find(ego)] ?? -1;
  }
}
