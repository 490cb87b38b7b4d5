// Find nodes by any of their names, and groups by their names or terms, whatever the case, accents,
// punctuation and order of the words, or despite one slip.

import { addressOf } from "address";
import { descending, lastAtMost, range } from "lists";
import { figure } from "wording";

const PLAIN = {
  ß: "ss",
  æ: "ae",
  œ: "oe",
  ø: "o",
  ł: "l",
  đ: "d",
  ð: "d",
  þ: "th",
  ı: "i",
  ς: "σ",
};
const ODD = new RegExp(`[${Object.keys(PLAIN).join("")}]`, "g");
const folds = new WeakMap();

function folded(text) {
  if (/^[a-z0-9]*$/.test(text)) return text;
  const bare = text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, "");
  return bare
    .replace(ODD, (letter) => PLAIN[letter])
    .replace(/[\p{P}\s]+/gu, " ")
    .trim();
}

/**
 * What is `found`, best first: each a `node`, or a `group` of a `cover` at any of this one's levels,
 * with the `text` that fits. `near` tells that they fit only with a slip.
 */
export function search(cover, typed) {
  const [text, wanted] = [typed.trim(), folded(typed)];
  const words = wanted.split(" ");
  const holds = (fold, own) =>
    wanted
      ? words.every((word) => fold.includes(word)) || fold.replaceAll(" ", "").includes(wanted)
      : own.includes(text);
  const score = (fold, own) => (own === text ? 4 : closeness(fold, words));
  const found = matching(cover, holds, score);
  if (found.length || wanted.length < 4 || wanted.length > 60) return { found, near: false };
  const pattern = withOneSlip(wanted);
  return { found: matching(cover, (fold) => pattern.test(fold), score), near: true };
}

/** A match's name and address, what kind of thing it is, and the other text that it was found by. */
export function told(shown, { cover, group, node, text }) {
  const name = cover ? cover.name(group) : shown.net.labels[node];
  const level = cover?.levels.length > 1 ? `, level ${cover.level}` : "";
  return {
    name,
    href: addressOf(cover ?? shown, { node, group }),
    kind: cover ? `${cover.noun} of ${figure(cover.sizes[group])}${level}` : "node",
    through: text === name ? undefined : text,
  };
}

/** A group with evidence for its name goes before the many nodes that may share a word with it. */
function matching(shown, fits, score) {
  const best = new Map();
  for (const { texts, owner, cover, rank } of fields(shown)) {
    if (!folds.has(texts)) folds.set(texts, texts.map(folded));
    const own = folds.get(texts);
    for (const at of range(texts.length).filter((each) => fits(own[each], texts[each]))) {
      const item = owner?.(at) ?? at;
      if (cover?.repeats(item)) continue;
      const size = cover ? cover.sizes[item] : shown.net.degrees[item];
      const isNamed = (cover?.evidence?.[item] ?? "members") !== "members";
      const worth = score(own[at], texts[at]) + rank + 0.5 * isNamed - 0.01 / (size + 1);
      const key = `${cover?.level} ${item}`;
      if (!(best.get(key)?.worth >= worth))
        best.set(key, { cover, [cover ? "group" : "node"]: item, text: texts[at], worth });
    }
  }
  return descending(best.values(), (match) => match.worth);
}

/** The lists to search. Of equal fits, this level ranks above the others, and terms come last. */
function fields(shown) {
  const { net } = shown;
  const ofGroups = shown.levels.flatMap((cover) => {
    const owner = (row) => lastAtMost(cover.termStarts, row);
    const rank = cover === shown ? -0.2 : -0.4;
    return [
      { cover, texts: cover.names, rank },
      { cover, texts: cover.terms.name, owner, rank: rank - 1 },
      { cover, texts: cover.terms.term, owner, rank: rank - 1 },
    ];
  });
  return [
    { texts: net.labels, rank: 0 },
    { texts: net.ids !== net.labels && net.ids, rank: -0.1 },
    { texts: net.aliases, owner: (at) => lastAtMost(net.aliasStarts, at), rank: -0.1 },
    ...ofGroups,
  ].filter((field) => field.texts?.length);
}

function closeness(label, words) {
  const padded = ` ${label} `;
  if (label === words.join(" ")) return 3;
  if (words.every((word) => padded.includes(` ${word} `))) return 2;
  return words.every((word) => padded.includes(` ${word}`)) ? 1 : 0;
}

/** A pattern for a text with one letter wrong, missing, added, or swapped with the next. */
function withOneSlip(text) {
  const letters = Array.from(text, (letter) => letter.replace(/[$+^|]/, "\\$&"));
  const variants = letters.flatMap((letter, at) => [
    letters.toSpliced(at, 1, ".?"),
    letters.toSpliced(at, 0, "."),
    letters.toSpliced(at, 2, letters[at + 1], letter),
  ]);
  return new RegExp(variants.map((variant) => variant.join("")).join("|"), "u");
}
