"""Charts of distributions and trends. A mapping's keys name its series in the legend."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import cycle
from operator import add
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.ticker import FixedLocator, FuncFormatter, LogLocator, NullLocator
from numpy.typing import ArrayLike

from egozones.core.deferred import pd
from egozones.core.tally import Tally, means_by_size, tally
from egozones.plot import style as look
from egozones.plot.lettering import short_names
from egozones.plot.style import axes, legend_beside, no_data, row_names, styled

SUPERSCRIPTS = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


def _tallied(values: ArrayLike | Tally) -> tuple[np.ndarray, np.ndarray]:
    distinct, counts = values if isinstance(values, Tally) else tally(values)
    return np.asarray(distinct), np.asarray(counts)


def _tick(value: float, _place: int) -> str:
    if value == 0 or 0.01 <= value <= 1000 or np.log10(value) % 1 > 1e-9:
        return f"{value:g}"
    return "10" + str(round(np.log10(value))).translate(SUPERSCRIPTS)


class _LogTicksInView(LogLocator):
    """Matplotlib's own also makes ticks that are out of sight, at a cost for each."""

    def tick_values(self, vmin: float, vmax: float) -> list[float]:
        low, high = sorted((vmin, vmax))
        return [tick for tick in super().tick_values(vmin, vmax) if low <= tick <= high]


def log_ticks(*sides: Axis) -> None:
    for side in sides:
        low, high = side.get_view_interval()
        steps = (1, 2, 3, 5) if high < 8 * low else (1, 2, 5) if high < 60 * low else (1,)
        side.set_major_locator(_LogTicksInView(subs=steps, numticks=6))
        side.set_minor_locator(NullLocator())
        side.set_major_formatter(FuncFormatter(_tick))


def _share_ticks(side: Axis, steps: int) -> None:
    side.set_major_locator(FixedLocator([step / steps for step in range(steps + 1)]))
    side.set_major_formatter(FuncFormatter(_tick))


def _points(ax: Axes, x: ArrayLike, y: ArrayLike, name: str, index: int, **more: Any) -> None:
    colour = look.SERIES[index % len(look.SERIES)]
    marker = look.MARKERS[index % len(look.MARKERS)]
    settings = {"linestyle": "", "markersize": 2.6, "markeredgewidth": 0.5, **more}
    ax.plot(x, y, marker=marker, color=colour, markerfacecolor="none", label=name, **settings)


@styled
def ccdf(
    series: Mapping[str, ArrayLike | Tally],
    xlabel: str = "x",
    ax: Axes | None = None,
    legend: bool = True,
) -> Axes:
    """Plot the share of values that are x or more, on logarithmic axes.

    Zeros count in the shares, but have no point.

    Parameters
    ----------
    series : mapping of str to array or Tally
        Each series' name and values. A `Tally` has the distinct values and their counts.
    xlabel : str
    ax : Axes, optional
        Where to draw. By default, a new figure is made.
    legend : bool
        Whether to name the series.

    Returns
    -------
    Axes

    Examples
    --------
    >>> import egozones as ez, networkx as nx
    >>> zones = ez.ego_zones(nx.karate_club_graph())
    >>> ax = ez.plot.ccdf({"zones": zones.sizes, "degrees": zones.network.degrees}, "Nodes")
    """
    ax = axes(ax)
    tallies = {name: _tallied(values) for name, values in series.items()}
    if not any((values > 0).any() for values, _ in tallies.values()):
        return no_data(ax, f"{xlabel}:\nno values above 0")
    for index, (name, (values, counts)) in enumerate(tallies.items()):
        shares = counts[::-1].cumsum()[::-1] / max(counts.sum(), 1)
        _points(ax, values[values > 0], shares[values > 0], name, index)
    ax.set(xscale="log", yscale="log", xlabel=xlabel, ylabel="Share at or above")
    ax.set_ylim(top=min(ax.get_ylim()[1], 1.4), auto=None)
    log_ticks(ax.xaxis, ax.yaxis)
    if legend:
        legend_beside(ax)
    return ax


