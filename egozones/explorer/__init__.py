"""A page for exploring a network's groups: one file, which works offline."""

from collections.abc import Hashable, Iterable
from typing import Any

from egozones import limits
from egozones.analysis.description import Description
from egozones.core.cover import Cover
from egozones.core.docstrings import lists_options
from egozones.explorer.contents import Contents, Found
from egozones.explorer.page import Page
from egozones.io.descriptions.options import DescribeOptions
from egozones.io.groups.options import GroupOptions
from egozones.io.writing import StrPath
from egozones.methods.cliques import clique_network
from egozones.methods.table import SETTINGS


@lists_options(SETTINGS.values(), DescribeOptions, GroupOptions)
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
    title : str, default "Network"
        The page's heading, with which the names of saved files begin.
    methods : list of str, optional
        The methods to run, by default communities, zones and cliques. The page opens on the first
        that finds a group.
    found : dict, optional
        Groups that you have already, by name: a Cover, a Description or sets of labels. They stand
        in for the method of that name, and are otherwise shown as one more method. For "cliques",
        give one result or several.
    **options
        Those below: the methods' settings, and what is known about the nodes, in the forms that
        `describe` takes. Without any of the latter, the first Description in `found` tells it for
        all the groups. `support` may be the table from `ez.support` for the page's first groups.
        The page opens at a single `k`, and offers the others from 3 to 6 where they are quick to
        find; of a list, it offers just those.

    Returns
    -------
    Page
        `write(path)` saves it.

    Examples
    --------
    >>> import egozones as ez, networkx as nx
    >>> ez.explore(nx.karate_club_graph(), title="Karate", colour="club", hits=[0, 1, 2]).notes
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


@lists_options(SETTINGS.values(), DescribeOptions, GroupOptions)
def write_explorer(network: Any, path: StrPath, **options: Any) -> None:
    """Write the page of `explore` to a file.

    Parameters
    ----------
    network : Network, Cover or Description, or anything that `as_network` takes
    path : path
        The HTML file.
    **options
        `node`, `title`, `methods` and `found`, as for `explore`, and those below.

    Examples
    --------
    >>> import egozones as ez, networkx as nx
    >>> from tempfile import mkdtemp
    >>> ez.write_explorer(nx.karate_club_graph(), mkdtemp() + "/karate.html", hits=[0, 1, 2, 3])
    """
    explore(network, **options).write(path)
