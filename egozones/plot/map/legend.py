"""The legend under a map: marks with their meanings, flowing like words."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import PolyCollection

from egozones.analysis.description.colouring import SHADES, Colouring, number
from egozones.analysis.support import WEAK
from egozones.plot.lettering import shortened, width_in_ems

TEXT, LINE = 7.0, 11.5  # points
OVERLAP, RING = "#666666", ("#999999", "#F3F3F3")  # a ring has a rim and a fill
BAR = 70


class Mark(NamedTuple):
    """A sign of this width that `draw(ax, x, y)` makes, its text, and the space after that."""

    text: str
    width: float = 0
    draw: Callable[[Axes, float, float], object] | None = None
    space: float = 9

    @property
    def length(self) -> float:
        return self.width + TEXT * width_in_ems(self.text)


class Overlaps(NamedTuple):
    """The size and the line's width of each overlap that is drawn, and the number of all."""

    shared: np.ndarray
    widths: np.ndarray
    pairs: int


def line_widths(shared: Any, most: int, radius: float) -> Any:
    """`radius` is that of a typical circle, which a line must not hide."""
    return 0.2 + min(radius / 4, 2.4) * (shared / max(most, 20)) ** 0.75


def marks(
    colours: Colouring | None, overlaps: Overlaps, weak: bool, parents: bool
) -> list[list[Mark]]:
    """Return the marks of the colours, and those of the shapes."""
    hues = [] if colours is None else [Mark(shortened(colours.title, 30) + ":", space=4)]
    if colours and colours.scale:
        low, high = map(number, colours.scale)
        hues += [Mark(low, space=2), Mark(high, BAR + 2, partial(_bar, colours.palette[:SHADES]))]
    for text, colour in colours.key.items() if colours else ():
        hues.append(Mark(shortened(text, 24), 10, partial(_dot, mfc=colour)))
    shapes = []
    if parents:
        shapes.append(Mark("parent", 15, _ring))
    if weak:
        shapes.append(Mark(f"support < {WEAK}", 10, _dashed))
    shared, widths, pairs = overlaps
    if len(shared):
        part = f" ({len(shared):,} of {pairs:,} pairs)" if len(shared) < pairs else ""
        shapes.append(Mark(f"shared members{part}:", space=4))
        for at in dict.fromkeys([shared.argmin(), shared.argmax()]):
            shapes.append(Mark(f"{shared[at]:,}", 15, partial(_line, widths[at]), 5))
    return [hues, shapes]


def draw(ax: Axes, rows: list[list[Mark]], caption: str, width: float, top: float) -> float:
    """Draw the legend from a height down, and return where it ends."""
    hues, shapes = rows
    together = sum(mark.length + mark.space for mark in [Mark(caption), *shapes]) < width
    rows = [hues, [Mark(caption), *shapes]] if together else [hues, [Mark(caption)], shapes]
    for row in filter(None, rows):
        x, top = 3.0, top + LINE
        for mark in row:
            if x > 3 and x + mark.length > width - 3:
                x, top = 3.0, top + LINE
            if mark.draw:
                mark.draw(ax, x, top - LINE / 2)
            ax.text(x + mark.width, top - LINE / 2 + 0.35 * TEXT, mark.text, size=TEXT)
            x += mark.length + mark.space
    return top


def _dot(ax: Axes, x: float, y: float, mfc: str) -> None:
    ax.plot(x + 3.8, y, "o", ms=7, mfc=mfc, mec="#555555", mew=0.4)


def _ring(ax: Axes, x: float, y: float) -> None:
    ax.plot(x + 6.5, y, "o", ms=11, mec=RING[0], mfc=RING[1], mew=0.6)
    ax.plot([x + 4.1, x + 8.9], [y, y], "o", ms=4, mfc="#CCCCCC", mec="#555555", mew=0.3)


def _dashed(ax: Axes, x: float, y: float) -> None:
    ring = complex(x + 3.8, y) + 3.5 * np.exp(2j * np.pi * np.linspace(0, 1, 33))
    ax.plot(ring.real, ring.imag, color="#222222", lw=0.6, ls=(0, (3, 3)))


def _line(width: float, ax: Axes, x: float, y: float) -> None:
    ax.plot([x + 1, x + 11], [y, y], "o-", lw=width, ms=width + 1.6, mew=0, color=OVERLAP)


def _bar(shades: list[str], ax: Axes, x: float, y: float) -> None:
    """Each step runs to the bar's end, so that a viewer shows no seams between them."""
    steps = np.arange(SHADES) / SHADES
    boxes = [
        [(x + BAR * s, y - 3.5), (x + BAR, y - 3.5), (x + BAR, y + 3.5), (x + BAR * s, y + 3.5)]
        for s in steps
    ]
    ax.add_collection(PolyCollection(boxes, fc=shades, lw=0), autolim=False)