@styled
def cdf(series: Mapping[str, ArrayLike | Tally], xlabel: str = "x", ax: Axes | None = None) -> Axes:
    """Plot the share of values that are x or less, for values from 0 to 1.

    Parameters
    ----------
    series : mapping of str to array or Tally
        Each series' name and values. A `Tally` has the distinct values and their counts.
    xlabel : str
    ax : Axes, optional
        Where to draw. By default, a new figure is made.

    Returns
    -------
    Axes

    Examples
    --------
    >>> import egozones as ez, networkx as nx
    >>> zones = ez.ego_zones(nx.karate_club_graph())
    >>> ax = ez.plot.cdf({"karate": zones.prominency}, "Prominency")
    """
    ax = axes(ax)
    for (name, data), colour in zip(series.items(), cycle((look.BLUE, *look.SERIES))):
        values, counts = _tallied(data)
        if len(values):
            x, shares = np.r_[values[0], values], np.r_[0, counts.cumsum() / counts.sum()]
            ax.step(x, shares, where="post", color=colour, label=name)
    ax.set(xlim=(-0.03, 1.03), ylim=(0, 1.03), xlabel=xlabel, ylabel="Share at or below")
    _share_ticks(ax.xaxis, 2)
    _share_ticks(ax.yaxis, 2)
    if len(series) > 1:
        legend_beside(ax)
    return ax


@styled
def mean_by_size(
    series: Mapping[str, tuple[ArrayLike, ArrayLike]],
    ylabel: str = "Mean",
    xlabel: str = "Size",
    ax: Axes | None = None,
) -> Axes:
    """Plot the mean of a measure at each size.

    Parameters
    ----------
    series : mapping of str to (array, array)
        Each series' name, with its groups' sizes and their values from 0 to 1.
    ylabel, xlabel : str
    ax : Axes, optional
        Where to draw. By default, a new figure is made.

    Returns
    -------
    Axes

    Examples
    --------
    >>> import egozones as ez, networkx as nx
    >>> zones = ez.ego_zones(nx.karate_club_graph())
    >>> ax = ez.plot.mean_by_size({"karate": (zones.sizes, zones.embeddedness)}, "Embeddedness")
    """
    ax = axes(ax)
    means = {name: means_by_size(*pairs) for name, pairs in series.items()}
    if not any(sizes for sizes, _ in means.values()):
        return no_data(ax, f"{xlabel}:\nno values")
    for index, (name, (sizes, values)) in enumerate(means.items()):
        _points(ax, sizes, values, name, (3, 0, 1, 2)[index % 4])
    ax.set(xscale="log", ylim=(-0.03, 1.03), xlabel=xlabel, ylabel=ylabel)
    log_ticks(ax.xaxis)
    _share_ticks(ax.yaxis, 5)
    if len(series) > 1:
        legend_beside(ax)
    return ax


@styled
def prominency_bars(
    percentages: Mapping[str, tuple[float, float] | None], ax: Axes | None = None
) -> Axes:
    """Draw a bar for each network, split into the three types of prominency.

    Parameters
    ----------
    percentages : mapping of str to (float, float) or None
        Each network's percentages of strongly and of weakly prominent nodes. None is marked as
        having no data.
    ax : Axes, optional
        Where to draw. By default, a new figure is made.

    Returns
    -------
    Axes

    Examples
    --------
    >>> import egozones as ez
    >>> ax = ez.plot.prominency_bars({"authors": (12.5, 21), "proteins": (20, 1.5), "words": None})
    """
    ax = axes(ax)
    strong, weak = np.array([pair or (np.nan, np.nan) for pair in percentages.values()]).T
    places, left = np.arange(len(percentages)), np.zeros(len(percentages))
    for name, share, colour in (
        ("strongly prominent", strong, look.RED),
        ("weakly prominent", weak, look.YELLOW),
        ("non-prominent", 100 - strong - weak, look.GREEN),
    ):
        ax.barh(places, np.nan_to_num(share), 0.75, left, color=colour, label=name)
        left = left + np.nan_to_num(share)
    for place in places[np.isnan(strong)]:
        ax.text(1, place, "no data", va="center", color="#555555")
    ax.set_yticks(places, row_names(ax, percentages))
    ax.set(xlim=(0, 100), ylim=(len(places) - 0.5, -0.5), xlabel="Share of nodes, %")
    legend_beside(ax, below=True)
    return ax


