// Find nodes whatever the case, accents, punctuation and order of the words, or despite one slip.

import { range } from "lists";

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

/** The nodes that fit a text, the best first. `near` tells that they fit only with a slip. */
export function search(net, text) {
  if (!folds.has(net)) folds.set(net, net.labels.map(folded));
  const labels = folds.get(net);
  const wanted = folded(text);
  const words = wanted.split(" ");
  const where = (fits) => [...range(labels.length).filter(fits)];
  const holds = (label) =>
    words.every((word) => label.includes(word)) || label.replaceAll(" ", "").includes(wanted);
  let nodes = where((node) =>
    wanted ? holds(labels[node]) : net.labels[node].includes(text.trim()),
  );
  const near = !nodes.length && wanted.length >= 4 && wanted.length <= 60;
  if (near) {
    const pattern = withOneSlip(wanted);
    nodes = where((node) => pattern.test(labels[node]));
  }
  const fit = new Map(
    nodes.map((node) => [
      node,
      net.labels[node] === text.trim() ? 4 : closeness(labels[node], words),
    ]),
  );
  nodes.sort(
    (one, other) => fit.get(other) - fit.get(one) || net.degrees[other] - net.degrees[one],
  );
  return { nodes, near };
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
