"""Groups through time: how they flow into each other, and which of them hold one node."""

from __future__ import annotations

from collections.abc import Hashable
from typing import Any, NamedTuple

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import PolyCollection
from matplotlib.lines import Line2D
from matplotlib.ticker import MaxNLocator

from egozones.analysis.tracking import History
from egozones.core.deferred import nx, pd
from egozones.core.wording import counted
from egozones.plot.lettering import short_names, width_in_ems
from egozones.plot.style import (
    BLUE,
    GREEN,
    GREY,
    INK,
    OCHRE,
    ORANGE,
    RED,
    SKY,
    SMALL_TEXT,
    VIOLET,
    YELLOW,
    axes,
    legend_beside,
    no_data,
    row_names,
    size_in_points,
    styled,
)

ALLUVIAL_SIZE, TIMELINE_SIZE = (7.0, 6.0), (7.0, 3.6)
HALF_BAR = 0.06  # of the distance between two times
LANE_COLOURS = (BLUE, ORANGE, GREEN, VIOLET, SKY, RED, OCHRE)
EVENT_COLOURS = {"birth": GREEN, "split": SKY, "merge": ORANGE, "death": INK}
ROLE_COLOURS = {"ego": RED, "inner": YELLOW, "liaison": BLUE, "co-liaison": GREEN}


class Bar(NamedTuple):
    """A group at one time."""

    x: int
    low: float
    high: float
    colour: str


@styled
def alluvial(history: History, most: int = 24, ax: Axes | None = None) -> Axes:
    """Draw groups as bands, as thick as they are large, that join where they merge and split.

    Each group has a lane, named by its lead node. A strip counts all groups' events.

    Parameters
    ----------
    history : History
        As `track` returns it.
    most : int
        How many groups to show. They are the largest over their lives, with those that they merged
        with or split from.
    ax : Axes, optional
        Where to draw. By default, a new figure is made.

    Returns
    -------
    Axes

    Examples
    --------
    >>> import egozones as ez
    >>> triangle = [(0, 1), (1, 2), (0, 2)]
    >>> history = ez.track({2019: triangle, 2020: [*triangle, (1, 3), (2, 3)]}, "cliques", k=3)
    >>> ax = ez.plot.alluvial(history)
    """
    ax = axes(ax, ALLUVIAL_SIZE)
    if not history.n_groups:
        return no_data(ax, "no groups")
    lives, flows = history.groups().set_index("group"), history.flows()
    lives = lives.loc[_lanes(lives, flows, most)]
    heights = np.maximum(lives["max_size"], 1.2 * lives["max_size"].mean()) * 1.1
    middles = heights.cumsum() - heights / 2
    sizes, places = history.sizes(), _places(history)
    bars = {}
    for time, group, size in _rows(sizes[sizes["group"].isin(lives.index)], "time group size"):
        colour = LANE_COLOURS[lives.index.get_loc(group) % len(LANE_COLOURS)]
        low = middles[group] - size / 2
        bars[places[time], group] = Bar(places[time], low, low + size, colour)
    _draw_bands(ax, bars, flows[flows[["source", "target"]].isin(lives.index).all(axis=1)], places)

    names = zip(row_names(ax, lives["lead"]), lives.index, lives["max_size"], strict=True)
    ax.set_yticks(middles, [f"{lead} ({group}): {size:,}" for lead, group, size in names])
    shown = f"{len(lives)} of " if len(lives) < history.n_groups else ""
    ax.set_title(f"{shown}{counted(history.n_groups, 'group')}. Lead node (number): largest size")
    ax.set(xlim=(-0.5, len(places) - 0.5), ylim=(heights.sum(), 0), xticks=[])
    ax.tick_params(left=False)
    ax.spines[:].set_visible(False)
    ax.hlines(middles, -0.5, len(places) - 0.5, color="#E4E4E4", linewidth=0.5, zorder=0)
    _draw_events(_strip(ax, history, 0.18), history.snapshots())
    return ax