@styled
def timings(
    nodes: Sequence[int],
    edges: Sequence[int],
    dependency_seconds: Sequence[float],
    zone_seconds: Sequence[float],
    ax: Axes | None = None,
    names: Sequence[str] | None = None,
) -> Axes:
    """Plot the times of both steps of finding zones, with m log n and m scaled to fit them.

    Parameters
    ----------
    nodes, edges : list of int
        Each network's n and m.
    dependency_seconds, zone_seconds : list of float
        Each network's time for the dependencies, and for the zones.
    ax : Axes, optional
        Where to draw. By default, a new figure is made.
    names : list of str, optional
        The networks' names, which stand above their points.

    Returns
    -------
    Axes

    Examples
    --------
    >>> import egozones as ez
    >>> ax = ez.plot.timings([100, 9000], [400, 80000], [0.01, 0.3], [0.02, 0.2], names=["a", "b"])
    """
    ax = axes(ax)
    if not len(edges):
        return no_data(ax, "no data")
    m = np.maximum(edges, 1)
    order = m.argsort()
    for index, step, seconds, law, growth in (
        (1, "dependencies", dependency_seconds, "m log n", m * np.log(np.maximum(nodes, 2))),
        (3, "zones", zone_seconds, "m", m),
    ):
        measured = 1000 * np.asarray(seconds)
        _points(ax, m, measured, step, index, markersize=4.5, markeredgewidth=1)
        fitted = growth * np.exp(np.log(measured / growth).mean())
        ax.plot(m[order], fitted[order], ":", color=look.SERIES[index], label=law)
    ax.set(xscale="log", yscale="log", xlabel="Edges, m", ylabel="Time, ms")
    log_ticks(ax.xaxis, ax.yaxis)
    if names is not None:
        _name_points(ax, names, m, 1000 * np.maximum(dependency_seconds, zone_seconds))
    legend_beside(ax)
    return ax


def _name_points(ax: Axes, names: Sequence[str], x: np.ndarray, y: np.ndarray) -> None:
    """Write names upright along the top of logarithmic axes, each with a line to its point."""
    low, high = np.log(ax.get_xlim())
    order = x.argsort(kind="stable")
    # Neighbours are moved apart, to the right and to the left in turn, and meet half way.
    steps = np.arange(len(x)) * min(1.7 * look.SMALL_TEXT / look.size_in_points(ax)[0], 1 / len(x))
    wanted = (np.log(x[order]) - low) / (high - low) - steps
    both_ways = np.maximum.accumulate(wanted) + np.minimum.accumulate(wanted[::-1])[::-1]
    places = np.clip(both_ways / 2, 0, 1 - steps[-1]) + steps
    leader = {"arrowstyle": "-", "color": look.GREY, "lw": 0.4, "relpos": (0.5, 0), "shrinkB": 3}
    upright: dict[str, Any] = {"rotation": 90, "ha": "center", "va": "bottom", "zorder": 1}
    texts = short_names(names, 12)
    for point, place in zip(order, places, strict=True):
        ends = (x[point], y[point]), (place, 1.01)
        name = ax.annotate(texts[point], *ends, textcoords="axes fraction", arrowprops=leader)
        name.set(size=look.SMALL_TEXT, **upright)


@styled
def percolation_scan(scan: pd.DataFrame, ax: Axes | None = None) -> Axes:
    """Plot the ratio of the two largest clique communities, and mark the chosen thresholds.

    Parameters
    ----------
    scan : DataFrame
        As `clique_scan` returns it. Without weights, the ratio is plotted against k. With them,
        the legend has f*, the share of links that each chosen threshold keeps.
    ax : Axes, optional
        Where to draw. By default, a new figure is made.

    Returns
    -------
    Axes

    Examples
    --------
    >>> import egozones as ez, networkx as nx
    >>> ax = ez.plot.percolation_scan(ez.clique_scan(nx.les_miserables_graph(), k=range(3, 6)))
    """
    ax, rows = axes(ax), scan[scan["second"] > 0]
    if rows.empty:
        return no_data(ax, "never two communities")
    rows = rows.assign(ratio=rows["largest"] / rows["second"])
    threshold = scan.columns[1]  # min_weight or min_intensity
    if rows[threshold].isna().all():
        ax.plot(rows["k"], rows["ratio"], "o-", color=look.BLUE, label="all links")
        ax.set(xlabel="k", xticks=rows["k"], yscale="log")
    else:
        for (k, own), colour in zip(rows.groupby("k"), cycle(look.SERIES)):
            x, y, chosen = own[threshold], own["ratio"], own["chosen"]
            kept = "".join(f", f* = {f:.2f}" for f in own[chosen].get("kept_share", ()))
            ax.step(x, y, where="post", color=colour, lw=1, label=f"k = {k}{kept}")
            ax.plot(x[chosen], y[chosen], "o", color=colour, mec=look.INK, zorder=3)
        ax.plot([], [], "o", color="white", mec=look.INK, label="chosen")
        xlabel = f"{threshold.removeprefix('min_').capitalize()} threshold"
        ax.set(xlabel=xlabel, xscale="log", yscale="log")
        log_ticks(ax.xaxis)
    ax.axhline(2, color=look.INK, lw=0.7, ls=":", label="ratio 2")
    ax.set(ylabel="Largest community ÷ second")
    log_ticks(ax.yaxis)
    legend_beside(ax)
    return ax


