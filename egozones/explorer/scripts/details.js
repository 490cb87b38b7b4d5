// What a group or a node is, and why, in words. A detail is a heading followed by texts and links.

import { addressOf } from "address";
import { capital, counted, figure, measure } from "wording";

const MOST_CHILDREN = 6;
const NAMED_AFTER = {
  "known group": "a known group",
  term: "its most telling term",
  keywords: "the keywords of its papers",
  attribute: "an attribute",
  child: "a child, as nothing fits it whole",
};

export const linkTo = (cover, group) => ({
  text: cover.name(group),
  href: addressOf(cover, { group }),
});

/** A link to a larger group, which may have the name of a smaller one. */
export const linkUp = ({ cover, group }) => ({
  ...linkTo(cover, group),
  text: `${cover.name(group)} (level ${cover.level})`,
});

export function whyNamed(cover, group) {
  const kind = cover.evidence?.[group] ?? "members";
  if (kind === "given" || (kind === "members" && cover.zoneIndex)) return "";
  if (kind === "members") return "Named after its leading members.";
  return `Named after ${NAMED_AFTER[kind]}: ${cover.reasons[group]}.`;
}

export function groupDetails(cover, group) {
  const [fit, q, support, hits, strength] = ["fit", "q", "support", "hits", "groupStrengths"].map(
    (name) => cover[name]?.[group],
  );
  const [parent, family] = [cover.ancestors(group)[0], cover.family(group)];
  const terms = Array.from(cover.termsOf(group), (row) => cover.terms.name[row]);
  const further = family?.groups.length - MOST_CHILDREN;
  const percent = (share) =>
    share ? `${Number((100 * share).toPrecision(share < 0.995 ? 2 : 3))}%` : "under 0.1%";
  return [
    fit > 0 && ["Evidence", `fit ${fit.toFixed(2)}, where 1 is exact`, `q = ${measure(q)}`],
    terms.length && [
      "Terms",
      ...terms.map((search) => ({ text: search, href: addressOf(cover, { search }) })),
    ],
    support >= 0 && [
      "Support",
      `${support.toFixed(2)}: it comes back ${support < cover.weak ? "poorly" : "well"} ` +
        "without a tenth of the data",
    ],
    hits >= 0 && [
      "Hits",
      `${figure(hits)} of its members, where chance gives ${measure(cover.hits_expected[group])}`,
      `q = ${measure(cover.hits_q[group])}`,
    ],
    parent && ["Parent", linkUp(parent)],
    family && [
      family.groups.length > 1 ? "Children" : "Child",
      ...family.groups.slice(0, MOST_CHILDREN).map((child) => linkTo(family.cover, child)),
      further > 0 && `and ${figure(further)} more`,
    ],
    [
      "Cohesion",
      `${percent(cover.density[group] / 1000)} of its pairs are linked`,
      `${percent(cover.embeddedness[group] / 1000)} of its edge ends stay inside`,
      strength && `strength ${measure(strength)} nats`,
    ],
    ...cover.summaries.map(({ name, mean, top, share }) => [
      name,
      top?.[group] && `${top[group]} (${percent(share[group])} of its members)`,
      Number.isFinite(mean?.[group]) && `mean ${measure(mean[group])}`,
    ]),
  ];
}

export function nodeDetails(net, node) {
  const others = net.namesOf(node).filter((name) => name !== net.labels[node]);
  const told = (value) => (typeof value === "number" ? !isNaN(value) && measure(value) : value);
  return [
    ["Other names", ...others],
    net.hits && ["Hit", net.hits[node] ? "yes" : "no"],
    ...net.columns
      .map(({ name, values }) => [name, told(values[node])])
      .filter(([, value]) => !net.namesOf(node).includes(value)),
  ];
}

export function nodeFacts(cover, node) {
  const prominency = cover.prominency?.[node];
  const weakly = prominency ? `weakly prominent (${measure(prominency)})` : "not prominent";
  const facts = [
    prominency !== undefined && (prominency === 1 ? "strongly prominent" : weakly),
    counted(cover.net.degrees[node], "neighbour"),
    `in ${cover.memberships[node] ? counted(cover.memberships[node], cover.noun) : `no ${cover.noun}`}`,
  ];
  return `${capital(facts.filter(Boolean).join(", "))}.`;
}
