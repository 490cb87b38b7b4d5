// The first hues are Okabe and Ito's, which colour-blind readers tell apart, as in the plots.

export const [INK, DARK, GREY, PALE, WHITE] = ["#222222", "#555555", "#999999", "#D5D5D5", "#FFFFFF"];
export const PALE_SKY = "#AADAF4";

export const ROLE_COLOURS = {
  ego: "#D55E00",
  inner: "#F0E442",
  liaison: "#0072B2",
  "co-liaison": "#56B4E9",
};

const GROUP_COLOURS = [
  "#0072B2", "#E69F00", "#009E73", "#CC79A7", "#56B4E9", "#D55E00", "#A89A00",
  "#00503A", "#7B3FA0", "#8C510A", "#99D594", "#F4A6A0", "#1B2A6B", "#B2182B",
  "#C2A5CF", "#F0E442", "#00BFC4", "#6B7B8C", "#E7298A", "#66A61E",
];

export const DISTINCT_COLOURS = GROUP_COLOURS.length;

export const groupColour = (place) => GROUP_COLOURS[place % DISTINCT_COLOURS];

/** A colour that can be read on a fill. */
export function inkOn(fill) {
  const [red, green, blue] = fill.match(/\w\w/g).map((channel) => parseInt(channel, 16));
  return 0.3 * red + 0.59 * green + 0.11 * blue < 115 ? WHITE : INK;
}

/** The colouring of this name, if the network's nodes or a cover's groups have it. */
export function colouringOf({ colourings }, wanted) {
  const colouring = colourings.find(({ name }) => name === wanted);
  if (!colouring) return undefined;
  const entries = colouring.key.map(([text, colour]) => ({ text, colour }));
  return {
    of: (item) => colouring.palette[colouring.codes[item]],
    key: [{ text: `${colouring.title}:` }, ...entries],
  };
}
