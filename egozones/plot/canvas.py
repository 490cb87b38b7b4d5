"""Draw nodes, edges and labels. Sizes are worked out in points, so that nothing collides."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import product

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection, PolyCollection
from matplotlib.colors import to_rgb
from matplotlib.lines import Line2D
from matplotlib.patches import Patch

from egozones.core.network import Network
from egozones.plot.layout import layout
from egozones.plot.lettering import shortened, width_in_ems
from egozones.plot.style import INK, SMALL_TEXT, axes, legend_beside, no_data, size_in_points

EDGE = "#B5B5B5"
SIDES = np.array([(0, 1), (0, -1), (1, 0), (-1, 0), *product((0.7, -0.7), repeat=2)])
ALWAYS_LABELLED, MOST_LABELS = 12, 80
LEADS = 0, 12, 24, 36, 48  # points from a node to its label


@dataclass
class Scene:
    """What to draw. Arrays have an entry for each node, or for each of `network.edges()`."""

    network: Network
    colours: Sequence[str]
    key: dict[str, str] = field(default_factory=dict)  # the legend: meaning to colour
    weights: np.ndarray | None = None  # node areas grow with these; by default with degree
    labels: Sequence[str] | None = None
    focus: Sequence[Hashable] = ()  # the nodes that are always named, in bold
    most_labels: int = MOST_LABELS
    edge_colours: Sequence[str] | str = EDGE
    edge_widths: np.ndarray | float = 0.5
    edge_labels: Sequence[str] = ()
    shades: Mapping[str, tuple[str, Iterable[Hashable]]] = field(default_factory=dict)
    placed_like: Network | None = None  # lay out this network of the same nodes instead


def draw(scene: Scene, ax: Axes | None, seed: int) -> Axes:
    ax, net = axes(ax, (7, 5.5)), scene.network
    if net.n_nodes == 0:
        return no_data(ax, "no nodes")
    room = np.array(size_in_points(ax))
    places = layout(scene.placed_like or net, seed, room[0] / room[1])
    span = np.ptp(places, axis=0)
    fitting = 0.9 * room / np.maximum(span, 1)
    points = min(fitting.min(), 130)  # to a unit of the layout, which may be stretched a little
    places = (places - places.min(axis=0) - span / 2) * np.minimum(fitting, 1.6 * points)
    weights = net.merged().degrees if scene.weights is None else scene.weights
    radii = np.clip(0.1 * points, 1.7, 7) * (
        0.7 + 1.1 * np.sqrt(weights / max(weights.max(), 3 * weights.mean(), 6))
    )

    _edges(ax, scene, places, radii)
    size = float(np.clip(points / 9, SMALL_TEXT, 8))
    _labels(ax, scene, places, radii, size, room / 2)
    ax.scatter(
        places[:, 0],
        places[:, 1],
        s=(2 * radii) ** 2,
        c=scene.colours,
        edgecolors=INK,
        linewidths=0.35,
        zorder=2,
    )
    ax.set(xlim=(-room[0] / 2, room[0] / 2), ylim=(-room[1] / 2, room[1] / 2), aspect="equal")
    ax.set_axis_off()
    for artist in (*ax.texts, *ax.collections):  # they lie within the axes, so need no measuring
        artist.set(in_layout=False, clip_on=False)
    handles: list[Artist] = [
        Line2D([], [], ls="", marker="o", ms=6, mfc=colour, mec=INK, mew=0.35, label=meaning)
        for meaning, colour in scene.key.items()
    ]
    marks = [np.isin(net.labels, np.fromiter(nodes, object)) for _, nodes in scene.shades.values()]
    holds = [sum((inside >= other).all() for other in marks) - 1 for inside in marks]
    for (meaning, (colour, _)), inside, held in zip(
        scene.shades.items(), marks, holds, strict=True
    ):
        width = (2 * radii.max() + 4) * (1 + 0.2 * min(held, 4))  # it shows around those within it
        handles.append(_shade(ax, net, inside, places, width, colour, meaning))
    legend_beside(ax, handles, below=True)
    return ax


def _shade(
    ax: Axes,
    net: Network,
    inside: np.ndarray,
    places: np.ndarray,
    width: float,
    colour: str,
    meaning: str,
) -> Artist:
    """Lay a broad band under a set's edges. A hull would take in other nodes too."""
    source, target, _ = net.edges()
    ends = np.column_stack([source, target])[inside[source] & inside[target]]
    path = _broken_line(places[ends])
    (band,) = ax.plot(*path.T, color=colour, alpha=0.3, lw=width, solid_capstyle="round", zorder=0)
    band.set(in_layout=False, clip_on=False)
    return Patch(color=colour, alpha=0.3, lw=0, label=meaning)


def _broken_line(segments: np.ndarray) -> np.ndarray:
    """Join segments into one path, which lifts the pen between them."""
    return np.insert(segments, 2, np.nan, axis=1).reshape(-1, 2)