@styled
def curves(
    table: pd.DataFrame,
    x: str,
    lines: Mapping[str, str],
    xlabel: str,
    ylabel: str,
    ax: Axes | None = None,
) -> Axes:
    """Plot columns of a table as lines, such as those of a sweep or a union curve.

    Parameters
    ----------
    table : DataFrame
        Rows marked `too_large` get a cross on the axis.
    x : str
        The column along the horizontal axis.
    lines : mapping of str to str
        The columns to plot, with their names in the legend. One with "random" in its key is a
        baseline. It is dashed, in the colour of the column before it.
    xlabel, ylabel : str
    ax : Axes, optional
        Where to draw. By default, a new figure is made.

    Returns
    -------
    Axes

    Examples
    --------
    >>> import egozones as ez, networkx as nx
    >>> sweep = ez.threshold_sweep(nx.karate_club_graph(), [0.4, 0.5, 0.6])
    >>> ax = ez.plot.curves(sweep, "threshold", {"net_dep": "NetDep"}, "Threshold", "Share")
    """
    ax, index = axes(ax), -1
    for column, name in lines.items():
        baseline = "random" in column
        index += not baseline
        colour = (look.BLUE, look.RED, look.GREEN, look.VIOLET)[index % 4]
        line = "--" if baseline else look.MARKERS[index] + "-"
        ax.plot(
            table[x],
            table.get(column, table[x] * np.nan),
            line,
            color=colour,
            ms=3,
            lw=1,
            label=name,
        )
    if "too_large" in table and table["too_large"].any():
        marked = table[x][table["too_large"]]
        on_axis: dict[str, Any] = {"transform": ax.get_xaxis_transform(), "clip_on": False}
        ax.plot(marked, 0 * marked, "x", color=look.INK, label="too large", **on_axis)
    ax.set(xlabel=xlabel, ylabel=ylabel, ylim=(0, None))
    ax.locator_params("x", integer=table[x].dtype.kind == "i")
    legend_beside(ax, below=True)
    return ax


@styled
def chance_dots(
    tables: Mapping[str, pd.DataFrame | None], measure: str, xlabel: str, ax: Axes | None = None
) -> Axes:
    """Plot one measure of each network beside its mean and range in rewired networks.

    Parameters
    ----------
    tables : mapping of str to DataFrame or None
        Each network's result of `against_chance`. None is marked as having no data.
    measure : str
        A value in their column `measure`.
    xlabel : str
    ax : Axes, optional
        Where to draw. By default, a new figure is made.

    Returns
    -------
    Axes

    Examples
    --------
    >>> import egozones as ez, networkx as nx
    >>> table = ez.against_chance(nx.karate_club_graph(), count=3)
    >>> ax = ez.plot.chance_dots({"karate": table}, "net_dep", "NetDep")
    """
    ax = axes(ax)
    columns = ["observed", "rewired_mean", "rewired_min", "rewired_max"]
    observed, mean, low, high = np.array(
        [
            [np.nan] * 4 if table is None else table.set_index("measure").loc[measure, columns]
            for table in tables.values()
        ],
        float,
    ).T
    places = np.arange(len(tables))
    ax.hlines(places, mean, observed, color="#DDDDDD", lw=0.8)
    ax.hlines(places, low, high, color=look.RED, lw=2)
    ax.plot(mean, places, "|", color=look.RED, ms=6, mew=1.2, label="rewired: mean and range")
    ax.plot(observed, places, "o", color=look.BLUE, ms=3.5, label="observed")
    marks = [" (no data)" * (table is None) for table in tables.values()]
    ax.set_yticks(places, list(map(add, row_names(ax, tables), marks)))
    ax.set(ylim=(len(places) - 0.5, -0.5), xlabel=xlabel)
    legend_beside(ax, below=True)
    return ax
