// What each kind of address shows: a title, some facts, a scene to draw, and listings.

import { Zones } from "cover";
import * as listings from "listings";
import { overviewScene } from "overview";
import { groupsScene, neighboursScene, zoneScene } from "scenes";
import { search } from "search";
import { capital, counted, figure, plural, sentences } from "wording";

export function viewOf(place, covers) {
  const { cover, node } = place;
  const group = place.group ?? (node === undefined ? undefined : cover.ownGroup(node));
  if (node === undefined && group === undefined) return overview(cover, place.search);
  const ofGroup = group === undefined ? undefined : groupView(cover, group, node);
  if (node === undefined) return ofGroup;
  const ofNode = nodeView(cover, node, covers);
  if (!ofGroup) return ofNode;
  const both = { ...ofGroup, listings: [...ofGroup.listings, ...ofNode.listings] };
  if (place.group !== undefined) return both;
  return {
    ...both,
    title: ofNode.title,
    facts: `${ofNode.facts} Its ${cover.noun} has ${ofGroup.facts}`,
  };
}

function overview(cover, wanted) {
  const { memberships, net } = cover;
  const inAtLeast = (least) =>
    figure(memberships.reduce((count, groups) => count + (groups >= least), 0));
  const matches = wanted === undefined ? [] : search(net, wanted).nodes;
  return {
    title: counted(cover.count, cover.noun),
    facts: sentences(
      cover.about,
      `Of ${counted(net.labels.length, "node")}, ${inAtLeast(1)} are in a ${cover.noun}`,
      `and ${inAtLeast(2)} in several.`,
    ),
    scene: () => overviewScene(cover),
    listings: [
      ...(matches.length ? [listings.nodes(cover, `Like “${wanted}”`, matches)] : []),
      listings.allGroups(cover),
      listings.allNodes(cover),
    ],
  };
}

function groupView(cover, group, node) {
  const [leader] = cover.leaders(group);
  const focus = cover.members(group).includes(node) ? node : leader;
  const zone = cover instanceof Zones;
  const centre = zone && cover.ownGroup(focus) !== group ? leader : focus;
  return {
    title: cover.title(group),
    facts: cover.describe(group),
    node: node ?? leader,
    hasArrows: zone,
    scene: (arrows) =>
      zone ? zoneScene(cover, group, centre, focus, arrows) : groupsScene(cover, [group], centre),
    listings: [listings.members(cover, group, centre), listings.overlaps(cover, group)],
  };
}

function nodeView(cover, node, covers) {
  const groups = cover.groupsOf(node);
  const prominency = cover.prominency?.[node];
  const kind =
    prominency === 1
      ? "strongly prominent"
      : prominency
        ? `weakly prominent (${figure(prominency)})`
        : "not prominent";
  const facts = [
    prominency !== undefined && kind,
    counted(cover.net.degrees[node], "neighbour"),
    groups.length
      ? `in ${counted(groups.length, cover.noun)}`
      : `in none of these ${plural(cover.noun)}`,
  ];
  return {
    title: cover.net.labels[node],
    facts: `${capital(facts.filter(Boolean).join(", "))}.`,
    node,
    scene: () => (groups.length ? groupsScene(cover, groups, node) : neighboursScene(cover, node)),
    listings: [
      listings.groupsOfNode([...new Set([cover, ...covers])], node),
      listings.neighbours(cover, node),
    ],
  };
}
