"""Groups in other programs' formats: GMT, GraphML, GEXF, Cytoscape's CX2 and VOSviewer's JSON."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from functools import cache, partial
from pathlib import Path

from egozones.analysis.description import Description, description_of
from egozones.core.cover import Cover
from egozones.core.deferred import nx
from egozones.errors import InputError
from egozones.export import graphs
from egozones.export.cx2 import cx2
from egozones.export.graphs import Graph
from egozones.export.markup import gexf, graphml
from egozones.export.text import write_parts
from egozones.export.vosviewer import vosviewer
from egozones.io.writing import StrPath, write_text
from egozones.methods.zones import Zones

__all__ = [
    "dependency_graph",
    "group_graph",
    "network_graph",
    "write_gmt",
    "write_graph",
    "zone_graph",
]

FORMATS = "gmt", "graphml", "gexf", "cx2", "vosviewer"
WRITERS = {".graphml": graphml, ".gexf": gexf, ".cx2": cx2, ".json": vosviewer}
BREAKS = re.compile(r"[\t\r\n]")
Groups = Cover | Description


def write_gmt(groups: Groups, path: StrPath) -> None:
    """Write the groups as gene sets, for enrichment tools.

    Parameters
    ----------
    groups : Cover or Description
    path : path
        It gets a line for each group: its number as in `community_7` or the name that the cover
        has for it, its description, and its members.

    Examples
    --------
    >>> import egozones as ez
    >>> import pathlib, tempfile
    >>> path = pathlib.Path(tempfile.mkdtemp(), "groups.gmt")
    >>> ez.export.write_gmt(ez.leiden_communities([("a", "b")]), path)
    >>> path.read_text().split("\\t")
    ['community_0', 'a · b', 'a', 'b\\n']
    """
    about = description_of(groups)
    cover, lines = about.cover, []
    for group, (name, members) in enumerate(zip(about.names(), cover.to_lists(), strict=True)):
        cells = [cover.names[group] if cover.names else f"{cover.noun}_{group}", name, *members]
        lines.append("\t".join(BREAKS.sub(" ", str(cell)) for cell in cells) + "\n")
    write_text("".join(lines), path)


def write_graph(graph: Groups | nx.Graph, path: StrPath) -> None:
    """Write a network with its groups, for Cytoscape, Gephi or VOSviewer.

    Parameters
    ----------
    graph : Cover, Description or NetworkX graph
        Of groups, their network is written, with what `network_graph` says of each node and edge.
    path : path
        It ends in .graphml, .gexf, .cx2 for Cytoscape, or .json for VOSviewer.

    Examples
    --------
    >>> import egozones as ez, networkx as nx
    >>> from tempfile import mkdtemp
    >>> path = mkdtemp() + "/karate.graphml"
    >>> ez.export.write_graph(ez.leiden_communities(nx.karate_club_graph()), path)
    >>> nx.read_graphml(path).nodes["0"]["club"]
    'Mr. Hi'
    """
    if Path(path).suffix.lower() not in WRITERS:
        raise InputError(f"{path} must end in .graphml, .gexf, .cx2, or .json for VOSviewer.")
    if isinstance(graph, Groups):
        _write(lambda: graphs.of_network(description_of(graph)), path)
    else:
        _write(lambda: Graph.from_networkx(graph), path)


def network_graph(groups: Groups) -> nx.Graph:
    """Return the network with the input's own attributes, and each node's groups and place.

    Parameters
    ----------
    groups : Cover or Description

    Returns
    -------
    NetworkX graph
        A node has the columns of `node_table`, and `x` and `y`. `groups` and `group_names` list
        its groups, joined by "|". `group` and `group_name` give the one that holds most of its
        weight. With several levels, it has that group's `parent`, and the lists for every level.

    Examples
    --------
    >>> import egozones as ez
    >>> ez.export.network_graph(ez.leiden_communities([("a", "b")])).nodes["a"]["group_name"]
    'a · b'
    """
    return graphs.of_network(description_of(groups)).to_networkx()


def group_graph(groups: Groups) -> nx.Graph:
    """Return the groups of all levels as nodes, linked to their parents and by their overlaps.

    Parameters
    ----------
    groups : Cover or Description

    Returns
    -------
    NetworkX graph
        The node "0-7" is group 7 of level 0. It has the columns of `describe`, with the size as
        `members`, and its circle as `x`, `y` and `radius`. An edge's `relation` is `parent` or
        `overlap`, and its `weight` is the number of members that its ends share.

    Examples
    --------
    >>> import egozones as ez
    >>> found = ez.as_cover([("a", "b"), ("b", "c")], [{"a", "b"}, {"b", "c"}])
    >>> list(ez.export.group_graph(found).edges(data=True))
    [('0-0', '0-1', {'weight': 1.0, 'relation': 'overlap'})]
    """
    return graphs.of_groups(description_of(groups)).to_networkx()


def dependency_graph(zones: Zones | Description) -> nx.Graph:
    """Return the network of who depends on whom.

    Parameters
    ----------
    zones : Zones, or a Description of them

    Returns
    -------
    NetworkX graph
        It has an arc from each node to each that it depends on, with the dependency as its
        `weight`.

    Examples
    --------
    >>> import egozones as ez
    >>> graph = ez.export.dependency_graph(ez.ego_zones([("a", "b"), ("b", "c"), ("b", "d")]))
    >>> list(graph.edges(data="weight"))
    [('a', 'b', 1.0), ('c', 'b', 1.0), ('d', 'b', 1.0)]
    """
    return graphs.of_dependencies(description_of(zones)).to_networkx()


def zone_graph(zones: Zones | Description) -> nx.Graph:
    """Return the network of how the zones lie within each other.

    Parameters
    ----------
    zones : Zones, or a Description of them

    Returns
    -------
    NetworkX graph
        It has an arc from each zone to each closest larger one that contains it. A zone has the
        columns of `describe`, with its size as `members`.

    Examples
    --------
    >>> import egozones as ez
    >>> list(ez.export.zone_graph(ez.ego_zones([("a", "b"), ("b", "c"), ("b", "d")])).edges)
    [(0, 1), (2, 1), (3, 1)]
    """
    return graphs.of_zones(description_of(zones)).to_networkx()


def export_writers(
    groups: Groups, plural: str, formats: Iterable[str]
) -> dict[str, Callable[[Path], object]]:
    """Return a writer for each file that these `FORMATS` give, by the file's name."""
    about = description_of(groups)
    makers = {"network": graphs.of_network}
    if isinstance(about.cover, Zones):
        makers |= {"dependencies": graphs.of_dependencies, "zone_network": graphs.of_zones}
    else:
        makers["group_network"] = graphs.of_groups
    made = {name: cache(partial(make, about)) for name, make in makers.items()}
    writers: dict[str, Callable[[Path], object]] = {}
    for kind in formats:
        if kind == "gmt":
            writers[f"{plural}.gmt"] = partial(write_gmt, about)
        elif kind == "vosviewer":
            writers["vosviewer.json"] = partial(_write, made["network"], suffix=".json")
        else:
            for name, make in made.items():
                writers[f"{name}.{kind}"] = partial(_write, make, suffix=f".{kind}")
    return writers


def _write(make: Callable[[], Graph], path: StrPath, suffix: str = "") -> None:
    write_parts(WRITERS[suffix or Path(path).suffix.lower()](make()), path)
