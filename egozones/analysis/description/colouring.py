"""Colours for groups or nodes, from a column of numbers or of categories, or from the hits.

The figures and the explorer both take them from here.
"""

from __future__ import annotations

from dataclasses import dataclass, field

import numpy as np

from egozones.analysis.description import Description
from egozones.core.deferred import pd

# Okabe and Ito's hues, which colour-blind readers tell apart, and then five of Tol's
HUES = "#56B4E9", "#E69F00", "#009E73", "#CC79A7", "#D9C61E", "#0072B2", "#D55E00"
MORE_HUES = "#882255", "#999933", "#332288", "#44AA99", "#CC6677"
NEUTRAL, OTHER = "#E3E3E3", "#A9A9A9"
# Parts of ColorBrewer's scales, which are light enough to write on
ORANGES = "#FEE6CE", "#FDD0A2", "#FDAE6B", "#FD8D3C", "#F16913"
YELLOW_TO_BLUE = "#FFFFD9", "#EDF8B1", "#C7E9B4", "#7FCDBB", "#41B6C4"
BLUE_TO_RED = "#2166AC", "#67A9CF", "#D1E5F0", "#F7F7F7", "#FDDBC7", "#EF8A62", "#B2182B"
SHADES, TICKS = 65, 5


@dataclass
class Colouring:
    """Each item's place in a palette, and a legend: a `key` of meanings, a `scale`, or both.

    The numbers from one end of a `scale` to the other have the first `SHADES` of the palette.
    """

    palette: list[str]
    codes: np.ndarray
    title: str = ""
    key: dict[str, str] = field(default_factory=dict)
    scale: tuple[float, float] | None = None

    @property
    def colours(self) -> list[str]:
        return [self.palette[code] for code in self.codes]

    @property
    def steps(self) -> dict[str, str]:
        """The whole legend as meanings and their colours, with a few steps of the scale."""
        if self.scale is None:
            return self.key
        numbers = map(number, np.linspace(*self.scale, TICKS))
        return dict(zip(numbers, self.palette[:: SHADES // (TICKS - 1)], strict=True)) | self.key

    def as_key(self) -> dict[str, str]:
        return {f"{self.title}: {text}": colour for text, colour in self.steps.items()}


def number(value: float) -> str:
    return (f"{value:.0f}" if 1000 <= abs(value) < 1e6 else f"{value:.3g}").replace("-", "−")


def rgb(colour: str) -> np.ndarray:
    return np.array(list(bytes.fromhex(colour[1:])), float)


def _code(channels: np.ndarray) -> str:
    return "#" + bytes(map(round, channels)).hex().upper()


def tint(colour: str, strength: float) -> str:
    """Mix a colour with white."""
    return _code(255 - strength * (255 - rgb(colour)))


def chosen_colour(about: Description, colour: str | None) -> str | None:
    """Return the colour that is asked for here, or else in the options, or else the hits."""
    if colour is not None:
        about.check_colour(colour)
    return colour or about.options.colour or (None if about.known.hits is None else "hits")


def of_groups(about: Description, table: pd.DataFrame, colour: str) -> Colouring:
    """Colour the rows of a `group_table`. A category needs half a group's members."""
    if colour == "hits" and "hits_q" in table:
        fdr, q = about.options.fdr, table["hits_q"].clip(lower=1e-300)
        scores = -np.log10(q.where(q <= fdr))
        return _by_number(scores, "Hits, −log₁₀ q", f"q > {fdr:g}", ORANGES, -np.log10(fdr))
    values = about.known.columns.get(colour)
    if values is None:
        by = _by_number if table[colour].dtype.kind in "iuf" else _by_category
        return by(table[colour], colour)
    if _is_category(values) and f"{colour}_top" in table:
        commonest = table[f"{colour}_top"].where(table[f"{colour}_share"] >= 0.5)
        return _by_category(commonest, colour, "mixed")
    title = colour if colour.casefold().startswith("mean") else f"Mean {colour}"
    return _by_number(table[f"{colour}_mean"], title)


def of_nodes(about: Description, nodes: np.ndarray, colour: str) -> Colouring | None:
    """Colour some nodes, unless the column is one that only groups have."""
    if colour == "hits" and about.known.hits is not None:
        key = {"yes": HUES[-1], "no": NEUTRAL}
        return Colouring(list(key.values()), 1 - about.known.hits[nodes], "Hit", key)
    if (values := about.known.columns.get(colour)) is None:
        return None
    return (_by_category if _is_category(values) else _by_number)(values.iloc[nodes], colour)


def _is_category(values: pd.Series) -> bool:
    """Whole numbers are taken for codes if they recur, and there is a hue for each."""
    few = values.nunique() <= min(len(HUES) + len(MORE_HUES), values.count() / 4)
    return values.dtype == object or (values.dtype.kind in "iu" and few)


def _by_category(values: pd.Series, title: str, lacking: str = "no value") -> Colouring:
    texts = values.dropna().astype(str)
    counts = texts.value_counts().sort_index().sort_values(ascending=False, kind="stable")
    hues = [tint(hue, 0.62) for hue in HUES] + [tint(hue, 0.5) for hue in MORE_HUES]
    commonest, codes = counts.index[: len(hues)], np.full(len(values), len(hues) + 1)
    codes[values.notna()] = commonest.get_indexer(texts) % (len(hues) + 1)  # −1 becomes OTHER
    pairs = zip(commonest, hues, strict=False)
    key = dict(sorted(pairs, key=lambda pair: pair[0].zfill(9 * pair[0].isdecimal())))
    if len(counts) > len(key):
        key[f"{len(counts) - len(key):,} other"] = OTHER
    if len(texts) < len(values):
        key[lacking] = NEUTRAL
    return Colouring([*hues, OTHER, NEUTRAL], codes, title, key)


def _by_number(
    values: pd.Series,
    title: str,
    lacking: str = "no value",
    stops: tuple[str, ...] = YELLOW_TO_BLUE,
    low: float = np.inf,
) -> Colouring:
    """Numbers of both signs get a scale that is white at 0."""
    numbers = values.to_numpy(float, na_value=np.nan)
    given = np.isfinite(numbers)
    key = {} if given.all() else {lacking: NEUTRAL}
    low, high = numbers[given].min(initial=low), numbers[given].max(initial=-np.inf)
    if low < 0 < high:
        high = max(high, -low)
        low, stops = -high, BLUE_TO_RED
    places = np.linspace(0, len(stops) - 1, SHADES)
    channels = [np.interp(places, range(len(stops)), own) for own in np.array([*map(rgb, stops)]).T]
    palette = [*map(_code, np.transpose(channels)), NEUTRAL]
    shares = (numbers - low) / (high - low) if high > low else np.full(len(numbers), 0.5)
    codes = np.where(given, np.round(shares * (SHADES - 1)), SHADES).astype(int)
    if high == low:
        key = {number(low): palette[SHADES // 2]} | key
    return Colouring(palette, codes, title, key, (low, high) if high > low else None)
