// Scenes of nodes: a zone by role, a node's groups by colour, or its neighbours.
// drawing.js says what a scene holds.

import { addressOf } from "address";
import { DARK, GREY, PALE, ROLE_COLOURS, groupColour } from "colours";
import { ROLES } from "cover";
import { descending, file } from "lists";
import { chooseLinks, chooseNodes, spanningTree } from "thinning";
import { counted, figure, plural, sentences, shortened } from "wording";

/** `centre` is an ego, and `focus` the member to mark. Arrows are dependencies or else arcs. */
export function zoneScene(zones, zone, centre, focus, dependencies) {
  const { net } = zones;
  const roles = new Map(Array.from(zones.membershipsIn(zone), (at) => [zones.nodes[at], zones.role(at)]));
  const inner = (node) => ["ego", "inner"].includes(roles.get(node));
  const leads = (node, other) => inner(node) && (inner(other) ? zones.depends(other, node) : zones.depends(node, other));
  const parents = spanningTree(net, zones.members(zone), centre, leads);
  const parts = ROLES.map((role) => ({
    nodes: [...parents.keys()].filter((node) => roles.get(node) === role),
    parents,
    text: role === "inner" ? "other inner" : role,
    colour: ROLE_COLOURS[role],
  }));
  return scene(zones, parts.filter((part) => part.nodes.length), focus, {
    total: roles.size,
    node: (node) => ({ kind: roles.get(node), colours: [ROLE_COLOURS[roles.get(node)]] }),
    link(one, other) {
      const [forth, back] = [zones.depends(one, other), zones.depends(other, one)];
      const strong = forth || back;
      if (!dependencies) return { strong, colour: GREY };
      const values = [forth && net.dependency(one, other), back && net.dependency(other, one)];
      return { strong, colour: strong ? DARK : PALE, forth, back, value: values.filter(Boolean).map(figure).join(" / ") };
    },
    arrows: dependencies && `An arrow leads from a node to one that it depends on, by ${zones.threshold} or more.`,
    kept: "the dependencies that bring it into the zone",
  });
}

export function groupsScene(cover, groups, centre) {
  const { net, minWeight } = cover;
  const counts = (one, other) => !minWeight || net.linkWeight(one, other) >= minWeight;
  const held = new Map();
  const parts = descending(groups, (group) => cover.sizes[group]).map((group, at) => {
    const parents = spanningTree(net, cover.members(group), centre, counts);
    const text = shortened(cover.name(group), 40);
    const part = { nodes: [...parents.keys()], parents, text, colour: groupColour(at), href: addressOf(cover, { node: centre, group }) };
    for (const node of part.nodes) file(held, node, part);
    return part;
  });
  return scene(cover, parts, centre, {
    total: held.size,
    node: (node) => ({ kind: held.get(node).length > 1 ? "shared" : "member", colours: held.get(node).map((part) => part.colour) }),
    link(one, other) {
      const common = held.get(one).filter((part) => held.get(other).includes(part));
      if (!common.length || !counts(one, other)) return { colour: PALE, dashed: true };
      return { strong: true, colour: common.length > 1 ? DARK : common[0].colour, opacity: 0.55 };
    },
    note: groups.length > 1 && `A node in several of these ${plural(cover.noun)} has a slice for each.`,
    dashes: groups.length > 1 ? "A dashed link counts in none of them." : "A dashed link is too light to count.",
    kept: `a path to ${shortened(net.labels[centre], 30)} within its ${cover.noun}, where there is one`,
  });
}

export function neighboursScene(cover, centre) {
  const parents = spanningTree(cover.net, [centre, ...cover.net.neighbours(centre)], centre);
  const part = { nodes: [...parents.keys()], parents, text: "the node and its neighbours", colour: PALE };
  return scene(cover, [part], centre, {
    total: parents.size,
    node: () => ({ kind: "neighbour", colours: [PALE] }),
    link: () => ({ colour: GREY }),
    kept: "its link to the node",
  });
}

/** `look` gives each node's and link's appearance, and the words for the caption. */
function scene(cover, parts, focus, look) {
  const { net } = cover;
  const { chosen, tied } = chooseNodes([{ ...parts.find((part) => part.nodes.includes(focus)), nodes: [focus] }, ...parts]);
  const nodes = new Map([...chosen].map((node) => [node, drawnNode(cover, node, node === focus, look.node(node))]));
  const all = [];
  for (const [one, source] of nodes) {
    for (const other of net.neighbours(one).filter((each) => one < each && nodes.has(each))) {
      const essential = tied(one, other) || one === focus || other === focus;
      all.push({ source, target: nodes.get(other), essential, ...drawnLink(net, one, other), ...look.link(one, other) });
    }
  }
  const links = chooseLinks(all);
  const partly = nodes.size < look.total || links.length < all.length;
  return {
    nodes: [...nodes.values()],
    links,
    allLinks: all,
    key: parts.map((part) => keyEntry(part, chosen)),
    caption: sentences(
      look.arrows || (net.directed && "Arrows are arcs."),
      net.weighted && "Wider links are heavier.",
      look.note,
      links.some((link) => link.dashed) && look.dashes,
    ),
    leftOut: partly && sentences(
      `Drawn are ${share(nodes.size, look.total, "node")} and ${share(links.length, all.length, net.linkNoun)} between those.`,
      `Each drawn node keeps ${look.kept}. The tables list every node.`,
    ),
  };
}

const share = (part, whole, noun) => `${part < whole ? `${figure(part)} of` : "all"} ${counted(whole, noun)}`;

function keyEntry({ nodes, text, colour, href }, chosen) {
  const drawn = nodes.filter((node) => chosen.has(node)).length;
  return { text: `${text} (${drawn < nodes.length ? `${drawn} of ` : ""}${figure(nodes.length)})`, colour, href };
}

function drawnNode(cover, node, marked, look) {
  const [label, degree] = [cover.net.labels[node], cover.net.degrees[node]];
  const size = 3.5 + Math.log2(1 + degree) + (marked ? 3 : 0);
  return { label, tip: `${label} (${look.kind})`, href: addressOf(cover, { node }), size, marked, ...look };
}

function drawnLink(net, one, other) {
  const ways = [[one, other], [other, one]].filter(([from, to]) => net.weight(from, to));
  const weights = (net.directed ? ways : ways.slice(0, 1)).map(([from, to]) => figure(net.weight(from, to)));
  const told = ([from, to]) =>
    `${net.labels[from]} → ${net.labels[to]}: weight ${figure(net.weight(from, to))}, dependency ${figure(net.dependency(from, to))}`;
  return {
    weight: net.linkWeight(one, other),
    forth: net.directed && Boolean(net.weight(one, other)),
    back: net.directed && Boolean(net.weight(other, one)),
    value: net.weighted ? weights.join(" / ") : "",
    tip: () => ways.map(told).join("\n"),
  };
}
