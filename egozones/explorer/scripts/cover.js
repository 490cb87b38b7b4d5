// The groups that one method found.
// A membership is a place in `nodes`, which lists the members of one group after another.

import { descending, lastAtMost, offsets, range, tally } from "lists";
import { capital, counted, figure } from "wording";

const LEADERS = 3;

export const ROLES = ["ego", "inner", "liaison", "co-liaison"];

export const coverOf = (net, data) => new (data.roleCounts ? Zones : Cover)(net, data);

class Cover {
  #byNode;
  #bySize;
  #leaders = new Map();

  constructor(net, data) {
    Object.assign(this, data, { net });
    this.starts = offsets(this.sizes);
    this.count = this.sizes.length;
    this.marks = new Uint32Array(net.labels.length);
    this.memberships = new Uint32Array(net.labels.length);
    for (let at = 0; at < this.nodes.length; at++) this.memberships[this.nodes[at]]++;
  }

  /** The method, with its k if it has one. */
  get heading() {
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

  /** The few members with the most links inside, by whom a group is known. */
  leaders(group) {
    if (!this.#leaders.has(group)) {
      const [members, degrees] = [this.members(group), this.insideDegrees(group)];
      const best = descending(range(members.length), (place) => degrees[place]).slice(0, LEADERS);
      this.#leaders.set(
        group,
        best.map((place) => members[place]),
      );
    }
    return this.#leaders.get(group);
  }

  name(group) {
    if (this.names) return this.names[group];
    const labels = this.leaders(group).map((node) => this.net.labels[node]);
    return [...labels, ...(this.sizes[group] > labels.length ? ["…"] : [])].join(" · ");
  }

  shortName(group) {
    return this.names?.[group] ?? this.net.labels[this.leaders(group)[0]];
  }

  title(group) {
    return this.names?.[group] ?? `${capital(this.noun)} of ${this.name(group)}`;
  }

  describe(group) {
    return `${counted(this.sizes[group], "member")}.`;
  }

  /** The labels that address a group: its name, or members that no smaller group has together. */
  address(group) {
    if (this.names) return [this.names[group]];
    const [leader] = this.leaders(group);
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
    return chosen.map((node) => this.net.labels[node]);
  }

  /** The group at an address, or -1. */
  find(labels) {
    if (this.names) return this.names.indexOf(labels[0]);
    const nodes = labels.map((label) => this.net.find(label));
    if (nodes.includes(-1)) return -1;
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

  leaders(zone) {
    return [this.nodes[this.starts[zone]]];
  }

  name(zone) {
    const further = this.roleCount(zone, "ego") - 1;
    return this.shortName(zone) + (further ? ` +${further}` : "");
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
    return [this.shortName(zone)];
  }

  find([ego]) {
    return this.zoneIndex[this.net.find(ego)] ?? -1;
  }
}
