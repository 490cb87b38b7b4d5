// What the page shows stands in its address, by label, so that Back works and a saved address
// still means the same after the input has changed: #method=cliques&k=4&node=Cosette

/** The address of a cover's overview, or of a node, a group or a search in it. */
export function addressOf(cover, { node, group, search } = {}) {
  const fields = new URLSearchParams({ method: cover.method });
  if (cover.k) fields.set("k", cover.k);
  if (node !== undefined) fields.set("node", cover.net.labels[node]);
  if (group !== undefined) for (const label of cover.address(group)) fields.append("group", label);
  if (search !== undefined) fields.set("search", search);
  return `#${fields}`;
}

/** Read an address. What the page does not have is left undefined, and told in `problems`. */
export function placeAt(address, covers) {
  const fields = new URLSearchParams(address.slice(1));
  const problems = [];
  const known = (index, problem) => (index >= 0 ? index : void problems.push(problem));
  const cover = coverAt(fields, covers, problems);
  const place = { cover, problems, search: fields.get("search") ?? undefined };
  if (fields.has("node")) {
    const label = fields.get("node");
    place.node = known(cover.net.find(label), `This network has no node “${label}”.`);
    if (place.node === undefined) place.search = label;
  }
  if (fields.has("group")) {
    const labels = fields.getAll("group");
    place.group = known(
      cover.find(labels),
      `There is no ${cover.noun} of “${labels.join("” and “")}” here.`,
    );
  }
  const strange = [...fields.keys()].some(
    (key) => !["method", "k", "node", "group", "search"].includes(key),
  );
  if (strange) problems.push(`This page does not know the address ${address}.`);
  return place;
}

function coverAt(fields, covers, problems) {
  const [method, k] = [fields.get("method"), fields.get("k")];
  const fitting = covers.find(
    (cover) => (!method || cover.method === method) && (!k || cover.k === Number(k)),
  );
  if (fitting) return fitting;
  const nearest = covers.find((cover) => cover.method === method) ?? covers[0];
  problems.push(
    `This page has no ${method ?? "groups"}${k ? ` at k = ${k}` : ""}, and shows ${nearest.heading}.`,
  );
  return nearest;
}
