"""The map of a cover: named groups within their parents, with their overlaps.

It is composed in points, from the top left corner, so that no two texts collide.
"""

from __future__ import annotations

from pathlib import Path

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import EllipseCollection, LineCollection
from matplotlib.figure import Figure

from egozones.analysis.description import Description, colouring, description_of
from egozones.analysis.description.circles import MOST_GROUPS, Map, map_of
from egozones.analysis.description.names import form
from egozones.analysis.support import WEAK
from egozones.core.cover import Cover
from egozones.core.deferred import pd, scipy
from egozones.core.wording import counted
from egozones.errors import InputError
from egozones.io.writing import StrPath
from egozones.plot.map import legend
from egozones.plot.map.names import Lettering
from egozones.plot.saving import save_figure
from egozones.plot.style import axes, no_data, size_in_points, style, styled

PAGE = np.array([180, 225]) / 25.4  # inches: two columns of a journal, with room for a caption
DPI = 300
INK = 3500  # square points for the lines of overlaps, past which they hide the groups
LARGEST_RADIUS = 75  # points
MARGIN = 3


def group_map(
    groups: Cover | Description, ax: Axes | None = None, colour: str | None = None
) -> Axes:
    """Draw the groups as named circles within their parents, and their overlaps as lines.

    A circle's area is its number of members. A name that has no room in its circle stands in a key
    below, under a number. Of more than 1,200 groups, the largest are drawn, and of zones those
    that do not lie mostly within larger ones.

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
    >>> import egozones as ez, networkx as nx
    >>> ax = ez.plot.group_map(ez.leiden_communities(nx.karate_club_graph()), colour="club")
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
    >>> import egozones as ez, networkx as nx
    >>> from tempfile import mkdtemp
    >>> ez.plot.write_map(ez.leiden_communities(nx.karate_club_graph()), mkdtemp() + "/map.pdf")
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
    drawn = map_of(about)
    groups, parents, bottom = _circles(about, drawn, width, min(0.62 * room, room - 40))
    colours = None if colour is None else colouring.of_groups(about, groups, colour)
    if colours is not None:
        groups["fill"], parents["hue"], parents["fill"] = colours.colours, *legend.RING

    _discs(ax, parents, fc=parents["fill"], ec=parents["hue"], lw=0.6)
    weak = (groups["support"] < WEAK if "support" in groups else groups["size"] < 0).to_numpy()
    thin = float(np.clip(groups["radius"].median() / 25, 0.25, 0.5))
    _discs(ax, groups[~weak], fc=groups["fill"][~weak], ec="#555555", lw=thin, zorder=2)
    dashed = {"ec": "#222222", "lw": 1.4 * thin, "ls": [(0, (3, 3))], "zorder": 2}
    _discs(ax, groups[weak], fc=groups["fill"][weak], **dashed)
    overlaps = _overlaps(ax, about.cover, groups)

    marks = legend.marks(colours, overlaps, bool(weak.any()), len(parents) > 0)
    top = legend.draw(ax, marks, _caption(about.cover, groups, drawn.which), width, bottom + 4)
    lettering = Lettering(ax, width, bottom, room - top - 6)
    lettering.name_parents(parents, groups)
    lettering.name_groups(groups)
    return lettering.write_key(top + 2) + MARGIN


def _circles(
    about: Description, drawn: Map, width: float, room: float
) -> tuple[pd.DataFrame, pd.DataFrame, float]:
    """Return the groups and their parents with their names, in points, and the height they take."""
    circles = pd.concat([drawn.groups, drawn.parents])
    centres, radii = circles["place"].to_numpy(), circles["radius"].to_numpy()
    low = complex((centres.real - radii).min(), (centres.imag - radii).min())
    span = complex((centres.real + radii).max(), (centres.imag + radii).max()) - low
    top = MARGIN + 6 * (len(drawn.parents) > 0)  # for a parent's name
    largest = drawn.groups["radius"].max()
    fitting = (width - 2 * MARGIN) / span.real, max(room - 2 * top, 1) / span.imag
    scale = min(*fitting, LARGEST_RADIUS / largest)
    corner = complex((width - scale * span.real) / 2, top)
    groups, parents = (
        each.assign(place=corner + scale * (each["place"] - low), radius=scale * each["radius"])
        for each in (drawn.groups, drawn.parents)
    )
    groups = groups.drop(columns="parent").join(about.group_table())
    members, starts = about.level().leading.members, about.cover.indptr[groups.index]
    labels, stops = about.known.brief_labels, starts + groups["size"].clip(upper=6)
    groups["leaders"] = [labels[members[a:b]] for a, b in zip(starts, stops, strict=True)]
    parents["name"] = ""
    if len(parents):
        above = about.level(about.cover.level + 1)
        own = set(zip(groups["parent"], map(form, groups["name"]), strict=True))
        names = about.names(above.cover.level)
        parents["name"] = [  # no ring repeats a name that stands inside it
            "" if kind == "child" or (at, form(above.names[at])) in own else names[at]
            for at, kind in above.evidence["evidence"][parents.index].items()
        ]
    return groups, parents, 2 * top + scale * span.imag


def _discs(ax: Axes, circles: pd.DataFrame, **look: object) -> None:
    if len(circles):
        places, sizes = circles["place"].to_numpy(), 2 * circles["radius"].to_numpy()
        look = {name: list(v) if isinstance(v, pd.Series) else v for name, v in look.items()}
        where = {"offsets": np.c_[places.real, places.imag], "offset_transform": ax.transData}
        ax.add_collection(
            EllipseCollection(sizes, sizes, 0, units="xy", **where, **look), autolim=False
        )


def _overlaps(ax: Axes, cover: Cover, groups: pd.DataFrame) -> legend.Overlaps:
    """Draw overlaps until the ink runs out, large and near ones first.

    A line passes behind other circles, so that it crosses no name, and ends in a dot. That is hard
    to follow, so it may pass only fewer circles than it has shared members.
    """
    members, sizes = cover.matrix()[groups.index.to_numpy()], groups["size"].to_numpy()
    places, radii = groups["place"].to_numpy(), groups["radius"].to_numpy()
    pairs = scipy.sparse.triu(members @ members.T, 1)
    one, other, shared = pairs.row, pairs.col, pairs.data
    length = abs(places[one] - places[other]) - radii[one] - radii[other] + 10
    jaccard = shared / (sizes[one] + sizes[other] - shared)
    drawn = np.lexsort((other, one, length / jaccard))[:MOST_GROUPS]
    start, step = places[one[drawn], None], (places[other] - places[one])[drawn, None]
    nearest = start + step * ((places - start) / step).real.clip(0, 1)
    drawn = drawn[(abs(nearest - places) < radii).sum(axis=1) - 2 < shared[drawn]]
    widths = legend.line_widths(shared, shared.max(initial=1), float(np.median(radii)))
    drawn = drawn[(length * (0.5 + widths))[drawn].cumsum() <= INK]
    one, other, widths = one[drawn], other[drawn], widths[drawn]
    way = np.sign(places[other] - places[one])
    rims = np.c_[places[one] + radii[one] * way, places[other] - radii[other] * way]
    paths = list(np.stack([rims.real, rims.imag], axis=2))
    ax.add_collection(LineCollection(paths, lw=widths, color=legend.OVERLAP, zorder=1.5), False)
    ends, dots = rims.ravel(), np.repeat(widths + min(np.median(radii) / 6, 1.6), 2)
    ax.scatter(ends.real, ends.imag, dots**2, legend.OVERLAP, lw=0, zorder=3)
    return legend.Overlaps(shared[drawn], widths, len(shared))


def _caption(cover: Cover, groups: pd.DataFrame, which: str) -> str:
    count, sizes = counted(len(cover), cover.noun), groups["size"]
    count += f" at level {cover.level}" * (len(cover.levels) > 1)
    if len(groups) < len(cover):
        count = f"{len(groups):,} of {count}: {which}"
    extent = f"{sizes.min():,} to " * (sizes.nunique() > 1) + counted(sizes.max(), "member")
    return f"{count}; area shows size ({extent})"
