// What each kind of address shows.
//
// A view has a `title`, `facts`, `details`, `listings`, and its `scenes` by name, each a function of
// the chosen colour. Its `trail` leads down to it, and its `subject` names its files.

import { addressOf } from "address";
import { Zones } from "cover";
import { groupDetails, linkTo, linkUp, nodeDetails, nodeFacts, whyNamed } from "details";
import * as listings from "listings";
import { familyScene, levelScene } from "map";
import { groupsScene, hubsScene, neighboursScene, zoneScene } from "scenes";
import { search } from "search";
import { counted, figure, plural, sentences, shortened } from "wording";

export function viewOf(place, covers) {
  const { cover, node } = place;
  const group = place.group ?? (node === undefined ? undefined : cover.ownGroup(node));
  if (node === undefined && group === undefined) return overview(cover, covers, place.search);
  const ofGroup = group === undefined ? undefined : groupView(cover, group, node);
  if (node === undefined) return ofGroup;
  const ofNode = nodeView(cover, node, covers, !ofGroup);
  if (!ofGroup) return ofNode;
  const both = {
    ...ofGroup,
    subject: `${ofNode.subject} in ${ofGroup.subject}`,
    listings: [...ofGroup.listings, ...ofNode.listings],
  };
  if (place.group !== undefined) return both;
  return {
    ...both,
    title: ofNode.title,
    facts: `${ofNode.facts} Its ${cover.noun} has ${cover.describe(group)}`,
    trail: [...ofGroup.trail, { ...linkTo(cover, group), text: ofGroup.title }],
    details: ofNode.details,
  };
}

function overview(cover, covers, wanted) {
  const { memberships, net } = cover;
  const inAtLeast = (least) =>
    figure(memberships.reduce((count, groups) => count + (groups >= least), 0));
  const found = wanted === undefined ? [] : search(cover, wanted).found;
  const view = {
    title: counted(cover.count, cover.noun),
    subject: wanted === undefined ? "all" : `search for ${shortened(wanted, 40)}`,
    trail: [],
    listings: [
      ...(found.length ? [listings.matches(cover, wanted, found)] : []),
      ...(cover.count ? [listings.allGroups(cover)] : []),
      listings.allNodes(cover),
    ],
  };
  if (cover.count) {
    const facts = sentences(
      cover.about,
      `Of ${counted(net.labels.length, "node")}, ${inAtLeast(1)} are in a ${cover.noun}`,
      `and ${inAtLeast(2)} in several.`,
    );
    return { ...view, facts, details: [], scenes: { map: (colour) => levelScene(cover, colour) } };
  }
  const others = covers
    .filter((other) => other.opens && other.count)
    .map((other) => ({ text: other.heading, href: addressOf(other) }));
  return {
    ...view,
    facts: sentences(cover.about, whyNone(cover)),
    details: [["With groups", ...others]],
    scenes: { network: (colour) => hubsScene(cover, colour) },
  };
}

export const whyNone = (cover) =>
  cover.notes.join(" ") || `The method “${cover.heading}” found no ${plural(cover.noun)} here.`;

function groupView(cover, group, node) {
  const { net } = cover;
  const marked = cover.members(group).includes(node) ? node : undefined;
  const [leader, family] = [cover.members(group)[0], cover.family(group)];
  const isZone = cover instanceof Zones;
  const isEgo = isZone && cover.ownGroup(marked) === group;
  const zone = (arrows) => () =>
    zoneScene(cover, group, isEgo ? marked : leader, marked ?? leader, arrows);
  const members = (colour) => groupsScene(cover, [group], marked, colour);
  const showsChildren = family?.groups.length > 1 && marked === undefined;
  const tables = [
    listings.members(cover, group, isZone && !isEgo ? leader : marked),
    cover.termCounts[group] && listings.terms(cover, group),
    listings.overlaps(cover, group),
  ];
  const ancestors = cover.ancestors(group).reverse();
  if (family?.groups.length > 1) tables.splice(showsChildren ? 0 : 1, 0, listings.children(family));
  return {
    title: cover.title(group),
    subject: `no. ${group} ${shortened(cover.name(group), 50)}`,
    facts: sentences(cover.describe(group), whyNamed(cover, group)),
    trail: ancestors.map(linkUp),
    details: groupDetails(cover, group),
    node: node ?? leader,
    scenes: isZone
      ? { dependencies: zone(true), [net.directed ? "arcs" : "edges"]: zone(false) }
      : { ...(showsChildren && { children: (colour) => familyScene(family, colour) }), members },
    listings: tables.filter(Boolean),
  };
}

function nodeView(cover, node, covers, isAlone) {
  const groups = cover.groupsOf(node);
  const scenes = groups.length
    ? { members: (colour) => groupsScene(cover, groups, node, colour) }
    : { neighbours: (colour) => neighboursScene(cover, node, colour) };
  return {
    title: cover.net.labels[node],
    subject: shortened(cover.net.ids[node], 80),
    facts: nodeFacts(cover, node),
    trail: [],
    details: nodeDetails(cover.net, node),
    node,
    scenes,
    listings: [
      listings.groupsOfNode([...new Set([cover, ...covers])], node),
      ...(isAlone && groups.length ? [listings.membersOfAll(cover, groups)] : []),
      listings.neighbours(cover, node),
    ],
  };
}
