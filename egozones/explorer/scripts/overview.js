// The scene to start from: a circle for each of the largest groups, and a line for each overlap.

import { addressOf } from "address";
import { GREY, SKY } from "colours";
import { Zones } from "cover";
import { addTo, tally } from "lists";
import { chooseLinks } from "thinning";
import { counted, figure, plural, sentences } from "wording";

const MOST_GROUPS = 80;
const MOST_TRIED = 2000;
const MOST_LINES = 250;

export function overviewScene(cover) {
  const { groups, holders, shared, nested } = largestGroups(cover);
  const overlapping = shared.some((counts) => counts.size);
  const unit = overlapping ? "shared node" : cover.net.linkNoun;
  const nodes = groups.map((group) => circle(cover, group, cover.sizes[groups[0]]));
  const all = (overlapping ? shared : linksBetween(cover.net, groups, holders)).flatMap(
    (counts, one) =>
      [...counts].map(([other, weight]) => line(nodes[one], nodes[other], weight, unit)),
  );
  const links = chooseLinks(all, MOST_LINES);
  const which = nested ? " that lie inside no other" : "";
  const nouns = plural(cover.noun);
  const lines = overlapping
    ? "A line joins two that share nodes"
    : "These share no nodes, so a line joins two that are linked";
  return {
    nodes,
    links,
    allLinks: links,
    key: [],
    caption: groups.length
      ? `Each circle is a ${cover.noun}, by size. ${lines}: the wider, the more.`
      : "",
    leftOut: sentences(
      groups.length < cover.count &&
        `Of ${figure(cover.count)} ${nouns}, the ${figure(groups.length)} largest${which} are drawn.`,
      links.length < all.length &&
        `Of ${counted(all.length, "line")}, each circle's widest are drawn, ${links.length} in all.`,
    ),
  };
}

/**
 * `holders` maps a node to the places of its chosen groups.
 * `shared` counts each one's overlaps with the earlier ones.
 */
function largestGroups(cover) {
  const found = { groups: [], holders: new Map(), shared: [], nested: 0 };
  for (const group of cover.largestFirst.slice(0, MOST_TRIED)) {
    const counts = new Map();
    for (const node of cover.members(group))
      found.holders.get(node)?.forEach((place) => tally(counts, place));
    if (cover instanceof Zones && [...counts.values()].includes(cover.sizes[group])) {
      found.nested++;
      continue;
    }
    for (const node of cover.members(group)) addTo(found.holders, node, found.groups.length);
    found.shared.push(counts);
    if (found.groups.push(group) === MOST_GROUPS) break;
  }
  return found;
}

function linksBetween(net, groups, holders) {
  const counts = groups.map(() => new Map());
  const places = new Int16Array(net.labels.length).fill(MOST_GROUPS);
  for (const [node, [place]] of holders) places[node] = place;
  for (const node of holders.keys()) {
    for (const other of net.neighbours(node))
      if (places[other] < places[node]) tally(counts[places[node]], places[other]);
  }
  return counts;
}

function circle(cover, group, largest) {
  return {
    kind: "group",
    label: cover.shortName(group),
    tip: `${cover.title(group)}: ${cover.describe(group)}`,
    href: addressOf(cover, { group }),
    size: Math.max(32 * Math.sqrt(cover.sizes[group] / largest), 3),
    colours: [SKY],
  };
}

function line(source, target, weight, unit) {
  const tip = () => `${source.label} and ${target.label}: ${counted(weight, unit)}`;
  return { source, target, weight, tip, value: figure(weight), colour: GREY, opacity: 0.7 };
}
