"""The map of a cover: named groups within their parents, with their overlaps.

It is composed in points, from the top left corner, so that no two texts collide.
"""

from __future__ import annotations

from pathlib import Path

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import EllipseCollection, LineCollection
from matplotlib.figure import Figure

from egozones.analysis.description import Description, description_of
from egozones.analysis.layout import Layout
from egozones.analysis.support import WEAK
from egozones.core.cover import Cover
from egozones.core.deferred import pd, scipy
from egozones.core.wording import counted
from egozones.errors import InputError
from egozones.io.writing import StrPath
from egozones.plot import colouring
from egozones.plot.colouring import HUES, Colouring, tint
from egozones.plot.map import legend
from egozones.plot.map.names import Lettering
from egozones.plot.saving import save_figure
from egozones.plot.style import axes, no_data, size_in_points, style, styled

PAGE = np.array([180, 225]) / 25.4  # inches: two columns of a journal, with room for a caption
DPI = 300
MOST_GROUPS = 1200
INK = 3500  # square points for the lines of overlaps, past which they hide the groups
LARGEST_RADIUS = 75  # points
MARGIN = 3
ALONE = "#D9DDE1"


def group_map(
    groups: Cover | Description, ax: Axes | None = None, colour: str | None = None
) -> Axes:
    """Draw the groups as named circles within their parents, and their overlaps as lines.

    A circle's area is its number of members. A name that has no room in its circle stands in a key
    below, under a number. Of more than 1,200 groups, the largest are drawn.

    Parameters
    ----------
    groups : Cover or Description
        The groups of any method. A Description brings the names from your files.
    ax : Axes, optional
        Axes of a fixed size. By default the map gets a figure that is 180 mm wide.
    colour : str, optional
        `hits`, a column of the nodes, or a column of `describe`'s table such as `support`. By
        default it is the hits if there are any, and else the parent.

    Returns
    -------
    Axes

    Examples
    --------
    >>> import egozones as ez
    >>> import networkx as nx
    >>> ax = group_map(ez.leiden_communities(nx.karate_club_graph()), colour="club")
    """
    if ax is not None:
        return _draw(description_of(groups), ax, colour, trim=False)
    with style():
        ax = axes(None, tuple(PAGE))
    ax.figure.set_layout_engine(None)  # type: ignore[union-attr]
    ax.set_position((0, 0, 1, 1))
    return _draw(description_of(groups), ax, colour, trim=True)


def write_map(groups: Cover | Description, *paths: StrPath, colour: str | None = None) -> None:
    """Write `group_map` to PDF or PNG files, 180 mm wide, with text of at least 7 points.

    Parameters
    ----------
    groups, colour
        As for `group_map`.
    *paths : path
        Files that end in .pdf or .png.

    Examples
    --------
    >>> import egozones as ez
    >>> import networkx as nx
    >>> from tempfile import mkdtemp
    >>> write_map(ez.leiden_communities(nx.karate_club_graph()), Path(mkdtemp(), "map.pdf"))
    """
    for path in paths:
        if Path(path).suffix not in (".pdf", ".png"):
            raise InputError(f"{path} must end in .pdf or .png.")
    with style():
        figure = Figure(tuple(PAGE), DPI)
        _draw(description_of(groups), figure.add_axes((0, 0, 1, 1)), colour, trim=True)
    save_figure(figure, *paths)


@styled
def _draw(about: Description, ax: Axes, colour: str | None, trim: bool) -> Axes:
    """With `trim`, the axes fill a figure, which is cut to the height that the map takes."""
    width, room = size_in_points(ax)
    colour = colouring.chosen_colour(about, colour)
    if len(about.cover):
        height = _compose(about, ax, colour, width, room)
    else:
        height = min(room, 60)
        no_data(ax, f"No {about.cover.noun} was found")
    height = height if trim else room
    ax.set(xlim=(0, width), ylim=(height, 0), aspect="equal", xticks=[], yticks=[])
    ax.spines[:].set_visible(False)
    if trim:
        ax.figure.set_size_inches(width / 72, height / 72)  # type: ignore[union-attr]
    for artist in (*ax.texts, *ax.collections):
        artist.set(in_layout=False, clip_on=False)
    return ax


