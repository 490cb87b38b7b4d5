"""Drawings of small networks and their zones, in the colours that the paper's captions give."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import cycle
from typing import Any

import numpy as np
from matplotlib.axes import Axes

from egozones.core.cover import Cover
from egozones.core.network import Network, pair_keys
from egozones.core.wording import counted
from egozones.errors import InputError
from egozones.methods.cliques import CliqueCommunities
from egozones.methods.dependency import dependency_values
from egozones.methods.zones import Zones
from egozones.plot import style as look
from egozones.plot.canvas import MOST_LABELS, Scene, draw
from egozones.plot.lettering import shortened
from egozones.plot.style import styled

ARROW = "#707070"
GROUP_COLOURS = look.BLUE, look.GREEN, look.VIOLET, look.SKY, look.OCHRE, look.FOREST, look.ORANGE
NESTED_COLOURS = look.PEACH, look.OCHRE, look.FOREST, look.ORANGE, look.VIOLET
KEYED_GROUPS = 12
Paint = tuple[str, str, Iterable[Hashable]]  # meaning, colour, nodes


def painted(net: Network, base: tuple[str, str], paints: Sequence[Paint]) -> Scene:
    """Colour the nodes. Later paints cover earlier ones, and the key lists those that show."""
    meanings = np.zeros(net.n_nodes, int)
    for index, (_, _, nodes) in enumerate(paints, 1):
        meanings[[net.positions[node] for node in nodes if node in net.positions]] = index
    entries = [base, *(paint[:2] for paint in paints)]
    shown = [*range(1, len(entries)), 0]
    key = dict(entries[index] for index in shown if index in meanings)
    return Scene(net, [entries[index][1] for index in meanings], key)


def _as_arrows(
    scene: Scene, zones: Zones, values: bool = False, shown: np.ndarray | None = None
) -> Scene:
    """Replace the edges by dependency arrows, keeping the nodes where they were."""
    net, arrows = zones.network, zones.dependency_network()
    arrows = arrows if shown is None else arrows.subnetwork(shown)
    scene.network, scene.placed_like = arrows, scene.network
    scene.weights = np.bincount(arrows.indices, minlength=arrows.n_nodes)
    scene.edge_colours, scene.edge_widths = ARROW, 0.6
    if values:  # a pair without any dependency keeps its edge, as a pale arrow each way
        keys = pair_keys(arrows.sources, arrows.indices)
        strong = np.isin(pair_keys(net.sources, net.indices), keys)
        kept = strong | ~np.isin(pair_keys(net.indices, net.sources), keys)
        scene.network = replace(net, directed=True).keep_entries(kept)
        scene.edge_colours = [ARROW if holds else "#D5D5D5" for holds in strong[kept]]
        scene.edge_labels = [f"{value:.2g}" for value in dependency_values(net)[kept]]
    return scene


def _prominency(zones: Zones) -> list[Paint]:
    labels, kinds = zones.network.labels, zones.prominency_types
    return [
        ("strongly prominent", look.RED, labels[kinds == 2]),
        ("weakly prominent", look.YELLOW, labels[kinds == 1]),
    ]


@styled
def dependency_network(zones: Zones, ax: Axes | None = None, seed: int = 0) -> Axes:
    """Draw an arrow from each node to those it depends on. Size shows a node's dependants.

    Parameters
    ----------
    zones : Zones
        As `ego_zones` returns them.
    ax : Axes, optional
        Where to draw. By default, a new figure is made.
    seed : int
        The seed of the layout.

    Returns
    -------
    Axes

    Examples
    --------
    >>> import egozones as ez, networkx as nx
    >>> zones = ez.ego_zones(nx.karate_club_graph())
    >>> ax = ez.plot.dependency_network(zones)
    """
    scene = painted(zones.network, ("non-prominent", look.GREEN), _prominency(zones))
    return draw(_as_arrows(scene, zones), ax, seed)


@styled
def prominent_nodes(
    zones: Zones,
    ax: Axes | None = None,
    seed: int = 0,
    outlines: Mapping[str, tuple[str, Iterable[Hashable]]] | None = None,
    most_labels: int = MOST_LABELS,
    named: Sequence[Hashable] = (),
) -> Axes:
    """Draw the network with its prominent nodes marked. A node's area grows with its degree.

    Parameters
    ----------
    zones : Zones
        As `ego_zones` returns them.
    ax : Axes, optional
        Where to draw. By default, a new figure is made.
    seed : int
        The seed of the layout.
    outlines : mapping of str to (colour, nodes), optional
        Sets of nodes to shade, by their names in the legend.
    most_labels : int
        Nodes are named as far as there is room, up to this many. The largest and the prominent
        ones come first.
    named : list of nodes
        Those to name before all others, in bold.

    Returns
    -------
    Axes

    Examples
    --------
    >>> import egozones as ez, networkx as nx
    >>> zones = ez.ego_zones(nx.karate_club_graph())
    >>> outlines = {"zone of 5": ("green", zones.zone_of(5).members)}
    >>> ax = ez.plot.prominent_nodes(zones, outlines=outlines)
    """
    scene = painted(zones.network.merged(), ("non-prominent", look.GREEN), _prominency(zones))
    scene.shades, scene.most_labels, scene.focus = outlines or {}, most_labels, named
    return draw(scene, ax, seed)


@styled
def zone_roles(
    zones: Zones,
    ego: Hashable,
    ax: Axes | None = None,
    seed: int = 0,
    arrows: bool = False,
    alone: bool = False,
) -> Axes:
    """Draw one node's zone, with its members coloured by role.

    Parameters
    ----------
    zones : Zones
        As `ego_zones` returns them.
    ego : node
    ax : Axes, optional
        Where to draw. By default, a new figure is made.
    seed : int
        The seed of the layout.
    arrows : bool
        Whether to draw dependencies in place of edges.
    alone : bool
        Whether to leave out the rest of the network.

    Returns
    -------
    Axes

    Examples
    --------
    >>> import egozones as ez, networkx as nx
    >>> zones = ez.ego_zones(nx.les_miserables_graph())
    >>> ax = ez.plot.zone_roles(zones, "Cosette", alone=True)
    """
    zone, shown = zones.zone_of(ego), np.full(zones.network.n_nodes, not alone)
    shown[zones.members(zone.index)] = True
    prominent = zone.inner & set(zones.network.labels[zones.prominency > 0]) if arrows else ()
    paints: list[Paint] = [
        ("inner zone", look.YELLOW, zone.inner),
        ("inner zone, prominent", look.OCHRE, prominent),
        ("ego", look.RED, zone.egos),
        ("liaison", look.BLUE, zone.liaisons),
        ("co-liaison", look.SKY, zone.co_liaisons),
    ]
    scene = painted(
        zones.network.merged().subnetwork(shown), ("outside the zone", look.GREEN), paints
    )
    scene.focus = [ego]
    return draw(_as_arrows(scene, zones, shown=shown) if arrows else scene, ax, seed)


@styled
def zone_overlap(
    zones: Zones,
    one: Hashable,
    other: Hashable,
    ax: Axes | None = None,
    seed: int = 0,
    arrows: bool = False,
    alone: bool = False,
) -> Axes:
    """Draw two egos' zones and their overlap, in which the largest zone is shaded.

    Parameters
    ----------
    zones : Zones
        As `ego_zones` returns them.
    one, other : node
        The two egos.
    ax : Axes, optional
        Where to draw. By default, a new figure is made.
    seed : int
        The seed of the layout.
    arrows : bool
        Whether to draw dependencies in place of edges. In the whole network, each has its value.
    alone : bool
        Whether to draw only the overlap. Up to four zones within the shaded one are then shaded
        too: its closest sub-zones, and then the largest.

    Returns
    -------
    Axes

    Examples
    --------
    >>> import egozones as ez, networkx as nx
    >>> zones = ez.ego_zones(nx.les_miserables_graph())
    >>> ax = ez.plot.zone_overlap(zones, "Valjean", "Marius")
    """
    first, second, net = zones.zone_of(one), zones.zone_of(other), zones.network.merged()
    shared = first.members & second.members
    paints: list[Paint] = [
        ("both zones", look.RED, shared),
        (f"zone of {one}", look.GREEN, first.members - shared | {one}),
        (f"zone of {other}", look.YELLOW, second.members - shared | {other}),
    ]
    shown = np.array([not alone or node in shared for node in net.labels])
    scene = painted(net.subnetwork(shown), ("neither zone", look.GREY), paints)
    inside = [at for at, members in enumerate(zones) if members <= shared]
    inside = sorted({*inside} - {first.index, second.index}, key=lambda at: -zones.sizes[at])[:1]
    if alone and inside:
        nested = np.flatnonzero([members < zones[inside[0]] for members in zones]).tolist()
        closest = set(zones.nesting().query(f"super == {inside[0]}")["sub"])
        inside += sorted(nested, key=lambda at: (at not in closest, -zones.sizes[at]))
    egos = zones.network.labels[zones.first_egos[inside]]
    scene.shades = {
        f"zone of {ego}": (colour, zones[at])
        for ego, at, colour in zip(egos, inside, NESTED_COLOURS, strict=False)
    }
    scene.focus = [node for node in (one, other, *egos[:1]) if node in scene.network.positions]
    return draw(_as_arrows(scene, zones, not alone, shown) if arrows else scene, ax, seed)


@styled
def zone_network(
    zones: Zones, ax: Axes | None = None, seed: int = 0, named: Sequence[Hashable] = ()
) -> Axes:
    """Draw each zone pointing to its closest super-zones.

    A zone is named by its first ego, with +n for further egos and ALT if it is alternative.

    Parameters
    ----------
    zones : Zones
        As `ego_zones` returns them.
    ax : Axes, optional
        Where to draw. By default, a new figure is made.
    seed : int
        The seed of the layout.
    named : list of nodes
        Egos whose zones go by their names, and are named before all others, in bold.

    Returns
    -------
    Axes

    Examples
    --------
    >>> import egozones as ez, networkx as nx
    >>> zones = ez.ego_zones(nx.les_miserables_graph())
    >>> ax = ez.plot.zone_network(zones, named=["Enjolras"])
    """
    net = zones.zone_network()
    has_super, has_sub = net.degrees > 0, np.bincount(net.indices, minlength=net.n_nodes) > 0
    paints: list[Paint] = [
        ("has sub-zones", look.RED, net.labels[has_sub]),
        ("has super-zones", look.GREEN, net.labels[has_super]),
        ("has both", look.YELLOW, net.labels[has_sub & has_super]),
    ]
    scene = painted(net, ("has neither", look.BLUE), paints)
    scene.focus = [zones.zone_of(ego).index for ego in named]
    egos = zones.network.labels[zones.first_egos]
    egos[scene.focus] = named
    scene.labels = [
        f"{shortened(ego, 12)}{f'+{count - 1}' if count > 1 else ''}{' ALT' if alternative else ''}"
        for ego, count, alternative in zip(
            egos, zones.role_counts[:, 0], zones.alternative, strict=True
        )
    ]
    scene.weights, scene.edge_colours = zones.sizes, ARROW
    scene.edge_widths = 0.25 + 1.4 * zones.sizes[net.sources] / zones.sizes.max(initial=1)
    return draw(scene, ax, seed)


def _around(cover: Cover, node: Hashable) -> tuple[Network, np.ndarray, list[str]]:
    """Return the links within a node's groups, each group's mask of those nodes, and its name."""
    groups = cover.groups_of(node)
    if not groups:
        cliques = isinstance(cover, CliqueCommunities)
        advice = " A smaller k or weight threshold may help." if cliques else ""
        raise InputError(f"{node} is in no {cover.noun}.{advice}")
    holds: Any = np.zeros((len(groups), cover.network.n_nodes), bool)
    for row, group in zip(holds, groups, strict=True):
        row[cover.members(group)] = True
    shown = holds.any(axis=0)
    net, holds = cover.network.merged().subnetwork(shown), holds[:, shown]
    net = net.keep_entries((holds[:, net.sources] & holds[:, net.indices]).any(axis=0))
    names = [cover.names[group] if cover.names else f"{cover.noun} {group}" for group in groups]
    return net, holds, names


@styled
def parts_around(cover: Cover, parts: Cover, node: Hashable, ax: Axes, seed: int = 0) -> Axes:
    """Shade the groups of a node, and colour their members by the parts of a partition."""
    net, holds, names = _around(cover, node)
    met = sorted(filter({*net.labels}.intersection, parts), key=lambda part: node not in part)
    titles = [f"the part of {node}", *(f"part {at}" for at in range(2, len(met) + 1))]
    colours = cycle((look.RED, look.YELLOW, look.INK, "white", look.GREY, *GROUP_COLOURS))
    scene = painted(net, ("", look.GREY), list(zip(titles, colours, met)))  # noqa: B905
    shades = zip(cycle(GROUP_COLOURS), (net.labels[row] for row in holds))
    scene.shades, scene.focus = dict(zip(names, shades, strict=True)), [node]
    return draw(scene, ax, seed)


@styled
def communities_around(cover: Cover, node: Hashable, ax: Axes | None = None, seed: int = 0) -> Axes:
    """Draw the groups of a node, each in its colour, and what they share in red.

    Parameters
    ----------
    cover : Cover
        Clique communities, or the groups of any other method.
    node : node
        It must be in a group.
    ax : Axes, optional
        Where to draw. By default, a new figure is made.
    seed : int
        The seed of the layout.

    Returns
    -------
    Axes

    Examples
    --------
    >>> import egozones as ez, networkx as nx
    >>> found = ez.clique_communities(nx.les_miserables_graph(), k=4)
    >>> ax = ez.plot.communities_around(found, "Valjean")
    """
    net, holds, names = _around(cover, node)
    colours = [GROUP_COLOURS[index % len(GROUP_COLOURS)] for index in range(len(names))]
    paints: list[Paint] = [
        (f"{name} ({counted(row.sum(), 'node')})", colour, net.labels[row])
        for name, colour, row in zip(names, colours, holds, strict=True)
    ]
    paints.append(("shared", look.RED, net.labels[holds.sum(axis=0) > 1]))
    scene = painted(net, ("", look.GREY), paints)
    scene.key = dict(paint[:2] for paint in paints[:-1][:KEYED_GROUPS])
    if len(names) > KEYED_GROUPS:
        scene.key[f"and {len(names) - KEYED_GROUPS} more, in the same colours"] = "white"
    if len(names) > 1:
        scene.key["shared"] = look.RED
    source, target, _ = net.edges()
    links = (holds[:, source] & holds[:, target]).T
    scene.edge_colours = [look.RED if link.sum() > 1 else colours[link.argmax()] for link in links]
    thinner = min(1, max(0.15, 150 / max(len(links), 1)))  # or many links would hide the nodes
    scene.edge_widths, scene.focus = thinner * np.where(links.sum(axis=1) > 1, 1.6, 0.8), [node]
    return draw(scene, ax, seed)
