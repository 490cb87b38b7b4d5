"""Colours for groups or nodes, from a column of numbers or of categories, or from the hits."""

from __future__ import annotations

from dataclasses import dataclass, field

import numpy as np
from matplotlib import colormaps
from matplotlib.colors import Colormap, ListedColormap, to_hex, to_rgb

from egozones.analysis.description import Description
from egozones.core.deferred import pd
from egozones.plot import style as look

HUES = look.SKY, look.ORANGE, look.GREEN, look.VIOLET, "#D9C61E", look.BLUE, look.RED
MORE_HUES = (
    "#882255",
    "#999933",
    "#332288",
    "#44AA99",
    "#CC6677",
)  # Tol's, which go with Okabe and Ito's
NEUTRAL = "#E3E3E3"
TICKS = 5


@dataclass
class Colouring:
    """A colour for each item. The legend is a `key` of meanings, a `scale` of numbers, or both."""

    colours: list[str]
    title: str = ""
    key: dict[str, str] = field(default_factory=dict)
    scale: tuple[Colormap, float, float] | None = None

    def as_key(self) -> dict[str, str]:
        """Return the whole legend as meanings and their colours."""
        if self.scale is None:
            return {f"{self.title}: {text}": colour for text, colour in self.key.items()}
        shades, low, high = self.scale
        steps = np.linspace(0, 1, TICKS)
        marks = {f"{self.title} {number(low + s * (high - low))}": to_hex(shades(s)) for s in steps}
        return marks | self.key


def number(value: float) -> str:
    return (f"{value:.0f}" if 1000 <= abs(value) < 1e6 else f"{value:.3g}").replace("-", "−")


def tint(colour: str, strength: float) -> str:
    """Mix a colour with white."""
    red, green, blue = 1 - strength * (1 - np.array(to_rgb(colour)))
    return to_hex((red, green, blue))


def ink_on(colour: str) -> str:
    return "white" if np.dot(to_rgb(colour), (0.3, 0.59, 0.11)) < 0.45 else look.INK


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
        return _by_number(scores, "Hits, −log₁₀ q", f"q > {fdr:g}", "Oranges", -np.log10(fdr))
    values = about.known.columns.get(colour)
    if values is None:
        return by_column(table[colour], colour)
    if _is_category(values) and f"{colour}_top" in table:
        return _by_category(
            table[f"{colour}_top"].where(table[f"{colour}_share"] >= 0.5), colour, "mixed"
        )
    return _by_number(table[f"{colour}_mean"], f"Mean {colour}")


def by_column(values: pd.Series, title: str) -> Colouring:
    if values.dtype.kind in "iuf":
        return _by_number(values, title)
    return _by_category(values, title, "no value")


def of_nodes(about: Description, nodes: np.ndarray, colour: str) -> Colouring | None:
    """Colour some nodes, unless the column is one that only groups have."""
    if colour == "hits" and about.known.hits is not None:
        key = {"yes": look.RED, "no": NEUTRAL}
        return Colouring(
            [key["yes" if hit else "no"] for hit in about.known.hits[nodes]], "hit", key
        )
    if (values := about.known.columns.get(colour)) is None:
        return None
    some = values.iloc[nodes]
    return (
        _by_category(some, colour, "no value") if _is_category(values) else _by_number(some, colour)
    )


def _is_category(values: pd.Series) -> bool:
    """Whole numbers are taken for codes if they recur, and there is a hue for each."""
    few = values.nunique() <= min(len(HUES) + len(MORE_HUES), values.count() / 4)
    return values.dtype == object or (values.dtype.kind in "iu" and few)


def _by_category(values: pd.Series, title: str, lacking: str) -> Colouring:
    counts = values.dropna().astype(str).value_counts().sort_index()
    hues = [tint(hue, 0.62) for hue in HUES] + [tint(hue, 0.5) for hue in MORE_HUES]
    commonest = counts.sort_values(ascending=False, kind="stable").index
    key = dict(zip(commonest, hues, strict=False))
    key = dict(sorted(key.items(), key=lambda item: item[0].zfill(9 * item[0].isdecimal())))
    other = "#A9A9A9"
    colours = [NEUTRAL if pd.isna(value) else key.get(str(value), other) for value in values]
    rest = {f"{len(counts) - len(key)} other": other, lacking: NEUTRAL}
    return Colouring(colours, title, key | {text: c for text, c in rest.items() if c in colours})


def _by_number(
    values: pd.Series,
    title: str,
    lacking: str = "no value",
    name: str = "YlGnBu",
    low: float = np.inf,
) -> Colouring:
    """Numbers of both signs get a scale that is white at 0."""
    numbers = values.to_numpy(float, na_value=np.nan)
    given = np.isfinite(numbers)
    key = {} if given.all() else {lacking: NEUTRAL}
    if not given.any():
        return Colouring([NEUTRAL] * len(numbers), title, key)
    low, high = min(low, numbers[given].min()), numbers[given].max()
    shades = ListedColormap(colormaps[name](np.linspace(0.12, 0.7, 128)))
    if low < 0 < high:
        high = max(high, -low)
        low, shades = -high, ListedColormap(colormaps["RdBu_r"](np.linspace(0.1, 0.9, 129)))
    shares = (numbers - low) / (high - low) if high > low else np.full(len(numbers), 0.5)
    colours = [to_hex(shades(s)) if ok else NEUTRAL for s, ok in zip(shares, given, strict=True)]
    if high == low:
        return Colouring(colours, title, {number(low): to_hex(shades(0.5))} | key)
    return Colouring(colours, title, key, (shades, low, high))