def _compose(about: Description, ax: Axes, colour: str | None, width: float, room: float) -> float:
    table = _by_priority(about)
    layout = _layout(about, table.index)
    groups, parents, bottom = _circles(about, table, layout, width, min(0.66 * room, room - 40))
    hues = _parents_hues(parents)
    if colour is None:
        alone = ALONE if hues else tint(HUES[0], 0.5)
        fills = [tint(hues[p], 0.5) if p in hues else alone for p in groups["parent"]]
        colours = Colouring(fills, key={"no sibling on the map": ALONE} if ALONE in fills else {})
    else:
        colours, hues = colouring.of_groups(about, groups, colour), dict.fromkeys(hues, "#999999")
    groups["fill"], parents["hue"] = colours.colours, list(hues.values())

    _discs(ax, parents, fc=[tint(h, 0.12) for h in parents["hue"]], ec=parents["hue"], lw=0.6)
    weak = (groups["support"] < WEAK if "support" in groups else groups["size"] < 0).to_numpy()
    thin = float(np.clip(groups["radius"].median() / 25, 0.25, 0.5))
    _discs(ax, groups[~weak], fc=groups["fill"][~weak], ec="#555555", lw=thin, zorder=2)
    _discs(
        ax,
        groups[weak],
        fc=groups["fill"][weak],
        ec="#222222",
        lw=1.4 * thin,
        ls=[(0, (3, 3))],
        zorder=2,
    )
    overlaps = _overlaps(ax, about.cover, groups)

    marks = legend.marks(colours, overlaps, bool(weak.any()), len(parents) > 0)
    top = legend.draw(ax, marks, _caption(about.cover, groups), width, bottom + 6)
    lettering = Lettering(ax, width, bottom, room - top - 8, groups["name"][:100])
    lettering.name_parents(parents, groups)
    lettering.name_groups(groups)
    return lettering.write_key(top + 4) + MARGIN


def _by_priority(about: Description) -> pd.DataFrame:
    """Return the groups to draw: those rich in hits first, then by size."""
    table = about.group_table()
    table["rich"] = table["hits_q"] <= about.options.fdr if "hits_q" in table else False
    table = table.sort_values(["rich", "size"], ascending=False, kind="stable")[:MOST_GROUPS]
    members = about.level().leading.members
    starts = about.cover.indptr[table.index]
    leaders = [
        list(about.labels[members[a : a + min(size, 6)]])
        for a, size in zip(starts, table["size"], strict=True)
    ]
    return table.assign(leaders=leaders)


def _layout(about: Description, drawn: pd.Index) -> Layout:
    if len(drawn) == len(about.cover):
        return about.layout
    return about.with_parents(np.isin(np.arange(len(about.cover)), drawn))


def _circles(
    about: Description, table: pd.DataFrame, layout: Layout, width: float, room: float
) -> tuple[pd.DataFrame, pd.DataFrame, float]:
    """Return the groups and their parents with `place` and `radius` in points, and their height."""
    centres, radii = np.concatenate(layout.centres), np.concatenate(layout.radii)
    low = complex(np.nanmin(centres.real - radii), np.nanmin(centres.imag - radii))
    span = complex(np.nanmax(centres.real + radii), np.nanmax(centres.imag + radii)) - low
    top = MARGIN + 10 * (len(layout.levels) > 1)  # for a parent's name
    largest = np.nanmax(layout.radii[0])
    scale = min(
        (width - 2 * MARGIN) / span.real,
        max(room - 2 * top, 1) / span.imag,
        LARGEST_RADIUS / largest,
    )
    corner = complex((width - scale * span.real) / 2, top)
    circles = pd.DataFrame({"place": corner + scale * (centres - low), "radius": scale * radii})
    parents = circles[len(about.cover) :].reset_index(drop=True)
    parents["name"] = about.level(about.cover.level + 1).names if len(parents) else ""
    children = table["parent"].value_counts().reindex(parents.index)
    parents = parents[children > 1].sort_values("radius", ascending=False, kind="stable")
    return table.join(circles), parents, 2 * top + scale * span.imag


