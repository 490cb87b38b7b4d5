// Turn parts of the network into a scene, and tell what did not fit.
//
// A part is a role or a group: its `nodes` and `parents` as thinning.js wants them, and the `text`,
// `colour` and perhaps `address` of its entry in the key.

import { addressOf } from "address";
import { DISTINCT_COLOURS, colouringOf } from "colours";
import { chooseLinks, chooseNodes } from "thinning";
import { counted, figure, measure, plural, sentences } from "wording";

/**
 * `look` gives each `node`'s and `link`'s appearance, and the words for the caption. If it has a
 * `colour`, the nodes take the colouring of that name. `focus` is the node to mark, if any.
 */
export function subgraphScene(cover, parts, focus, look) {
  const { net } = cover;
  const focusFirst = { ...parts.find((part) => part.nodes.includes(focus)), nodes: [focus] };
  const { chosen, tied } = chooseNodes(focus === undefined ? parts : [focusFirst, ...parts]);
  const colouring = colouringOf(net, look.colour);
  const nodes = new Map();
  for (const node of chosen) {
    const own = { ...look.node(node), ...(colouring && { colours: [colouring.of(node)] }) };
    nodes.set(node, drawnNode(cover, node, node === focus, own));
  }
  const allLinks = [];
  for (const [one, source] of nodes) {
    for (const other of net.neighbours(one).filter((each) => one < each && nodes.has(each))) {
      const essential = tied(one, other) || one === focus || other === focus;
      const appearance = { ...drawnLink(net, one, other), ...look.link(one, other) };
      allLinks.push({ source, target: nodes.get(other), essential, ...appearance });
    }
  }
  const links = chooseLinks(allLinks);
  const whole = nodes.size === look.total && links.length === allLinks.length;
  const unseen = parts.filter(
    ({ nodes }) => nodes.length > 1 && !nodes.some((node) => node !== focus && chosen.has(node)),
  );
  const leftOut = sentences(
    `Drawn are ${share(nodes.size, look.total, "node")}`,
    `and ${share(links.length, allLinks.length, net.linkNoun)} between those.`,
    parts.length > DISTINCT_COLOURS &&
      unseen.length &&
      `Of the ${plural(cover.noun)}, ${figure(unseen.length)} found no room.`,
    look.kept && `Each drawn node keeps ${look.kept}.`,
    nodes.size < look.total && `The table of ${look.table ?? "members"} lists them all.`,
  );
  const caption = sentences(
    look.arrows || (net.directed && "Arrows are arcs."),
    net.weighted && "Wider links are heavier.",
    look.note,
    links.some((link) => link.dashed) && look.dashes,
  );
  return {
    nodes: [...nodes.values()],
    links,
    allLinks,
    colourings: look.colour === undefined ? [] : net.colourings,
    key: colouring?.key ?? key(parts, chosen),
    caption,
    leftOut: whole ? "" : leftOut,
  };
}

const share = (part, whole, noun) =>
  `${part < whole ? `${figure(part)} of` : "all"} ${counted(whole, noun)}`;

function key(parts, chosen) {
  const entries = parts.slice(0, DISTINCT_COLOURS).map(({ nodes, text, colour, address }) => {
    const drawn = nodes.filter((node) => chosen.has(node)).length;
    const count = `${drawn < nodes.length ? `${drawn} of ` : ""}${figure(nodes.length)}`;
    return { text: `${text} (${count})`, colour, href: address?.() };
  });
  const further = parts.length - entries.length;
  const rest = { text: `and ${figure(further)} smaller, in the same colours`, colour: "#FFFFFF" };
  return further ? [...entries, rest] : entries;
}

function drawnNode(cover, node, marked, { kind, colours }) {
  const label = cover.net.labels[node];
  const size = 3.5 + Math.log2(1 + cover.net.degrees[node]) + (marked ? 3 : 0);
  const href = addressOf(cover, { node });
  return {
    label: cover.net.brief(node),
    tip: `${label} (${kind})`,
    href,
    size,
    marked,
    kind,
    colours,
  };
}

/** One value stands alone. Two are those of the arrows forth and back. */
export const valuesOf = (numbers) => ({
  value: numbers.length === 1 && measure(numbers[0]),
  values: numbers.length === 2 && numbers.map(measure),
});

function drawnLink(net, one, other) {
  const [forth, back] = [net.weight(one, other), net.weight(other, one)];
  const weights = net.directed ? [forth, back].filter(Boolean) : [forth];
  const told = (from, to) =>
    `${net.labels[from]} → ${net.labels[to]}: weight ${measure(net.weight(from, to))}, ` +
    `dependency ${measure(net.dependency(from, to))}`;
  return {
    weight: net.linkWeight(one, other),
    forth: net.directed && Boolean(forth),
    back: net.directed && Boolean(back),
    ...valuesOf(net.weighted ? weights : []),
    tip: () => [forth && told(one, other), back && told(other, one)].filter(Boolean).join("\n"),
  };
}
