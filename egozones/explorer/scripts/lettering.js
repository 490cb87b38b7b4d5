// Write names beside nodes and values on links, wherever they cover nothing.

import { DARK, INK } from "colours";
import { svg } from "dom";
import { descending } from "lists";
import { shortened } from "wording";

export const FONT_SIZE = 13;
const LONGEST_NAME = 30;
const ALWAYS_NAMED = 6; // these may cover other nodes, though no other name
const ARROW_ROOM = 11;
const FEW_LINKS = 12; // among more, a name that stands off could be taken for a neighbour's
const ROOMY = 24; // a larger circle has its name in the middle
const STRAIGHT = [[0, -1], [0, 1], [1, 0], [-1, 0]];
const SLANTED = [[0.7, -0.7], [-0.7, -0.7], [0.7, 0.7], [-0.7, 0.7]];
const ruler = document.createElement("canvas").getContext("2d");

export function textWidth(text, bold) {
  ruler.font = `${bold ? "bold " : ""}${FONT_SIZE}px sans-serif`;
  return ruler.measureText(text).width;
}

/** A box has its centre, half its width and half its height. */
const collide = (one, other) =>
  Math.abs(one.x - other.x) < one.w + other.w && Math.abs(one.y - other.y) < one.h + other.h;

/** Return the texts, and a backing for each. Large nodes are served first. */
export function lettering(nodes, links, width, height) {
  const inView = ({ x, y, w = 0, h = 0 }) => x >= w && x <= width - w && y >= h && y <= height - h;
  const visible = descending(nodes.filter(inView), (node) =>
    node.marked ? Number.MAX_VALUE : node.r,
  );
  const discs = visible.map(({ x, y, r }) => ({ x, y, w: 0.8 * r, h: 0.8 * r }));
  const written = [];
  const clearOf = (boxes) => (box) => inView(box) && !boxes.some((other) => collide(box, other));

  visible.forEach((node, rank) => {
    const choices = boxesAround(node).filter(clearOf(written));
    const box =
      choices.find(clearOf(discs.toSpliced(rank, 1))) ?? (rank < ALWAYS_NAMED && choices[0]);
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
  const look = {
    text: node.text,
    fill: INK,
    "font-weight": node.marked ? "bold" : undefined,
    class: "name",
  };
  const beside =
    (gap) =>
    ([dx, dy]) => ({
      x: node.x + dx * gap + Math.sign(dx) * w,
      y: node.y + dy * gap + Math.sign(dy) * h,
      w,
      h,
      look,
    });
  const standingOff =
    node.linked.length > FEW_LINKS ? [] : STRAIGHT.map(beside(node.r + ARROW_ROOM));
  const boxes = [...[...STRAIGHT, ...SLANTED].map(beside(node.r + 1)), ...standingOff];
  if (node.r > ROOMY) boxes.unshift(beside(0)([0, 0]));
  const ends = node.r > ROOMY ? [] : node.linked.map((other) => linkEnd(node, other));
  const hidden = new Map(boxes.map((box) => [box, ends.filter((end) => collide(box, end)).length]));
  return descending(boxes, (box) => -hidden.get(box));
}

/** Where a link meets a node, and may have an arrow that a name should not hide. */
function linkEnd(node, other) {
  const way = (node.r + ARROW_ROOM / 2) / Math.hypot(other.x - node.x, other.y - node.y);
  return { x: node.x + way * (other.x - node.x), y: node.y + way * (other.y - node.y), w: 3, h: 3 };
}

function boxesAlong(link) {
  const { source, target, value } = link;
  link.textWidth ??= textWidth(value);
  const [w, h] = [link.textWidth / 2 + 1, FONT_SIZE / 2];
  const look = { text: value, fill: DARK, "font-size": FONT_SIZE - 2, class: "value" };
  return [0.5, 0.38, 0.62].map((way) => ({
    x: source.x + way * (target.x - source.x),
    y: source.y + way * (target.y - source.y),
    w,
    h,
    look,
  }));
}

const round = (number) => number.toFixed(1);

/** A pale box. An outline would hide the letters in programs that lack `paint-order`. */
function backing({ x, y, w, h }) {
  return svg("rect", {
    x: round(x - w),
    y: round(y - h),
    width: round(2 * w),
    height: 2 * h,
    rx: 3,
    fill: "#FFFFFF",
    "fill-opacity": 0.7,
  });
}

function text({ x, y, look: { text: content, ...style } }) {
  return svg(
    "text",
    { x: round(x), y: round(y + 0.35 * FONT_SIZE), "text-anchor": "middle", ...style },
    content,
  );
}
