// Small tools for lists of numbers.

export const range = (count) => new Uint32Array(count).map((_, at) => at);

export const sum = (items, value) => items.reduce((total, item) => total + value(item), 0);

/** A new list, with the highest values first and equals in their old order. */
export const descending = (items, value) =>
  [...items].sort((one, other) => value(other) - value(one));

/** Turn row lengths into row starts, with the total last. */
export function offsets(counts) {
  const starts = new Uint32Array(counts.length + 1);
  for (let row = 0; row < counts.length; row++) starts[row + 1] = starts[row] + counts[row];
  return starts;
}

/** The last place in an ascending stretch whose value is at most the wanted one. */
export function lastAtMost(values, wanted, low = 0, high = values.length) {
  while (high - low > 1) {
    const middle = (low + high) >>> 1;
    if (values[middle] <= wanted) low = middle;
    else high = middle;
  }
  return low;
}

/** Add one to a count in a map, and return the new count. */
export function tally(counts, key) {
  const count = (counts.get(key) ?? 0) + 1;
  counts.set(key, count);
  return count;
}

/** Add an item to a list in a map. */
export function addTo(lists, key, item) {
  if (lists.has(key)) lists.get(key).push(item);
  else lists.set(key, [item]);
}