def _lanes(lives: pd.DataFrame, flows: pd.DataFrame, most: int) -> list[int]:
    """Choose the groups to show, and order them so that relatives are neighbours."""
    largest = (lives["age"] * lives["mean_size"]).nlargest(most).index.tolist()
    ties = flows[flows["kind"] != "continue"].sort_values("shared", ascending=False, kind="stable")
    first = largest[: -(-most // 2)]
    relatives = ties.loc[ties[["source", "target"]].isin(first).any(axis=1), ["source", "target"]]
    shown = list(dict.fromkeys([*first, *relatives.to_numpy().ravel().tolist(), *largest]))[:most]
    family = nx.empty_graph(shown)
    family.add_edges_from(
        _rows(ties[ties[["source", "target"]].isin(shown).all(axis=1)], "source target")
    )
    return list(nx.dfs_preorder_nodes(family))


def _draw_bands(
    ax: Axes, bars: dict[tuple[int, int], Bar], flows: pd.DataFrame, places: dict[Hashable, int]
) -> None:
    """A group's own band spans its bars. One that merges or splits leaves from the nearer edge."""
    shapes, colours = [], []
    for time, kind, source, target, shared in _rows(flows, "time kind source target shared"):
        start, end = bars[places[time] - 1, source], bars[places[time], target]
        if kind == "merge":
            end = _edge_of(end, start, shared)
        elif kind == "split":
            start = _edge_of(start, end, shared)
        shapes.append(_band(start, end))
        colours.append(end.colour if kind == "split" else start.colour)
    ax.add_collection(PolyCollection(shapes, facecolors=colours, alpha=0.45, linewidths=0))
    x, low, high, colour = zip(*bars.values(), strict=True)
    ax.bar(x, np.subtract(high, low), 2 * HALF_BAR, low, color=colour)


def _edge_of(bar: Bar, towards: Bar, size: int) -> Bar:
    return (
        bar._replace(high=bar.low + size)
        if towards.low < bar.low
        else bar._replace(low=bar.high - size)
    )


def _band(start: Bar, end: Bar) -> np.ndarray:
    along = np.linspace(0, 1, 24)
    x, eased = start.x + HALF_BAR + along * (1 - 2 * HALF_BAR), along**2 * (3 - 2 * along)
    low, high = (a + (b - a) * eased for a, b in ((start.low, end.low), (start.high, end.high)))
    return np.c_[np.r_[x, x[::-1]], np.r_[low, high[::-1]]]


def _draw_events(ax: Axes, snapshots: pd.DataFrame) -> None:
    x, below = np.arange(len(snapshots)), np.zeros(len(snapshots))
    for event, colour in EVENT_COLOURS.items():
        ax.bar(x, snapshots[event], 0.5, below, color=colour, label=event)
        below = below + snapshots[event]
    ax.set(ylabel="Events", ylim=(0, max(below.max(), 1)))
    ax.yaxis.set_major_locator(MaxNLocator(3, integer=True))
    legend_beside(ax)


@styled
def timeline(history: History, node: Hashable, most: int = 14, ax: Axes | None = None) -> Axes:
    """Draw a row for each group that held a node, with a dot at each such time.

    The dots carry the groups' sizes where there is room. In zones their colours are the node's
    roles, and a strip shows its prominency. Times at which the node was absent are grey.

    Parameters
    ----------
    history : History
        As `track` returns it.
    node : node
    most : int
        How many groups to show. Its own zones come first, and then those that held it longest.
    ax : Axes, optional
        Where to draw. By default, a new figure is made.

    Returns
    -------
    Axes

    Examples
    --------
    >>> import egozones as ez
    >>> triangle = [(0, 1), (1, 2), (0, 2)]
    >>> history = ez.track({2019: triangle, 2020: [*triangle, (1, 3), (2, 3)]}, "cliques", k=3)
    >>> ax = ez.plot.timeline(history, 0)
    """
    ax = axes(ax, TIMELINE_SIZE)
    held, places = history.of_node(node), _places(history)
    if held.empty:
        return no_data(ax, f"{node} is in no group")
    held["x"] = held["time"].map(places)
    stays = held.groupby("group", sort=False)["x"].size()
    own = held.loc[held["role"] == "ego", "group"].tolist() if history.follows_egos else []
    longest = stays.index[stays.index.isin(stays.nlargest(most).index)]
    shown = pd.Index([*own, *longest]).unique()[:most]
    dots = held[held["group"].isin(shown)].assign(y=lambda rows: shown.get_indexer(rows["group"]))
    _draw_dots(ax, dots, size_in_points(ax)[0] / len(places))
    for absent in set(places.values()) - history.positions_of(node).keys():
        ax.axvspan(absent - 0.5, absent + 0.5, color="#F0F0F0", linewidth=0, zorder=0)

    leads = row_names(ax, history.groups()["lead"].iloc[shown])
    ax.set_yticks(
        range(len(shown)), [f"{lead} ({n})" for lead, n in zip(leads, shown, strict=True)]
    )
    part = f"{len(shown)} of " if len(shown) < len(stays) else ""
    ax.set_title(
        f"{short_names([node], 30)[0]}: {part}{counted(len(stays), 'group')}, with their sizes"
    )
    ax.set(xlim=(-0.5, len(places) - 0.5), ylim=(len(shown) - 0.4, -0.6))
    if history.follows_egos:
        _draw_roles(ax, _strip(ax, history, 0.22), held)
    else:
        _time_axis(ax, history)
    return ax


def _draw_dots(ax: Axes, dots: pd.DataFrame, spacing: float) -> None:
    for y, row in dots.groupby("y"):
        ax.plot(row["x"], [y] * len(row), color=GREY, zorder=1)
    colours = dots["role"].map(ROLE_COLOURS) if "role" in dots else BLUE
    areas = min(spacing, 8) ** 2 * (0.25 + 0.75 * dots["size"] / dots["size"].max())
    ax.scatter(dots["x"], dots["y"], areas, colours, edgecolors=INK, linewidths=0.4, zorder=2)
    if spacing > 10 + SMALL_TEXT * width_in_ems(str(dots["size"].max())):
        for x, y, size in _rows(dots, "x y size"):
            place: dict[str, Any] = {"xytext": (4.5, 1.5), "textcoords": "offset points"}
            ax.annotate(str(size), (x, y), fontsize=SMALL_TEXT, **place)


def _draw_roles(ax: Axes, strip: Axes, held: pd.DataFrame) -> None:
    marks: dict[str, Any] = {"marker": "o", "linestyle": "", "mec": INK, "mew": 0.4}
    legend_beside(ax, [Line2D([], [], color=c, label=r, **marks) for r, c in ROLE_COLOURS.items()])
    prominency = held.groupby("x")["prominency"].first().reindex(range(held["x"].max() + 1))
    strip.plot(prominency, color=INK, marker="o", markersize=2.5)
    strip.set(ylabel="Prominency", ylim=(-0.1, 1.1), yticks=[0, 1])


def _strip(ax: Axes, history: History, height: float) -> Axes:
    """Return low axes under these, which take over the axis of time."""
    ax.set_xticks([])
    strip = ax.inset_axes((0, -0.04 - height, 1, height))
    strip.set_xlim(ax.get_xlim())
    _time_axis(strip, history)
    return strip


def _time_axis(ax: Axes, history: History) -> None:
    names = short_names(history.times, 12)
    room = 0.7 * size_in_points(ax)[0] / SMALL_TEXT / (max(map(width_in_ems, names)) + 1)
    every = int(np.ceil(len(names) / room))
    ax.set_xticks(range(0, len(names), every), names[::every])


def _places(history: History) -> dict[Hashable, int]:
    return {time: place for place, time in enumerate(history.times)}


def _rows(table: pd.DataFrame, names: str) -> Any:
    return table[names.split()].itertuples(index=False, name=None)
