// The rows and columns of each table. table.js says what a listing holds.

import { addressOf } from "address";
import { Zones } from "cover";
import { descending, range, sum } from "lists";
import { capital, plural, shortened } from "wording";

const text = (name, value, link) => ({ name, value, link, text: true });
const number = (name, value, help) => ({ name, value, help });
const share = (name, value, help) => ({ name, value, help, share: true });

/** Columns for rows that `pick` turns into what these columns take. */
function through(pick, columns) {
  const via = (read) => read && ((row) => read(pick(row)));
  return columns.filter(Boolean).map((column) => ({ ...column, value: via(column.value), link: via(column.link) }));
}

const nodeName = (cover, name) => text(name, (node) => cover.net.labels[node], (node) => addressOf(cover, { node }));
const degree = (net) => number("Degree", (node) => net.degrees[node]);
const groupCount = (cover) => number("Groups", (node) => cover.memberships[node], `the ${plural(cover.noun)} that it is in.`);
const groupName = (cover) => text(capital(cover.noun), (group) => cover.name(group), (group) => addressOf(cover, { group }));
const groupSize = (cover) => number("Size", (group) => cover.sizes[group]);

/** How other nodes are tied to one node. */
function tiesTo(net, focus) {
  const name = shortened(net.labels[focus], 14);
  const arc = (node) => ["", "to", "from", "both ways"][Boolean(net.weight(node, focus)) + 2 * Boolean(net.weight(focus, node))];
  return [
    net.directed && !net.weighted && text(`Arc with ${name}`, (node) => arc(node) || undefined),
    net.weighted && number(`Weight to ${name}`, (node) => net.weight(node, focus)),
    net.weighted && net.directed && number(`Weight from ${name}`, (node) => net.weight(focus, node)),
    share(`On ${name}`, (node) => net.dependency(node, focus), `its dependency on ${name}, from 0 to 1. Only neighbours have one.`),
    share(`${name} on it`, (node) => net.dependency(focus, node), "the dependency the other way."),
  ];
}

export function allGroups(cover) {
  const roles = [
    number("Inner", (zone) => cover.innerSize(zone), "the egos, and the nodes that depend on them, directly or through others."),
    number("Outer", (zone) => cover.sizes[zone] - cover.innerSize(zone), "the other nodes that inner ones depend on."),
  ];
  const columns = [
    groupName(cover),
    groupSize(cover),
    ...(cover instanceof Zones ? roles : []),
    cover.groupStrengths && number("Strength", (group) => cover.groupStrengths[group], "the evidence that it is more than chance, in nats."),
    share("Density", (group) => cover.density[group] / 1000, "the share of its pairs that are linked."),
    share("Embedded", (group) => cover.embeddedness[group] / 1000, "the share of its members' edge ends that stay inside."),
    number("No.", (group) => group, "its number in the tables that egozones writes."),
  ];
  return { title: capital(plural(cover.noun)), rows: cover.largestFirst, columns };
}

export function nodes(cover, title, rows) {
  const prominency = "1 if others depend on it and it depends on none; 0 if none depends on it one-sidedly.";
  const columns = [
    nodeName(cover, "Node"),
    degree(cover.net),
    groupCount(cover),
    cover.prominency && share("Prominency", (node) => cover.prominency[node], prominency),
  ];
  return { title, rows, columns };
}

export const allNodes = (cover) => ({
  ...nodes(cover, "Nodes"),
  size: cover.net.labels.length,
  get rows() {
    return descending(range(this.size), (node) => cover.net.degrees[node]);
  },
});

function dependedOn(zones, inside) {
  const { net } = zones;
  const value = (node) => {
    const others = net.neighbours(node).filter((other) => inside.has(other) && zones.depends(node, other));
    const strongestFirst = descending(others, (other) => net.dependency(node, other));
    return strongestFirst.map((other) => net.labels[other]).join(" · ") || undefined;
  };
  return { ...text("Depends on", value), long: true, help: "the members that it depends on, the strongest first." };
}

export function members(cover, group, focus) {
  const { net } = cover;
  const inside = new Set(cover.members(group));
  const degrees = cover.insideDegrees(group);
  const insideDegree = (membership) => degrees[membership - cover.starts[group]];
  const insideWeight = (node) => sum(net.neighbours(node), (other) => (inside.has(other) ? net.linkWeight(node, other) : 0));
  const ofNode = (...columns) => through((membership) => cover.nodes[membership], columns);
  const columns = [
    ...ofNode(nodeName(cover, "Member")),
    cover instanceof Zones && text("Role", (membership) => cover.role(membership)),
    cover.strengths && number("Strength", (membership) => cover.strengths[membership], "the evidence that it belongs, in nats."),
    ...ofNode(degree(net)),
    number("Inside", insideDegree, "its neighbours among the members."),
    ...ofNode(net.weighted && number("Weight inside", insideWeight), ...tiesTo(net, focus)),
    ...ofNode(cover instanceof Zones ? dependedOn(cover, inside) : groupCount(cover)),
  ];
  const rows = cover instanceof Zones ? cover.membershipsIn(group) : descending(cover.membershipsIn(group), insideDegree);
  return { title: "Members", rows, columns, printedWhole: true };
}

export function overlaps(cover, group) {
  const shared = cover.overlaps(group);
  const [holds, within] = cover instanceof Zones ? ["super-zone", "sub-zone"] : ["contains it", "lies inside"];
  const covers = (other, whole) => shared.get(other) === cover.sizes[whole];
  const relation = (other) => ["overlaps", holds, within, "same members"][covers(other, group) + 2 * covers(other, other)];
  const columns = [groupName(cover), text("Relation", relation), number("Shared", (other) => shared.get(other)), groupSize(cover)];
  return { title: "Overlaps", rows: descending(shared.keys(), (other) => shared.get(other)), columns };
}

/** A node's groups in every method, those of the first cover first. */
export function groupsOfNode(covers, node) {
  const rows = covers.flatMap((cover) => {
    const own = Array.from(cover.membershipsOf(node), (membership) => ({ cover, membership, group: cover.groupAt(membership) }));
    return descending(own, ({ group }) => cover.sizes[group]);
  });
  const columns = [
    text("Group", ({ cover, group }) => cover.name(group), ({ cover, group }) => addressOf(cover, { node, group })),
    text("Method", ({ cover }) => cover.heading),
    number("Size", ({ cover, group }) => cover.sizes[group]),
    covers.some((cover) => cover instanceof Zones) && text("Its role", ({ cover, membership }) => cover.role?.(membership)),
    covers.some((cover) => cover.strengths) && number("Its strength", ({ cover, membership }) => cover.strengths?.[membership]),
  ];
  return { title: "Its groups", rows, columns, printedWhole: true };
}

export function neighbours(cover, node) {
  const { net } = cover;
  const byDegree = descending(net.neighbours(node), (other) => net.degrees[other]);
  const columns = [nodeName(cover, "Neighbour"), ...tiesTo(net, node), degree(net), groupCount(cover)];
  return { title: "Neighbours", rows: descending(byDegree, (other) => net.linkWeight(node, other)), columns, printedWhole: true };
}
