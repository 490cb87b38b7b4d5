"""Covers in other programs' formats: GMT for enrichment tools, GraphML and GEXF for drawing."""

import re
from collections.abc import Callable, Iterable
from functools import partial
from itertools import pairwise
from pathlib import Path

import networkx as nx
import pandas as pd

from egozones.core.cover import Cover
from egozones.core.network import Network
from egozones.errors import InputError
from egozones.io.writing import StrPath, replacing, write_text
from egozones.methods.zones import Zones

BREAKS = re.compile(r"[\t\r\n]")
NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def write_gmt(cover: Cover, path: StrPath) -> None:
    """Write a line for each group: its name, its size as the description, and its members."""
    labels = [BREAKS.sub(" ", str(label)) for label in cover.network.labels]
    lines = []
    for group in range(len(cover)):
        name = (
            f"{cover.noun}_{group}" if cover.names is None else BREAKS.sub(" ", cover.names[group])
        )
        members = [labels[node] for node in cover.members(group).tolist()]
        lines.append("\t".join([name, f"{len(members)} nodes", *members]) + "\n")
    write_text("".join(lines), path)


def network_graph(cover: Cover) -> nx.Graph:
    """Return the network with the columns of `node_table` as its nodes' attributes.

    `groups` lists each node's groups, joined by "|".
    """
    return _graph(cover.network, _nodes_with_groups(cover))


def dependency_graph(zones: Zones) -> nx.Graph:
    """Return the dependency network, with each arc's dependency as its weight."""
    return _graph(zones.dependency_network(values=True), _nodes_with_groups(zones))


def zone_graph(zones: Zones) -> nx.Graph:
    """Return the zone network, with the columns of `zone_table` as attributes.

    `size` is called `members`, since Gephi takes an attribute named size for the drawing size.
    """
    table = zones.zone_table().rename(columns={"size": "members"})
    return _graph(zones.zone_network(), table.assign(label=table["ego"].map(str)))


def _nodes_with_groups(cover: Cover) -> pd.DataFrame:
    starts, groups = (array.tolist() for array in cover.by_node())
    lists = ["|".join(map(str, groups[start:stop])) for start, stop in pairwise(starts)]
    return cover.node_table().assign(groups=lists)


def _graph(net: Network, table: pd.DataFrame) -> nx.Graph:
    graph = net.to_networkx()
    for label, row in zip(net.labels, table.iloc[:, 1:].to_dict("records"), strict=True):
        graph.nodes[label].update({"label": str(label), **row})
    return graph


def write_graph(graph: nx.Graph, path: StrPath) -> None:
    """Write GraphML or GEXF, as the path's suffix says, with text and numbers as attributes."""
    write = {".graphml": _write_graphml, ".gexf": nx.write_gexf}.get(Path(path).suffix.lower())
    if write is None:
        raise InputError(f"{path} must end in .graphml or .gexf.")
    ids = {node: _text(node) for node in graph}
    if len(set(ids.values())) < len(ids):
        ids = {node: str(number) for number, node in enumerate(graph)}
    plain = nx.relabel_nodes(graph, ids)
    for _, attributes in plain.nodes(data=True):
        attributes |= {
            k: _text(v) for k, v in attributes.items() if not isinstance(v, (int, float))
        }
    with replacing(path) as scratch:
        write(plain, scratch)


def _write_graphml(graph: nx.Graph, path: StrPath) -> None:
    """Older versions of Gephi take the key d3 for the label, so keys are named if that is safe."""
    of_nodes = {name for _, data in graph.nodes(data=True) for name in data}
    of_edges = {name for *_, data in graph.edges(data=True) for name in data}
    distinct = of_nodes.isdisjoint(of_edges)
    nx.write_graphml(graph, path, infer_numeric_types=True, named_key_ids=distinct)


def _text(value: object) -> str:
    return NOT_XML.sub("\ufffd", str(value))


def export_writers(
    cover: Cover, plural: str, formats: Iterable[str]
) -> dict[str, Callable[[Path], object]]:
    """Return a writer for each file that these formats give, by the file's name."""
    graphs: dict[str, Callable[..., nx.Graph]] = {"network": network_graph}
    if isinstance(cover, Zones):
        graphs |= {"dependencies": dependency_graph, "zone_network": zone_graph}
    writers: dict[str, Callable[[Path], object]] = {}
    for suffix in formats:
        if suffix == "gmt":
            writers[f"{plural}.gmt"] = partial(write_gmt, cover)
        else:
            writers |= {
                f"{name}.{suffix}": partial(_write, make, cover) for name, make in graphs.items()
            }
    return writers


def _write(make: Callable[..., nx.Graph], cover: Cover, path: Path) -> None:
    write_graph(make(cover), path)
