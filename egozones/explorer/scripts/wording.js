// Numbers and names as people read them.

const WHOLE = new Intl.NumberFormat("en", { maximumFractionDigits: 0, useGrouping: "min2" });
const COUNT = new Intl.NumberFormat("en");
const ROUNDED = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });
const LETTERS = new Intl.Segmenter();

/** A count. */
export const figure = (count) => COUNT.format(count);

/** A measure, or a user's number, which may be a year. */
export function measure(number) {
  const size = Math.abs(number);
  if (size && (size < 1e-3 || size >= 1e12)) return number.toExponential(1);
  return (Number.isInteger(number) || size >= 1000 ? WHOLE : ROUNDED).format(number);
}

export const plural = (noun) => noun.replace(/y$/, "ie") + "s";

export const counted = (number, noun) => `${figure(number)} ${number === 1 ? noun : plural(noun)}`;

export const capital = (text) => text[0].toUpperCase() + text.slice(1);

/** Cut a long name between two letters, and mark the cut. */
export function shortened(name, most) {
  if (name.length <= most) return name;
  const letters = Array.from(LETTERS.segment(name), (letter) => letter.segment);
  return letters.length <= most ? name : letters.slice(0, most - 1).join("") + "…";
}

/** Join the sentences that apply. */
export const sentences = (...parts) => parts.filter(Boolean).join(" ");
