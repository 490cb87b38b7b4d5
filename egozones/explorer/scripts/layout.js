// Place a scene's nodes so that distances on the page follow distances in the network, by the
// stochastic gradient descent of Zheng, Pawar and Goodman (2019).
// The same scene gets the same places.

import { sum } from "lists";

const ROUNDS = 30;

/** Give each node a `home`, [x, y], around the origin and with the long side along x. */
export function layOut(nodes, links) {
  const random = seededRandom();
  const homes = nodes.map(() => [random(), random()]);
  const pairs = shuffled(distances(nodes, links), random);
  const longest = pairs.reduce((most, pair) => Math.max(most, pair.distance), 1);
  for (let round = 0; round < ROUNDS; round++) {
    const rate = longest ** 2 * (0.01 / longest ** 2) ** (round / (ROUNDS - 1));
    for (const { one, other, distance } of pairs)
      setApart(homes[one], homes[other], distance, Math.min(rate / distance ** 2, 1));
  }
  upright(homes).forEach((home, at) => (nodes[at].home = home));
}

/** Give each node a `radius`, and a `place` in a box, where it covers no other if there is room. */
export function fit(nodes, width, height) {
  const crowding = Math.sqrt((width * height) / sum(nodes, (node) => (2 * node.size) ** 2));
  for (const node of nodes) node.radius = node.size * Math.min(crowding / 3.2, 1.5);
  const places = nodes.map(({ home: [x, y] }) => (width >= height ? [x, y] : [y, x]));
  const largest = Math.max(...nodes.map((node) => node.radius));
  const room = [width - 2 * Math.max(largest + 6, width / 14), height - 2 * (largest + 18)];
  stretch(places, room, 450);
  for (let round = 0; round < 25; round++) {
    for (let one = 0; one < nodes.length; one++) {
      for (let other = 0; other < one; other++) {
        const gap = 1.4 * (nodes[one].radius + nodes[other].radius) + 2;
        const [dx, dy] = [places[one][0] - places[other][0], places[one][1] - places[other][1]];
        if (dx * dx + dy * dy < gap * gap) setApart(places[one], places[other], gap, 0.8);
      }
    }
  }
  stretch(places, room, 1);
  places.forEach(([x, y], at) => (nodes[at].place = [x + width / 2, y + height / 2]));
}

/** The same for a map, whose circles keep their `home` and `size` but for the scale. */
export function fitMap(nodes, width, height) {
  const ends = (axis) =>
    [-1, 1].map((way) => way * Math.max(...nodes.map((node) => way * node.home[axis] + node.size)));
  const spans = [ends(0), ends(1)];
  const axes = width >= 0.9 * height ? [0, 1] : [1, 0];
  const fitting = [width - 8, height - 24].map((side, at) => {
    const [low, high] = spans[axes[at]];
    return side / (high - low);
  });
  const scale = Math.min(...fitting);
  for (const node of nodes) {
    const [x, y] = axes.map((axis) => node.home[axis] - (spans[axis][0] + spans[axis][1]) / 2);
    node.place = [scale * x + width / 2, scale * y + height / 2 + 4];
    node.radius = scale * node.size;
  }
}

/** Centre points, and scale them to a room: by at most `most`, and about equally both ways. */
function stretch(points, room, most) {
  const ranges = [0, 1].map((axis) =>
    [Math.min, Math.max].map((end) => end(...points.map((point) => point[axis]))),
  );
  const scales = ranges.map(([low, high], axis) => Math.min(room[axis] / (high - low), most));
  ranges.forEach(([low, high], axis) => {
    const scale = Math.min(scales[axis], 1.5 * scales[1 - axis]);
    for (const point of points) point[axis] = scale * (point[axis] - (low + high) / 2);
  });
}

/** Move two points a share of the way to being at a distance. */
function setApart(one, other, distance, share) {
  const dx = one[0] - other[0] || 1e-3;
  const dy = one[1] - other[1];
  const step = (share * (distance / Math.sqrt(dx * dx + dy * dy) - 1)) / 2;
  one[0] += step * dx;
  one[1] += step * dy;
  other[0] -= step * dx;
  other[1] -= step * dy;
}

/** Each pair's shortest path. A link is the longer, the less alike its ends' neighbours are. */
function distances(nodes, links) {
  const places = new Map(nodes.map((node, at) => [node, at]));
  const ends = links.map((link) => [places.get(link.source), places.get(link.target)]);
  const near = nodes.map((_, at) => new Set([at]));
  for (const [one, other] of ends) {
    near[one].add(other);
    near[other].add(one);
  }
  const table = nodes.map(() => new Float64Array(nodes.length).fill(Infinity));
  for (const [one, other] of ends) {
    let common = 0;
    for (const node of near[one]) common += near[other].has(node);
    table[one][other] = table[other][one] =
      1.5 - common / (near[one].size + near[other].size - common);
  }
  table.forEach((onward, via) => {
    for (const row of table)
      for (let to = 0; to < row.length; to++) row[to] = Math.min(row[to], row[via] + onward[to]);
  });
  const pairs = table.flatMap((row, one) =>
    Array.from(row.subarray(0, one), (distance, other) => ({ one, other, distance })),
  );
  const longest = pairs.reduce(
    (most, { distance }) => (distance < Infinity ? Math.max(most, distance) : most),
    1,
  );
  return pairs.map((pair) =>
    pair.distance < Infinity ? pair : { ...pair, distance: 0.5 * longest + 1 },
  );
}

function upright(points) {
  const [meanX, meanY] = [0, 1].map((axis) => sum(points, (point) => point[axis]) / points.length);
  const centred = points.map(([x, y]) => [x - meanX, y - meanY]);
  const angle =
    Math.atan2(
      2 * sum(centred, ([x, y]) => x * y),
      sum(centred, ([x, y]) => x * x - y * y),
    ) / 2;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return centred.map(([x, y]) => [x * cos + y * sin, y * cos - x * sin]);
}

function seededRandom() {
  let state = 1;
  return () => (state = (state * 48271) % 2147483647) / 2147483647;
}

function shuffled(items, random) {
  for (let at = items.length - 1; at > 0; at--) {
    const other = Math.floor(random() * (at + 1));
    [items[at], items[other]] = [items[other], items[at]];
  }
  return items;
}
