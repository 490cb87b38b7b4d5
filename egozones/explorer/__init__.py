"""A page for exploring a network's groups: one file, which works offline."""

from collections.abc import Hashable, Iterable
from typing import Any

from egozones import limits
from egozones.analysis.description import Description
from egozones.core.cover import Cover
from egozones.explorer.contents import Contents, Found
from egozones.explorer.page import Page
from egozones.io.writing import StrPath
from egozones.methods.cliques import MinWeight, clique_network


def explore(
    network: Any,
    node: Hashable | None = None,
    *,
    title: str = "Network",
    methods: Iterable[str] | None = None,
    found: Found | None = None,
    **options: Any,
) -> Page:
    """Return a page for browsing a network's named groups, which a notebook shows inline.

    Parameters
    ----------
    network : Network, Cover or Description, or anything that `as_network` takes
        Of a Cover or a Description, the page shows those groups and runs no method unasked.
    node : label, optional
        The node to open at, by any of its names. By default the page opens on the map.
    title : str
        The page's heading, with which the names of saved files begin.
    methods : list of str, optional
        The methods to run, by default communities, zones and cliques. The page opens on the first
        that finds a group.
    found : dict, optional
        Groups that you have already, by name: a Cover, a Description or sets of labels. They stand
        in for the method of that name, and are otherwise shown as one more method. For "cliques",
        give one result or several.
    truth, annotations, ontology, nodes, hits, label, colour, fdr : optional
        What is known about the nodes, as for `Description`. Without any, the first Description
        in `found` tells it for all the groups.
    support : bool or DataFrame, optional
        True runs each method 20 times more, to tell how well its groups come back. A table from
        `ez.support` is that of the page's first groups.
    **options
        The methods' settings, such as `level`, `resolution` or `threshold`, and the keywords of
        `read_groups`. The page opens at a single `k`, and offers the others from 3 to 6 where
        they are quick to find; of a list, it offers just those.

    Returns
    -------
    Page
        `write(path)` saves it.

    Examples
    --------
    >>> import networkx as nx
    >>> page = explore(nx.karate_club_graph(), title="Karate", colour="club", hits=[0, 1, 2])
    >>> page.notes
    ('hits: 3 nodes in the network',)
    """
    if isinstance(network, Cover | Description):
        found, methods = {"groups": network, **(found or {})}, methods or []
        network = (network if isinstance(network, Cover) else network.cover).network
    net = clique_network(
        network, cut=False, directed_cliques=options.get("directed_cliques", False)
    )
    limits.PAGE_ITEMS.check(len(net.indices))
    return Page(Contents(net, methods, found or {}, options), str(title), node)


def write_explorer(
    network: Any,
    path: StrPath,
    threshold: float = 0.5,
    k: int | Iterable[int] = 4,
    min_weight: MinWeight = None,
    title: str = "Network",
    **options: Any,
) -> None:
    """Write the page of `explore` to a file.

    Parameters
    ----------
    network : Network, Cover or Description, or anything that `as_network` takes
    path : path
        The HTML file.
    threshold : float, default 0.5
        The least dependency that counts in a zone.
    k : int or list of int, default 4
        The size of the cliques.
    min_weight : float or "auto", optional
        The least weight of an edge in a clique.
    title : str
        The page's heading.
    **options
        Those of `explore`.

    Examples
    --------
    >>> import networkx as nx
    >>> from tempfile import mkdtemp
    >>> write_explorer(nx.karate_club_graph(), mkdtemp() + "/karate.html", hits=[0, 1, 2, 3])
    """
    page = explore(network, title=title, threshold=threshold, k=k, min_weight=min_weight, **options)
    page.write(path)