def _parents_hues(parents: pd.DataFrame) -> dict[int, str]:
    """Give each parent, largest first, the hue that is farthest from it so far."""
    places, radii = parents["place"].to_numpy(), parents["radius"].to_numpy()
    nearest, hues = np.full((len(HUES), len(parents)), np.inf), {}
    for at, parent in enumerate(parents.index):
        hue = nearest[:, at].argmax()
        nearest[hue] = np.minimum(nearest[hue], abs(places - places[at]) - radii[at])
        hues[parent] = HUES[hue]
    return hues


def _discs(ax: Axes, circles: pd.DataFrame, **look: object) -> None:
    if len(circles):
        places, sizes = circles["place"].to_numpy(), 2 * circles["radius"].to_numpy()
        look = {name: list(v) if isinstance(v, pd.Series) else v for name, v in look.items()}
        where = {"offsets": np.c_[places.real, places.imag], "offset_transform": ax.transData}
        ax.add_collection(
            EllipseCollection(sizes, sizes, 0, units="xy", **where, **look), autolim=False
        )


def _overlaps(ax: Axes, cover: Cover, groups: pd.DataFrame) -> legend.Overlaps:
    """Draw overlaps until the ink runs out, large and near ones first."""
    members, sizes = cover.matrix()[groups.index.to_numpy()], groups["size"].to_numpy()
    places, radii = groups["place"].to_numpy(), groups["radius"].to_numpy()
    pairs = scipy.sparse.triu(members @ members.T, 1)
    one, other, shared = pairs.row, pairs.col, pairs.data
    length = abs(places[one] - places[other]) - radii[one] - radii[other] + 10
    jaccard = shared / (sizes[one] + sizes[other] - shared)
    drawn = np.lexsort((other, one, length / jaccard))
    widths = legend.line_widths(shared, shared.max(initial=1), float(np.median(radii)))
    drawn = drawn[(length * (0.5 + widths))[drawn].cumsum() <= INK]
    one, other, widths = one[drawn], other[drawn], widths[drawn]
    bend = (places[one] + places[other]) / 2 + 0.12j * (places[other] - places[one])
    bend += (radii[one] - radii[other]) / 2 * np.sign(places[other] - places[one])
    start, end = (
        places[at] + np.sign(bend - places[at]) * np.maximum(radii[at] - 2.5, 0.5 * radii[at])
        for at in (one, other)
    )
    steps = np.linspace(0, 1, 16)[:, None]
    curves = ((1 - steps) ** 2 * start + 2 * steps * (1 - steps) * bend + steps**2 * end).T
    lines = LineCollection(
        list(np.stack([curves.real, curves.imag], axis=2)), lw=widths, **legend.OVERLAP
    )
    ax.add_collection(lines, autolim=False)
    ends = np.r_[start, end]
    ax.scatter(ends.real, ends.imag, np.tile(widths + 0.9, 2) ** 2, "#6A6A6A", lw=0, zorder=3)
    return legend.Overlaps(shared[drawn], widths, len(shared))


def _caption(cover: Cover, groups: pd.DataFrame) -> str:
    count, sizes = counted(len(cover), cover.noun), groups["size"]
    if len(groups) < len(cover):
        count = f"{len(groups):,} of {count}, the largest" + " and those rich in hits" * any(
            groups["rich"]
        )
    extent = f"{sizes.min():,} to " * (sizes.nunique() > 1) + counted(sizes.max(), "member")
    return f"{count}; area shows size ({extent})"
