// Write names beside nodes and values on links, wherever they cover nothing.

import { DARK, INK, WHITE, inkOn } from "colours";
import { svg } from "dom";
import { descending } from "lists";
import { shortened } from "wording";

export const FONT_SIZE = 13;
const LONGEST_NAME = 30;
const ALWAYS_NAMED = 6; // these may cover other nodes, though no other name
const ARROW_ROOM = 11;
const FEW_LINKS = 12; // among more, a name that stands off could be taken for a neighbour's
const MAP_SIZE = 11; // of the letters on a map
const LINE_WIDTHS = [50, 75, 110, 160]; // at which a name on a map may be broken
const POINTERS = [..."→↘↓↙←↖↑↗"].map((arrow) => `${arrow}\uFE0E`); // the mark keeps them from being emoji
const STRAIGHT = [
  [0, -1],
  [0, 1],
  [1, 0],
  [-1, 0],
];
const SLANTED = [
  [0.7, -0.7],
  [-0.7, -0.7],
  [0.7, 0.7],
  [-0.7, 0.7],
];
const ruler = document.createElement("canvas").getContext("2d");

export function textWidth(text, bold, size = FONT_SIZE) {
  ruler.font = `${bold ? "bold " : ""}${size}px sans-serif`;
  return ruler.measureText(text).width;
}

/** Break items into rows of at most a width. */
export function wrapped(items, width, widthOf) {
  const rows = [];
  let x = Infinity;
  for (const item of items) {
    if (x + widthOf(item) > width) {
      rows.push([]);
      x = 0;
    }
    rows.at(-1).push(item);
    x += widthOf(item);
  }
  return rows;
}

/** A box has its centre, half its width and half its height. */
const collide = (one, other) =>
  Math.abs(one.x - other.x) < one.w + other.w && Math.abs(one.y - other.y) < one.h + other.h;

/** Return the texts, and a backing for each. Marked nodes are served first, then large ones. */
export function lettering({ nodes, isMap }, links, width, height) {
  const inView = ({ x, y, w = 0, h = 0 }) => x >= w && x <= width - w && y >= h && y <= height - h;
  const visible = descending(
    nodes.filter(inView),
    (node) => node.r + (node.marked || node.prominent ? 1e6 : 0),
  );
  const discs = (isMap ? [] : visible).map(({ x, y, r }) => ({ x, y, w: 0.8 * r, h: 0.8 * r }));
  const written = [];
  const clearOf = (boxes) => (box) => inView(box) && !boxes.some((other) => collide(box, other));

  visible.forEach((node, rank) => {
    const choices = (isMap ? boxesOn : boxesAround)(node).filter(clearOf(written));
    const box =
      choices.find(clearOf(discs.toSpliced(rank, 1))) ?? (rank < ALWAYS_NAMED && choices[0]);
    if (box) written.push(box);
  });
  for (const link of links.filter((each) => each.value || each.values).reverse()) {
    const box = boxesAlong(link).filter(clearOf(written)).find(clearOf(discs));
    if (box) written.push(box);
  }
  return {
    backings: written.map(backing),
    texts: written.flatMap(text),
  };
}

/**
 * On a map a name stands on its circle, or on the top of its ring. It may overhang a little, and
 * further if the circle is `prominent`.
 */
function boxesOn(node) {
  const { x, y, r, prominent } = node;
  if (!node.label || (r < 8 && !prominent)) return [];
  const isRing = node.kind === "parent";
  const size = Math.min(Math.max(Math.round(r / 6), MAP_SIZE), isRing ? FONT_SIZE : 16);
  const look = { class: "name", "font-size": size, "font-weight": isRing ? "bold" : undefined };
  node.breaks ??= versionsOf(node.label, isRing).flatMap((name) => breaksOf(name, isRing));
  const boxes = node.breaks.map(({ lines, ems, letters }) => {
    const [w, h] = [(ems * size) / 2 + 1, (lines.length * (size + 1)) / 2];
    const isInside = !isRing && Math.hypot(w, 0.6 * h) < r + 2;
    const fill = isInside ? inkOn(node.colours[0]) : INK;
    const backing = isInside ? [node.colours[0], 0.7] : [WHITE, isRing ? 0.8 : 0.4];
    return { x, y: isRing ? y - r : y, w, h, lines, letters, backing, look: { ...look, fill } };
  });
  const reach = prominent ? r + 35 : 1.15 * r + 6;
  const fitting = boxes.filter(({ w, h }) => w < reach && h < (isRing ? size + 2 : reach - 6));
  return descending(
    fitting,
    ({ w, h, letters }) => 1000 * letters - Math.hypot(w, (isRing ? 9 : 1.3) * h),
  );
}