def _edges(ax: Axes, scene: Scene, places: np.ndarray, radii: np.ndarray) -> None:
    source, target, _ = scene.network.edges()
    along = places[target] - places[source]
    along /= np.maximum(np.linalg.norm(along, axis=1, keepdims=True), 1e-9)
    across = along[:, ::-1] * (1, -1)
    tails, tips = places[source], places[target] - along * radii[target, None]
    colours = scene.edge_colours
    if scene.network.directed:
        head = np.clip(radii.min(initial=9), 3, 6)
        base = tips - along * head
        corners = np.stack([tips, base + across * head / 2.8, base - across * head / 2.8], axis=1)
        ax.add_collection(PolyCollection(list(corners), facecolors=colours, lw=0, zorder=1.5))
        tips = base
    lines = list(np.stack([tails, tips], axis=1))
    if isinstance(colours, str) and np.ndim(scene.edge_widths) == 0:  # one path draws quicker
        lines = [_broken_line(np.stack([tails, tips], axis=1))]
    ax.add_collection(LineCollection(lines, colors=colours, lw=scene.edge_widths, zorder=1))
    backing = {"boxstyle": "round,pad=0.1", "fc": "white", "ec": "none", "alpha": 0.85}
    for text, (x, y) in zip(scene.edge_labels, 0.6 * tails + 0.4 * tips, strict=False):
        ax.text(x, y, text, size=SMALL_TEXT, ha="center", va="center", bbox=backing, zorder=1.8)


def _labels(
    ax: Axes, scene: Scene, places: np.ndarray, radii: np.ndarray, size: float, reach: np.ndarray
) -> None:
    """Label inside a node if the text fits, else on a free side, else not at all.

    The focus and the largest few nodes come first, then those of the rarest colours, large before
    small. The first few may cover other nodes, but hardly each other. In a crowd, the label of a
    node in focus moves out, and a line leads to it.
    """
    labels = scene.network.labels if scene.labels is None else scene.labels
    colours = scene.colours
    taken = np.column_stack([places, 0.9 * radii, 0.9 * radii])  # centre, half width, half height
    _, colour, counts = np.unique(colours, return_inverse=True, return_counts=True)
    largest = np.isin(np.arange(len(radii)), np.argsort(-radii)[: ALWAYS_LABELLED // 2])
    focus = np.isin(np.arange(len(radii)), list(map(scene.network.position, scene.focus)))
    order = np.lexsort((-radii, counts[colour], ~largest, ~focus))[: scene.most_labels]
    for rank, node in enumerate(order):
        text = shortened(labels[node])
        half = np.array([width_in_ems(text) * size / (1.75 if focus[node] else 2), 0.6 * size])
        if text and half[0] < radii[node] and half[1] < 1.1 * radii[node]:
            dark = np.dot(to_rgb(colours[node]), (0.3, 0.59, 0.11)) < 0.52
            ink = "white" if dark else INK
            x, y = places[node]
            ax.text(x, y, text, size=size, ha="center", va="center_baseline", color=ink)
            continue
        away = np.repeat(LEADS if focus[node] else LEADS[:1], len(SIDES))
        sides = np.resize(SIDES, (len(away), 2))
        ends = places[node] + sides * (radii[node] + 0.7 + away[:, None])
        centres = ends + np.sign(sides) * half
        depths = np.maximum(taken[:, 2:] + half - abs(taken[:, :2] - centres[:, None]), 0)
        covered = depths.prod(axis=2)
        covered[:, node], covered[:, len(places) :] = 0, 100 * covered[:, len(places) :]
        covered[:, order[:ALWAYS_LABELLED]] *= 10
        cost = covered.sum(axis=1) + 1e6 * (abs(centres) + half > reach).any(axis=1) + away / 2
        allowed = 2 * half.prod() if rank < ALWAYS_LABELLED else 0
        if text and (focus[node] or cost.min() <= allowed):
            x, y = centres[best := cost.argmin()]
            if away[best]:
                ax.plot(*np.transpose([places[node], ends[best]]), color=INK, lw=0.6, zorder=2.6)
            weight = "bold" if focus[node] else "normal"
            ax.text(x, y, text, size=size, ha="center", va="center", weight=weight)
            taken = np.vstack([taken, [x, y, *half]])
    _pale_boxes(ax, taken[len(places) :])


def _pale_boxes(ax: Axes, boxes: np.ndarray) -> None:
    """Fade what lies behind labels. One collection draws far quicker than a box for each text."""
    corners = boxes[:, None, :2] + 0.9 * boxes[:, None, 2:] * [(-1, -1), (1, -1), (1, 1), (-1, 1)]
    ax.add_collection(PolyCollection(list(corners), fc="white", lw=0, alpha=0.7, zorder=2.5))
