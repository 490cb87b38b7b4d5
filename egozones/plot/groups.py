"""Drawings of named groups: the network of their overlaps, and the members of one."""

from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes

from egozones.analysis.description import Description, colouring, description_of
from egozones.core.cover import Cover
from egozones.core.wording import counted
from egozones.errors import InputError
from egozones.plot import style as look
from egozones.plot.canvas import Scene, draw
from egozones.plot.lettering import shortened
from egozones.plot.style import styled


@styled
def community_network(
    groups: Cover | Description,
    ax: Axes | None = None,
    seed: int = 0,
    colour: str | None = None,
    names: Sequence[str] | None = None,
) -> Axes:
    """Draw the network of communities, in which two are linked if they share nodes.

    A node's area grows with the community's size, and a link's width with the overlap. Those
    that overlap no other are left out, unless none does.

    Parameters
    ----------
    groups : Cover or Description
        Clique communities, or the groups of any other method.
    ax : Axes, optional
    seed : int
        The seed of the layout.
    colour : str, optional
        As for `group_map`.
    names : list of str, optional
        A name for each group, in place of the description's.

    Returns
    -------
    Axes

    Examples
    --------
    >>> import egozones as ez, networkx as nx
    >>> ax = ez.plot.community_network(ez.clique_communities(nx.les_miserables_graph(), k=4))

    References
    ----------
    G. Palla, I. Derényi, I. Farkas and T. Vicsek, "Uncovering the overlapping community structure
    of complex networks in nature and society", Nature 435, 814–818 (2005).
    """
    about = description_of(groups)
    net = about.cover.overlap_network()
    shown = net.degrees > 0 if net.n_edges else np.ones(net.n_nodes, bool)
    net, table = net.subnetwork(shown), about.group_table()[shown]
    labels = list(np.array(names or about.names(), object)[shown])
    scene = Scene(net, [look.SKY] * net.n_nodes, weights=table["size"].to_numpy(), labels=labels)
    if colour := colouring.chosen_colour(about, colour):
        colours = colouring.of_groups(about, table, colour)
        scene.colours, scene.key = colours.colours, colours.as_key()
    shared = np.asarray(net.edges()[2])
    scene.edge_widths = 0.3 + 2.5 * shared / shared.max(initial=4)
    scene.edge_colours = "#8C8C8C"
    ax = draw(scene, ax, seed)
    if not shown.all():
        ax.set_title(f"{shown.sum():,} of {counted(len(shown), about.cover.noun)} share nodes")
    return ax


@styled
def group_members(
    groups: Cover | Description,
    group: int | str,
    ax: Axes | None = None,
    seed: int = 0,
    colour: str | None = None,
) -> Axes:
    """Draw one group's members under their shown labels, with the edges among them.

    Parameters
    ----------
    groups : Cover or Description
    group : int or str
        Its number, or its name.
    ax : Axes, optional
    seed : int
        The seed of the layout.
    colour : str, optional
        `hits`, or a column of the nodes.

    Returns
    -------
    Axes

    Examples
    --------
    >>> import egozones as ez, networkx as nx
    >>> found = ez.leiden_communities(nx.karate_club_graph())
    >>> ax = ez.plot.group_members(found, 0, colour="club")
    """
    about = description_of(groups)
    cover, names = about.cover, about.names()
    if group not in names and group not in range(len(names)):
        raise InputError(f"There is no {cover.noun} {group!r}.")
    number = names.index(group) if isinstance(group, str) else group
    nodes = np.sort(cover.members(number))
    net = cover.network.merged().subnetwork(np.isin(np.arange(cover.network.n_nodes), nodes))
    scene = Scene(net, [look.SKY] * len(nodes), labels=list(about.labels[nodes]))
    chosen = colouring.chosen_colour(about, colour)
    if colours := chosen and colouring.of_nodes(about, nodes, chosen):
        scene.colours, scene.key = colours.colours, colours.as_key()
    elif colour is not None:
        raise InputError(f"{colour!r} is a column of the groups, so it cannot colour nodes.")
    ax = draw(scene, ax, seed)
    ax.set_title(shortened(names[number], 45))
    return ax
