// The rows and columns of each table. table.js says what a listing holds.

import { addressOf } from "address";
import { degree, dependedOn, groupCount, groupName, groupSize, nodeName } from "columns";
import { number, share, text, through, tiesTo } from "columns";
import { Zones } from "cover";
import { descending, range, sum } from "lists";
import { capital, plural } from "wording";

const ROLES_TOLD =
  "inner members depend on the ego, directly or through each other. The others that they " +
  "depend on are outer: a co-liaison if it depends on another outer one, else a liaison.";

export function allGroups(cover) {
  const roles = [
    number(
      "Inner",
      (zone) => cover.innerSize(zone),
      "the egos, and the nodes that depend on them, directly or through others.",
    ),
    number(
      "Outer",
      (zone) => cover.sizes[zone] - cover.innerSize(zone),
      "the other nodes that inner ones depend on.",
    ),
  ];
  const columns = [
    groupName(cover),
    groupSize(cover),
    ...(cover instanceof Zones ? roles : []),
    cover.groupStrengths &&
      number(
        "Strength",
        (group) => cover.groupStrengths[group],
        "the evidence that it is more than chance, in nats.",
      ),
    share(
      "Density",
      (group) => cover.density[group] / 1000,
      "the share of its pairs that are linked.",
    ),
    share(
      "Embedded",
      (group) => cover.embeddedness[group] / 1000,
      "the share of its members' edge ends that stay inside.",
    ),
    number("No.", (group) => group, "its number in the tables that egozones writes."),
  ];
  return { title: capital(plural(cover.noun)), rows: cover.largestFirst, columns };
}

export function nodes(cover, title, rows) {
  const prominency =
    "1 if others depend on it and it depends on none; 0 if none depends on it one-sidedly.";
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

export function members(cover, group, focus) {
  const { net } = cover;
  const inside = new Set(cover.members(group));
  const degrees = cover.insideDegrees(group);
  const insideDegree = (membership) => degrees[membership - cover.starts[group]];
  const insideWeight = (node) =>
    sum(net.neighbours(node), (other) => (inside.has(other) ? net.linkWeight(node, other) : 0));
  const ofNode = (...columns) => through((membership) => cover.nodes[membership], columns);
  const columns = [
    ...ofNode(nodeName(cover, "Member")),
    cover instanceof Zones && {
      ...text("Role", (membership) => cover.role(membership)),
      help: ROLES_TOLD,
    },
    cover.strengths &&
      number(
        "Strength",
        (membership) => cover.strengths[membership],
        "the evidence that it belongs, in nats.",
      ),
    ...ofNode(degree(net)),
    number("Inside", insideDegree, "its neighbours among the members."),
    ...ofNode(net.weighted && number("Weight inside", insideWeight), ...tiesTo(net, focus)),
    ...ofNode(cover instanceof Zones ? dependedOn(cover, inside) : groupCount(cover)),
  ];
  const rows =
    cover instanceof Zones
      ? cover.membershipsIn(group)
      : descending(cover.membershipsIn(group), insideDegree);
  return { title: "Members", rows, columns, printedWhole: true };
}

export function overlaps(cover, group) {
  const shared = cover.overlaps(group);
  const [holds, within] =
    cover instanceof Zones ? ["super-zone", "sub-zone"] : ["contains it", "lies inside"];
  const relation = (other) => {
    const [holdsIt, liesInside] = [group, other].map(
      (each) => shared.get(other) === cover.sizes[each],
    );
    if (holdsIt && liesInside) return "same members";
    return holdsIt ? holds : liesInside ? within : "overlaps";
  };
  const columns = [
    groupName(cover),
    text("Relation", relation),
    number("Shared", (other) => shared.get(other)),
    groupSize(cover),
  ];
  return {
    title: "Overlaps",
    rows: descending(shared.keys(), (other) => shared.get(other)),
    columns,
  };
}

/** A node's groups in every method, those of the first cover first. */
export function groupsOfNode(covers, node) {
  const rows = covers.flatMap((cover) => {
    const own = Array.from(cover.membershipsOf(node), (membership) => ({
      cover,
      membership,
      group: cover.groupAt(membership),
    }));
    return descending(own, ({ group }) => cover.sizes[group]);
  });
  const columns = [
    text(
      "Group",
      ({ cover, group }) => cover.name(group),
      ({ cover, group }) => addressOf(cover, { node, group }),
    ),
    text("Method", ({ cover }) => cover.heading),
    number("Size", ({ cover, group }) => cover.sizes[group]),
    covers.some((cover) => cover instanceof Zones) &&
      text("Its role", ({ cover, membership }) => cover.role?.(membership)),
    covers.some((cover) => cover.strengths) &&
      number("Its strength", ({ cover, membership }) => cover.strengths?.[membership]),
  ];
  return { title: "Its groups", rows, columns, printedWhole: true };
}

export function neighbours(cover, node) {
  const { net } = cover;
  const byDegree = descending(net.neighbours(node), (other) => net.degrees[other]);
  const columns = [
    nodeName(cover, "Neighbour"),
    ...tiesTo(net, node),
    degree(net),
    groupCount(cover),
  ];
  return {
    title: "Neighbours",
    rows: descending(byDegree, (other) => net.linkWeight(node, other)),
    columns,
    printedWhole: true,
  };
}
