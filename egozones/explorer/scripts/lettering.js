// Write names beside nodes and values on links, wherever they cover nothing.

import { DARK, INK } from "colours";
import { svg } from "dom";
import { descending } from "lists";
import { shortened } from "wording";

export const FONT_SIZE = 13;
const LONGEST_NAME = 30;
const ALWAYS_NAMED = 6; // these may cover other nodes, though no other name
const SIDES = [[0, -1], [0, 1], [1, 0], [-1, 0], [0.7, -0.7], [-0.7, -0.7], [0.7, 0.7], [-0.7, 0.7]];
const ruler = document.createElement("canvas").getContext("2d");

export function textWidth(text, bold) {
  ruler.font = `${bold ? "bold " : ""}${FONT_SIZE}px sans-serif`;
  return ruler.measureText(text).width;
}

/** A box has its centre, half its width and half its height. */
const collide = (one, other) => Math.abs(one.x - other.x) < one.w + other.w && Math.abs(one.y - other.y) < one.h + other.h;

/** Return the texts, and a backing for each. Large nodes are served first. */
export function lettering(nodes, links, width, height) {
  const inView = ({ x, y, w = 0, h = 0 }) => x >= w && x <= width - w && y >= h && y <= height - h;
  const visible = descending(nodes.filter(inView), (node) => (node.marked ? Number.MAX_VALUE : node.r));
  const discs = visible.map(({ x, y, r }) => ({ x, y, w: 0.8 * r, h: 0.8 * r }));
  const written = [];
  const clearOf = (boxes) => (box) => inView(box) && !boxes.some((other) => collide(box, other));

  visible.forEach((node, rank) => {
    const choices = boxesAround(node).filter(clearOf(written));
    const box = choices.find(clearOf(discs)) ?? (rank < ALWAYS_NAMED && choices[0]);
    if (box) written.push(box);
  });
  for (const link of links.filter((each) => each.value).reverse()) {
    const box = boxesAlong(link).filter(clearOf(written)).find(clearOf(discs));
    if (box) written.push(box);
  }
  return { backings: written.map(backing), texts: written.map(text) };
}

function boxesAround(node) {
  node.text ??= shortened(node.label, LONGEST_NAME);
  node.textWidth ??= textWidth(node.text, node.marked);
  const [w, h] = [node.textWidth / 2 + 2, FONT_SIZE / 2 + 1];
  const look = { text: node.text, fill: INK, "font-weight": node.marked ? "bold" : undefined, class: "name" };
  return descending(SIDES, (side) => -linksTowards(node, side)).map(([dx, dy]) => ({ x: node.x + dx * (node.r + 1) + Math.sign(dx) * w, y: node.y + dy * (node.r + 1) + Math.sign(dy) * h, w, h, look }));
}

/** How many of a node's links leave near one side, where a name would hide them and their arrows. */
function linksTowards(node, [dx, dy]) {
  const cosine = ({ x, y }) => ((x - node.x) * dx + (y - node.y) * dy) / Math.hypot(x - node.x, y - node.y);
  return node.linked.filter((other) => cosine(other) > 0.2).length;
}

function boxesAlong(link) {
  const { source, target, value } = link;
  link.textWidth ??= textWidth(value);
  const [w, h] = [link.textWidth / 2 + 1, FONT_SIZE / 2];
  const look = { text: value, fill: DARK, "font-size": FONT_SIZE - 2, class: "value" };
  return [0.5, 0.38, 0.62].map((way) => ({ x: source.x + way * (target.x - source.x), y: source.y + way * (target.y - source.y), w, h, look }));
}

const round = (number) => number.toFixed(1);

/** A pale box. An outline around the letters would hide them in programs that lack `paint-order`. */
function backing({ x, y, w, h }) {
  return svg("rect", { x: round(x - w), y: round(y - h), width: round(2 * w), height: 2 * h, rx: 3, fill: "#FFFFFF", "fill-opacity": 0.7 });
}

function text({ x, y, look: { text: content, ...style } }) {
  return svg("text", { x: round(x), y: round(y + 0.35 * FONT_SIZE), "text-anchor": "middle", ...style }, content);
}
