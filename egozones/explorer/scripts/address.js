// What the page shows stands in its address, by label, so that Back works and a saved address
// still means the same after the input has changed: #method=cliques&k=4&node=Cosette

/** The address of a cover's overview, or of a node, a group or a search in it. */
export function addressOf(cover, { node, group, search } = {}) {
  const fields = new URLSearchParams({ method: cover.method });
  if (cover.k) fields.set("k", cover.k);
  if (cover.levels.length > 1) fields.set("level", cover.level);
  if (node !== undefined) fields.set("node", cover.net.ids[node]);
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
    (key) => !["method", "k", "level", "node", "group", "search"].includes(key),
  );
  if (strange) problems.push(`This page does not know the address ${address}.`);
  return place;
}

/** An address that names no method means the first that has groups. */
function coverAt(fields, covers, problems) {
  const [method, k, level] = ["method", "k", "level"].map((name) => fields.get(name));
  const ofMethod = covers.filter((cover) => !method || cover.method === method);
  const usual = fields.has("node") || fields.has("group") ? "isChosen" : "opens";
  const fitting = ofMethod.filter(
    (cover) => (!k || cover.k === Number(k)) && (level ? cover.level === +level : cover[usual]),
  );
  if (fitting.length) return (!method && fitting.find((cover) => cover.count)) || fitting[0];
  const nearest = [...ofMethod, ...covers].find((cover) => cover.isChosen);
  const where = (k ? ` at k = ${k}` : "") + (level ? ` at level ${level}` : "");
  problems.push(`This page has no ${method ?? "groups"}${where}, and shows ${nearest.heading}.`);
  return nearest;
}
