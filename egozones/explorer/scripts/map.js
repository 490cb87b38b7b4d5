// Maps: a circle for each group, a ring for each parent, and a line for each overlap.

import { addressOf } from "address";
import { DARK, GREY, PALE_SKY, colouringOf } from "colours";
import { addTo, descending, tally } from "lists";
import { counted, figure, plural, sentences } from "wording";

const MOST_CHILDREN = 1200;
const MOST_LINES = 120;

/** The map of a whole level, as in the figures. */
export function levelScene(cover, colour) {
  const { groups, parents, which } = cover.map;
  const rings = parents.map((circle) => ring(cover.above, circle, colour));
  return mapScene(cover, groups, rings, colour, { total: cover.count, which });
}

/** The children of one parent. */
export function familyScene({ cover, groups }, colour) {
  const circles = groups.slice(0, MOST_CHILDREN).map((group) => {
    const [x, y, radius] = [cover.x[group], cover.y[group], Math.sqrt(cover.sizes[group])];
    return { group, x, y, radius, fill: PALE_SKY };
  });
  return mapScene(cover, circles, [], colour, { total: groups.length, which: "the largest" });
}

function mapScene(cover, circles, rings, colour, { total, which }) {
  const colouring = colouringOf(cover, colour);
  const nodes = circles.map((circle) => ({
    ...disc(cover, circle),
    kind: "group",
    prominent: circle.rich && colour === "hits",
    colours: [colouring?.of(circle.group) ?? circle.fill],
    dashed: cover.support?.[circle.group] < cover.weak,
  }));
  const all = overlaps(cover, nodes);
  const links = all.slice(0, Math.min(nodes.length + 10, MOST_LINES));
  return {
    isMap: true,
    nodes: [...rings, ...nodes],
    links,
    colourings: cover.colourings,
    key: colouring?.key ?? [],
    caption: sentences(
      `A circle is a ${cover.noun}, with an area for its size.`,
      rings.length && "A ring is their parent.",
      links.length && "A line means shared members.",
      nodes.some((node) => node.dashed) && `A dashed rim means a support below ${cover.weak}.`,
    ),
    leftOut: sentences(
      nodes.length < total &&
        `Drawn are ${figure(nodes.length)} of ${figure(total)} ${plural(cover.noun)}: ${which}.`,
      links.length < all.length && `Of ${counted(all.length, "line")}, ${links.length} are drawn.`,
    ),
  };
}

const disc = (cover, { group, x, y, radius }) => ({
  group,
  home: [x, y],
  size: radius,
  label: cover.name(group),
  tip: `${cover.title(group)}: ${cover.describe(group)}`,
  href: addressOf(cover, { group }),
});

/** A ring does not repeat a name that stands inside it. */
function ring(cover, circle, colour) {
  const { group, fill, hue } = circle;
  const repeats =
    cover.evidence?.[group] === "child" ||
    cover.children(group).some((child) => cover.below.name(child) === cover.name(group));
  const [colours, rim] = colouringOf(cover.below, colour) ? [["#F3F3F3"], GREY] : [[fill], hue];
  return { ...disc(cover, circle), kind: "parent", colours, rim, ...(repeats && { label: "" }) };
}

/** A line for each two circles that share members. Large and near overlaps matter most. */
function overlaps(cover, nodes) {
  const holders = new Map();
  const lines = nodes.flatMap((target) => {
    const shared = new Map();
    for (const member of cover.members(target.group)) {
      if (cover.memberships[member] < 2) continue;
      holders.get(member)?.forEach((source) => tally(shared, source));
      addTo(holders, member, target);
    }
    return Array.from(shared, ([source, weight]) => {
      const tip = () => `${source.label} and ${target.label} share ${counted(weight, "member")}`;
      return { source, target, weight, tip, value: figure(weight), colour: DARK, opacity: 0.5 };
    });
  });
  const gap = ({ source: { home, size }, target }) =>
    Math.hypot(home[0] - target.home[0], home[1] - target.home[1]) - size - target.size;
  return descending(lines, (line) => line.weight / (gap(line) + 3));
}
