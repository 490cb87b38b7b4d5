// The rows and columns of each table. table.js says what a listing holds.

import { addressOf } from "address";
import { attributes, degree, dependedOn, groupCount, groupName, groupSize } from "columns";
import { nodeName, number, rounded, roundedShare, share, text, through, tiesTo } from "columns";
import { Zones } from "cover";
import { addTo, descending, range, sum } from "lists";
import { told } from "search";
import { capital, plural, shortened } from "wording";

const FIT_TOLD = "how well the group and the evidence coincide, from 0 to 1 (their F1 score).";
const ROLES_TOLD =
  "inner members depend on the ego, directly or through each other. The others that they " +
  "depend on are outer: a co-liaison if it depends on another outer one, else a liaison.";

/** The groups that are richest in hits come first, and then the largest. */
export function allGroups(cover) {
  const title = capital(plural(cover.noun));
  const richness = (group) => -cover.hits_q[group];
  const rows = cover.hits ? descending(cover.largestFirst, richness) : cover.largestFirst;
  return { title, rows, columns: groupColumns(cover) };
}

export const children = ({ cover, groups }) => ({
  title: "Children",
  rows: groups,
  columns: groupColumns(cover),
  printedWhole: true,
});

function groupColumns(cover) {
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
  const parent = (group) => cover.ancestors(group)[0];
  const terms = (group) => Array.from(cover.termsOf(group), (row) => cover.terms.name[row]);
  return [
    groupName(cover),
    cover instanceof Zones && cover.names && text("Ego", (zone) => cover.egos(zone)),
    groupSize(cover),
    rounded("Hits", cover.hits),
    rounded("q", cover.hits_q, "the corrected chance of so many hits or more."),
    ...(cover instanceof Zones ? roles : []),
    roundedShare("Support", cover.support, "how well it comes back without a tenth of the data."),
    cover.evidence && text("Evidence", (group) => cover.evidence[group]),
    cover.evidence && roundedShare("Fit", cover.fit, FIT_TOLD),
    ...cover.summaries.flatMap(({ name, top, mean }) => [
      top && text(`Commonest ${name}`, (group) => top[group]),
      rounded(`Mean ${name}`, mean),
    ]),
    rounded("Strength", cover.groupStrengths, "the evidence that it is more than chance, in nats."),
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
    cover.above && text("Parent", (group) => parent(group)?.cover.name(parent(group).group)),
    cover.terms.name.length && text("Terms", (group) => terms(group).join(" · ")),
  ];
}

export function terms(cover, group) {
  const { name, term, namespace, hits, term_size: inAll, fit, q } = cover.terms;
  const rows = cover.termsOf(group);
  const columns = [
    text(
      "Term",
      (row) => name[row],
      (row) => addressOf(cover, { search: name[row] }),
    ),
    rounded("Here", hits, "the members that have the term, or the papers that have the keyword."),
    rounded("In all", inAll, "the same in the whole network."),
    roundedShare("Fit", fit, FIT_TOLD),
    rounded("q", q, "the corrected chance of so many or more."),
    rows.some((row) => term[row] !== name[row]) && text("Id", (row) => term[row]),
    rows.some((row) => namespace[row]) &&
      text("Kind", (row) => namespace[row].replaceAll("_", " ")),
  ];
  return { title: "Terms", rows, columns };
}

export function matches(cover, wanted, rows) {
  const part = (name) => (match) => told(cover, match)[name];
  const columns = [
    text("Name", part("name"), part("href")),
    text("Kind", part("kind")),
    text("Found by", part("through")),
  ];
  return { title: `Like “${shortened(wanted, 40)}”`, rows, columns };
}

function nodes(cover, title, rows) {
  const prominency =
    "1 if others depend on it and it depends on none; 0 if none depends on it one-sidedly.";
  const columns = [
    nodeName(cover, "Node"),
    degree(cover.net),
    groupCount(cover),
    cover.prominency && share("Prominency", (node) => cover.prominency[node], prominency),
    ...attributes(cover.net),
  ];
  return { title, rows, columns };
}

/** The members of several groups, with those that are in most of them first. */
export function membersOfAll(cover, groups) {
  const held = new Map();
  for (const group of groups) for (const node of cover.members(group)) addTo(held, node, group);
  const rows = descending(held.keys(), (node) => held.get(node).length);
  const names = (node) =>
    held
      .get(node)
      .map((group) => cover.name(group))
      .join("; ");
  const { columns } = nodes(cover);
  return { title: "Members", rows, columns: columns.toSpliced(1, 0, text("In", names)) };
}

export const allNodes = (cover) => ({
  ...nodes(cover, "Nodes"),
  size: cover.net.labels.length,
  get rows() {
    return descending(range(this.size), (node) => cover.net.degrees[node]);
  },
});

/** With a `focus`, it tells how each member is tied to that one. */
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
    ...ofNode(cover instanceof Zones && dependedOn(cover, inside), ...attributes(net).slice(0, 4)),
    cover.strengths &&
      number(
        "Strength",
        (membership) => cover.strength(membership),
        "the evidence that it belongs, in nats.",
      ),
    ...ofNode(...(focus === undefined ? [] : tiesTo(net, focus)), degree(net)),
    number("Inside", insideDegree, "its neighbours among the members."),
    ...ofNode(
      net.weighted && number("Weight inside", insideWeight),
      !(cover instanceof Zones) && groupCount(cover),
      ...attributes(net).slice(4),
    ),
  ];
  return { title: "Members", rows: cover.membershipsIn(group), columns, printedWhole: true };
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
    const distinct = own.filter(({ group }) => cover === covers[0] || !cover.repeats(group));
    return descending(distinct, ({ group }) => cover.sizes[group]);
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
      number("Its strength", ({ cover, membership }) => cover.strength(membership)),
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
    ...attributes(net),
  ];
  return {
    title: "Neighbours",
    rows: descending(byDegree, (other) => net.linkWeight(node, other)),
    columns,
    printedWhole: true,
  };
}
