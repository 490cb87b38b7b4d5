"""The look of every figure. The hues are Okabe and Ito's, which colour-blind readers tell apart."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import wraps
from typing import Any, ParamSpec

import matplotlib as mpl
from matplotlib.axes import Axes
from matplotlib.transforms import offset_copy

from egozones.core.deferred import Deferred
from egozones.plot.lettering import FONT, find_fonts, folded, short_names, width_in_ems

pyplot = Deferred("matplotlib.pyplot")
Arguments = ParamSpec("Arguments")

RED, ORANGE, YELLOW, GREEN = "#D55E00", "#E69F00", "#F0E442", "#009E73"
BLUE, SKY, VIOLET, GREY = "#0072B2", "#56B4E9", "#CC79A7", "#BBBBBB"
PEACH, OCHRE, FOREST, INK = "#FFD2B0", "#A89A00", "#00503A", "#222222"
SERIES = (RED, GREEN, ORANGE, BLUE, VIOLET, SKY, INK, OCHRE)
MARKERS = "os^DvP*X"
SMALL_TEXT = 7.2  # points; journals ask for at least 7
UNNAMED = re.compile(r"_(child|container)\d+|_nolegend_")  # Matplotlib's labels for no label
SETTINGS: dict[Any, Any] = {
    "axes.axisbelow": True,
    "axes.edgecolor": INK,
    "axes.facecolor": "white",
    "axes.grid": False,
    "axes.labelcolor": INK,
    "axes.labelsize": 8,
    "axes.linewidth": 0.7,
    "axes.spines.right": False,
    "axes.spines.top": False,
    "axes.titlesize": 8,
    "axes.titley": 1,  # spares the search for a free place at each drawing
    "figure.facecolor": "white",
    "font.family": [FONT],
    "font.size": 8,
    "legend.fontsize": SMALL_TEXT,
    "legend.frameon": False,
    "lines.linewidth": 1.2,
    "lines.markersize": 4.8,
    "lines.solid_capstyle": "round",
    "pdf.fonttype": 42,
    "text.color": INK,
    "text.parse_math": False,  # a label such as $x$ stays as written
    **{f"{axis}tick.color": INK for axis in "xy"},
    **{f"{axis}tick.labelsize": SMALL_TEXT for axis in "xy"},
    **{f"{axis}tick.major.size": 3 for axis in "xy"},
    **{f"{axis}tick.major.width": 0.7 for axis in "xy"},
}


@contextmanager
def style() -> Iterator[None]:
    """Apply the style for a while. Use it around your own figure to match the plots in it.

    Returns
    -------
    context manager
        It also serves as a decorator.

    Examples
    --------
    >>> import egozones as ez
    >>> from matplotlib.figure import Figure
    >>> with ez.plot.style():
    ...     left, right = Figure().subplots(1, 2)
    """
    # Only our own settings are put back. A notebook changes others when its first figure is made,
    # and shows no later figure if `rc_context` undoes that.
    before = {name: mpl.rcParams[name] for name in SETTINGS}
    mpl.rcParams.update(SETTINGS)
    try:
        yield
    finally:
        mpl.rcParams.update(before)


def styled(plot: Callable[Arguments, Axes]) -> Callable[Arguments, Axes]:
    """Make a function draw in the style, with fonts for whatever names it is given."""

    @wraps(plot)
    def in_style(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Axes:
        with style():
            ax = plot(*args, **kwargs)
            find_fonts(ax)
        return ax

    return in_style


def axes(ax: Axes | None, size: tuple[float, float] = (4.2, 3.2)) -> Axes:
    return pyplot.subplots(figsize=size, layout="constrained")[1] if ax is None else ax


def size_in_points(ax: Axes) -> tuple[float, float]:
    width, height = ax.bbox.width, ax.bbox.height
    return width * 72 / ax.figure.dpi, height * 72 / ax.figure.dpi


def named_handles(ax: Axes) -> list[Any]:
    """List what a legend shows. Matplotlib's own choice leaves out a name that starts with _."""
    drawn: list[Any] = [*ax.lines, *ax.collections, *ax.containers]
    return [each for each in drawn if not UNNAMED.fullmatch(str(each.get_label()))]


def legend_beside(ax: Axes, handles: Sequence[Any] | None = None, below: bool = False) -> None:
    """Put the legend right of the axes or below them, where it covers no data.

    One that would take much of the width goes below anyway, so that it cannot squeeze the axes.
    """
    handles = named_handles(ax) if handles is None else handles
    if not handles:
        return
    room = size_in_points(ax)[0] / SMALL_TEXT
    labels = short_names((handle.get_label() for handle in handles), 1.3 * room)
    names = [folded(label, 0.7 * room) for label in labels]
    widest = max(width_in_ems(line) for name in names for line in name.split("\n"))
    place: dict[str, Any] = {"loc": "upper left", "bbox_to_anchor": (1, 1)}
    if below or widest > 0.3 * room:
        under_label = offset_copy(
            ax.transAxes, ax.get_figure(root=True), y=-26 * ax.axison, units="points"
        )
        place = {"loc": "upper center", "bbox_to_anchor": (0.5, 0), "bbox_transform": under_label}
        place["ncols"] = max(1, int(room / (widest + 3.5)))
    ax.legend(handles, names, handlelength=1.5, handletextpad=0.3, columnspacing=1, **place)


def row_names(ax: Axes, names: Iterable[object]) -> list[str]:
    """Shorten the names of a chart's rows so that they take about a quarter of its width."""
    return short_names(names, max(11, size_in_points(ax)[0] / SMALL_TEXT / 3.7))


def no_data(ax: Axes, why: str) -> Axes:
    """Mark a panel that has nothing to show."""
    ax.set(xticks=[], yticks=[], facecolor="#F2F2F2")
    ax.spines[:].set_visible(False)
    ax.text(
        0.5, 0.5, why, transform=ax.transAxes, wrap=True, ha="center", va="center", color="#555555"
    )
    return ax
