// Scenes of nodes: a zone by role, groups by colour, or nodes without groups.

import { addressOf } from "address";
import { DARK, GREY, PALE, ROLE_COLOURS, groupColour } from "colours";
import { ROLES } from "cover";
import { addTo, descending, range } from "lists";
import { subgraphScene, valuesOf } from "subgraph";
import { MOST_NODES, spanningTree } from "thinning";
import { plural, shortened } from "wording";

/** `centre` is an ego, and `focus` the member to mark. Arrows are dependencies or else arcs. */
export function zoneScene(zones, zone, centre, focus, dependencies) {
  const { net } = zones;
  const roles = new Map(
    Array.from(zones.membershipsIn(zone), (at) => [zones.nodes[at], zones.role(at)]),
  );
  const inner = (node) => ["ego", "inner"].includes(roles.get(node));
  const leads = (node, other) =>
    inner(node) && (inner(other) ? zones.depends(other, node) : zones.depends(node, other));
  const parents = spanningTree(net, zones.members(zone), centre, leads);
  const parts = ROLES.map((role) => ({
    nodes: [...parents.keys()].filter((node) => roles.get(node) === role),
    parents,
    text: role === "inner" ? "other inner" : role,
    colour: ROLE_COLOURS[role],
  })).filter((part) => part.nodes.length);
  return subgraphScene(zones, parts, focus, {
    total: roles.size,
    node: (node) => ({ kind: roles.get(node), colours: [ROLE_COLOURS[roles.get(node)]] }),
    link(one, other) {
      const [forth, back] = [zones.depends(one, other), zones.depends(other, one)];
      const strong = forth || back;
      if (!dependencies) return { strong, colour: GREY };
      const values = [forth && net.dependency(one, other), back && net.dependency(other, one)];
      return {
        strong,
        colour: strong ? DARK : PALE,
        forth,
        back,
        ...valuesOf(values.filter(Boolean)),
      };
    },
    arrows:
      dependencies &&
      `An arrow leads from a node to one that it depends on, by ${zones.threshold} or more.`,
    kept: "the dependencies that bring it into the zone",
  });
}

/** A single group can take a `colour`. Without a marked `centre`, its leader is the middle. */
export function groupsScene(cover, groups, centre, colour) {
  const { net, minWeight } = cover;
  const counts = (one, other) => !minWeight || net.linkWeight(one, other) >= minWeight;
  const held = new Map();
  const parts = descending(groups, (group) => cover.sizes[group]).map((group, at) => {
    const parents = spanningTree(
      net,
      cover.members(group),
      centre ?? cover.members(group)[0],
      counts,
    );
    const text = shortened(cover.name(group), 40);
    const part = {
      nodes: [...parents.keys()],
      parents,
      text,
      colour: groupColour(at),
      address: () => addressOf(cover, { node: centre, group }),
    };
    for (const node of part.nodes) addTo(held, node, part);
    return part;
  });
  return subgraphScene(cover, parts, centre, {
    total: held.size,
    colour: groups.length > 1 ? undefined : colour,
    node: (node) => ({
      kind: held.get(node).length > 1 ? "shared" : "member",
      colours: held.get(node).map((part) => part.colour),
    }),
    link(one, other) {
      const common = held.get(one).filter((part) => held.get(other).includes(part));
      if (!common.length || !counts(one, other)) return { colour: PALE, dashed: true };
      if (groups.length === 1) return { strong: true, colour: GREY, opacity: 0.4 };
      return { strong: true, colour: common.length > 1 ? DARK : common[0].colour, opacity: 0.55 };
    },
    note:
      groups.length > 1 && `A node in several of these ${plural(cover.noun)} has a slice for each.`,
    dashes:
      groups.length > 1
        ? "A dashed link counts in none of them."
        : "A dashed link is too light to count.",
    kept: `its path to the ${centre === undefined ? "leading member" : "marked node"}, if it has one`,
  });
}

export function neighboursScene(cover, centre, colour) {
  const parents = spanningTree(cover.net, [centre, ...cover.net.neighbours(centre)], centre);
  const words = { kept: "its link to the node", table: "neighbours", total: parents.size };
  return plainScene(cover, parents, "the node and its neighbours", centre, { colour, ...words });
}

/** The nodes with the most links, for a method that found no group. */
export function hubsScene(cover, colour) {
  const { degrees } = cover.net;
  const hubs = descending(range(degrees.length), (node) => degrees[node]).slice(0, MOST_NODES);
  const parents = new Map(hubs.map((node) => [node, undefined]));
  const words = {
    note: "The network itself is drawn, from its best-linked nodes.",
    table: "nodes",
  };
  return plainScene(cover, parents, "nodes", undefined, {
    colour,
    total: degrees.length,
    ...words,
  });
}

function plainScene(cover, parents, text, focus, look) {
  const part = { nodes: [...parents.keys()], parents, text, colour: PALE };
  return subgraphScene(cover, [part], focus, {
    node: () => ({ kind: "neighbour", colours: [PALE] }),
    link: () => ({ colour: GREY }),
    ...look,
  });
}
