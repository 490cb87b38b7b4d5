"""Lay out a grid of small charts. Their margins are known, so nothing needs to be measured."""

from itertools import groupby

from matplotlib.axes import Axes
from matplotlib.figure import Figure

from egozones.plot.saving import DPI
from egozones.plot.style import named_handles

# Inches: beside a panel for its ticks and for its label, and below it for both.
TICKS, LABEL, BELOW, RIGHT = 0.42, 0.17, 0.44, 0.14
TITLE, LEGEND_LINE = 0.2, 0.17
KEYED = ("zone_ccdf", "dependency_ccdf")  # the kinds of chart that have a legend


def chart_grid(
    kinds: list[list[str]], width: float, titled: bool, footnote: str
) -> tuple[Figure, list[list[Axes]]]:
    """Return a figure, and its axes row by row. A row gets room above it for a new legend."""
    columns = max(map(len, kinds))
    alike = all(len(set(row)) == 1 for row in kinds)  # then a row needs its y label only once
    gap = TICKS + LABEL * (not alike)
    wide = (width - TICKS - LABEL - RIGHT - gap * (columns - 1)) / columns
    high = 1.55 if columns > 2 else 1.9 if titled else 1.6
    tops, depth, seen = [], 0.0, set[str]()
    for row in kinds:
        new_legend = any(kind in KEYED and kind not in seen for kind in row)
        depth += 0.06 + TITLE * titled + new_legend * LEGEND_LINE * (1.6 if alike else 2.3)
        tops.append(depth)
        depth += high + BELOW
        seen.update(row)
    depth += LEGEND_LINE * bool(footnote)
    figure = Figure((width, depth), DPI)
    figure.text(0.5, 0.04 / depth, footnote, ha="center", va="bottom")

    def panel(top: float, column: int) -> Axes:
        left = TICKS + LABEL + column * (wide + gap)
        ax = figure.add_axes((left / width, 1 - (top + high) / depth, wide / width, high / depth))
        ax.xaxis.set_label_coords(0.5, -0.23 / high)
        ax.yaxis.set_label_coords(-TICKS / wide, 0.5)
        return ax

    return figure, [
        [panel(top, column) for column in range(len(row))]
        for row, top in zip(kinds, tops, strict=True)
    ]


def add_legends(figure: Figure, kinds: list[list[str]], grid: list[list[Axes]]) -> None:
    """Put each kind's legend once, right above the first panels that it explains."""
    waiting = set(KEYED)
    for row, row_axes in zip(kinds, grid, strict=True):
        for kind, run in groupby(zip(row, row_axes, strict=True), lambda panel: panel[0]):
            axes = [ax for _, ax in run]
            if kind in waiting and (handles := max(map(named_handles, axes), key=len)):
                waiting.remove(kind)
                first, last = axes[0].get_position(), axes[-1].get_position()
                above = TITLE * bool(axes[0].get_title()) / figure.get_figheight()
                figure.legend(
                    handles=handles,
                    loc="lower center",
                    bbox_to_anchor=((first.x0 + last.x1) / 2, first.y1 + above),
                    ncols=len(handles) if len(axes) > 1 else (len(handles) + 1) // 2,
                    markerscale=1.7,
                    borderaxespad=0,
                    handletextpad=0.1,
                    columnspacing=1.2,
                )
