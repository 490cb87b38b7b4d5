// The columns that listings are made of. table.js says what a column holds.

import { addressOf } from "address";
import { descending } from "lists";
import { capital, plural, shortened } from "wording";

export const text = (name, value, link) => ({ name, value, link, text: true });
export const number = (name, value, help) => ({ name, value, help });
export const share = (name, value, help) => ({ name, value, help, share: true });

/** Columns for rows that `pick` turns into what these columns take. */
export function through(pick, columns) {
  const via = (read) => read && ((row) => read(pick(row)));
  return columns
    .filter(Boolean)
    .map((column) => ({ ...column, value: via(column.value), link: via(column.link) }));
}

export const nodeName = (cover, name) =>
  text(
    name,
    (node) => cover.net.labels[node],
    (node) => addressOf(cover, { node }),
  );
/** What the user's files say about each node. */
export const attributes = (net) => [
  net.hits && text("Hit", (node) => (net.hits[node] ? "yes" : undefined)),
  net.ids !== net.labels && text("Id", (node) => net.ids[node]),
  ...net.columns.map(({ name, values }) => ({
    name,
    value: (node) => values[node],
    text: Array.isArray(values),
  })),
];

export const degree = (net) => number("Degree", (node) => net.degrees[node]);
export const groupCount = (cover) =>
  number("Groups", (node) => cover.memberships[node], `the ${plural(cover.noun)} that it is in.`);
export const groupName = (cover) =>
  text(
    capital(cover.noun),
    (group) => cover.name(group),
    (group) => addressOf(cover, { group }),
  );
export const groupSize = (cover) => number("Size", (group) => cover.sizes[group]);

/** A number that was rounded for the page, and may be lacking. */
export const rounded = (name, values, help) =>
  values && number(name, (row) => Number(values[row].toPrecision(6)), help);

export const roundedShare = (name, values, help) =>
  values && share(name, (row) => Number(values[row].toFixed(3)), help);

/** How other nodes are tied to one node. */
export function tiesTo(net, focus) {
  const name = shortened(net.labels[focus], 14);
  const arc = (node) => {
    const [to, from] = [net.weight(node, focus), net.weight(focus, node)];
    return to && from ? "both ways" : to ? "to" : from && "from";
  };
  return [
    net.directed && !net.weighted && text(`Arc with ${name}`, arc),
    net.weighted && number(`Weight to ${name}`, (node) => net.weight(node, focus)),
    net.weighted &&
      net.directed &&
      number(`Weight from ${name}`, (node) => net.weight(focus, node)),
    share(
      `On ${name}`,
      (node) => net.dependency(node, focus),
      `its dependency on ${name}, from 0 to 1. Only neighbours have one.`,
    ),
    share(`${name} on it`, (node) => net.dependency(focus, node), "the dependency the other way."),
  ];
}

export function dependedOn(zones, inside) {
  const { net } = zones;
  const value = (node) => {
    const others = net
      .neighbours(node)
      .filter((other) => inside.has(other) && zones.depends(node, other));
    const strongestFirst = descending(others, (other) => net.dependency(node, other));
    return strongestFirst.map((other) => net.labels[other]).join(" · ") || undefined;
  };
  return {
    ...text("Depends on", value),
    list: true,
    help: "the members that it depends on, the strongest first.",
  };
}