/** A name that has no room gives way to its first part. */
function versionsOf(name, isRing) {
  const [first, second] = name.split(" · ");
  const brief = second ? `${first}…` : first;
  return [shortened(name, 3 * LONGEST_NAME), ...(isRing ? [] : [shortened(brief, LONGEST_NAME)])];
}

/** A name's lines at each of some widths. */
function breaksOf(name, bold) {
  const widthOf = (text) => textWidth(text, bold, MAP_SIZE);
  return LINE_WIDTHS.map((width) => {
    const rows = wrapped(name.split(/(?<=[ -])(?!·)/), width, widthOf);
    const lines = rows.map((row) => row.join("").trim());
    return { lines, letters: name.length, ems: Math.max(...lines.map(widthOf)) / MAP_SIZE };
  });
}

function boxesAround(node) {
  node.text ??= shortened(node.label, LONGEST_NAME);
  node.textWidth ??= textWidth(node.text, node.marked);
  const [w, h] = [node.textWidth / 2 + 2, FONT_SIZE / 2 + 1];
  const look = {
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
      lines: [node.text],
      look,
    });
  const standingOff =
    node.linked.length > FEW_LINKS ? [] : STRAIGHT.map(beside(node.r + ARROW_ROOM));
  const boxes = [...[...STRAIGHT, ...SLANTED].map(beside(node.r + 1)), ...standingOff];
  const ends = node.linked.map((other) => linkEnd(node, other));
  const hidden = new Map(boxes.map((box) => [box, ends.filter((end) => collide(box, end)).length]));
  return descending(boxes, (box) => -hidden.get(box));
}

/** Where a link meets a node, and may have an arrow that a name should not hide. */
function linkEnd(node, other) {
  const way = (node.r + ARROW_ROOM / 2) / Math.hypot(other.x - node.x, other.y - node.y);
  return { x: node.x + way * (other.x - node.x), y: node.y + way * (other.y - node.y), w: 3, h: 3 };
}

/** Each of two opposite arrows has its value after a pointer that says which way it goes. */
function boxesAlong({ source, target, value, values }) {
  const eighths = Math.round((4 * Math.atan2(target.y - source.y, target.x - source.x)) / Math.PI);
  const pointed = (each, back) => `${POINTERS[(eighths + 8 + 4 * back) % 8]}${each}`;
  const lines = [values ? values.map(pointed).join(" ") : value];
  const [w, h] = [textWidth(lines[0], false, FONT_SIZE - 2) / 2 + 1, FONT_SIZE / 2];
  const look = { fill: DARK, "font-size": FONT_SIZE - 2, class: "value" };
  return [0.5, 0.38, 0.62].map((way) => ({
    x: source.x + way * (target.x - source.x),
    y: source.y + way * (target.y - source.y),
    w,
    h,
    lines,
    look,
  }));
}

const round = (number) => number.toFixed(1);

/** A pale box. An outline would hide the letters in programs that lack `paint-order`. */
function backing({ x, y, w, h, backing: [fill, opacity] = [WHITE, 0.7] }) {
  return svg("rect", {
    x: round(x - w),
    y: round(y - h),
    width: round(2 * w),
    height: 2 * h,
    rx: 3,
    fill,
    "fill-opacity": opacity,
  });
}

function text({ x, y, h, lines, look }) {
  const [step, size] = [(2 * h) / lines.length, look["font-size"] ?? FONT_SIZE];
  return lines.map((line, at) => {
    const baseline = y - h + step * (at + 0.5) + 0.35 * size;
    return svg("text", { x: round(x), y: round(baseline), "text-anchor": "middle", ...look }, line);
  });
}
