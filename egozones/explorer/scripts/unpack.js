// Read back what packing.py wrote.

const ARRAYS = {
  uint8: Uint8Array,
  uint16: Uint16Array,
  uint32: Uint32Array,
  float64: Float64Array,
};

/** The page's data, with a typed array in the place of each packed one. */
export async function pageData() {
  const [json, ...packed] = await Promise.all(
    [...document.querySelectorAll(".packed")].map(inflated),
  );
  function revived(part) {
    if (part?.packed) return interleaved(packed[part.packed - 1], ARRAYS[part.type]);
    if (Array.isArray(part)) return part[0]?.constructor === Object ? part.map(revived) : part;
    if (part?.constructor !== Object) return part;
    return Object.fromEntries(Object.entries(part).map(([name, value]) => [name, revived(value)]));
  }
  return revived(JSON.parse(new TextDecoder().decode(json)));
}

async function inflated(element) {
  const text = atob(element.textContent);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** The numbers' first bytes come first, then their second bytes, and so on. */
function interleaved(planes, TypedArray) {
  const width = TypedArray.BYTES_PER_ELEMENT;
  const count = planes.length / width;
  const bytes = new Uint8Array(planes.length);
  for (let plane = 0; plane < width; plane++) {
    for (let at = 0; at < count; at++) bytes[at * width + plane] = planes[plane * count + at];
  }
  return new TypedArray(bytes.buffer);
}
