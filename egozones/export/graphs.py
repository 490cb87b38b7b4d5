"""The graphs that are exported, as a table of nodes and a table of edges."""

from __future__ import annotations

from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np

from egozones.analysis.description import Description, beside
from egozones.core.cover import Cover
from egozones.core.deferred import nx, pd
from egozones.core.network import Network, offsets
from egozones.errors import InputError
from egozones.export.text import missing
from egozones.methods.zones import Zones

SCALE = 30  # pixels to a unit of the layout, which leaves room for Cytoscape's nodes


class Graph(NamedTuple):
    """Edge i joins the nodes of the rows `source[i]` and `target[i]`.

    `nodes` starts with `label`. If it has `x` and `y`, y grows downwards.
    """

    ids: np.ndarray
    nodes: pd.DataFrame
    source: np.ndarray
    target: np.ndarray
    edges: pd.DataFrame
    directed: bool

    @property
    def is_placed(self) -> bool:
        axes = [self.nodes.get(axis) for axis in "xy"]
        return all(v is not None and v.dtype.kind in "if" and not v.hasnans for v in axes)

    @classmethod
    def from_networkx(cls, graph: nx.Graph) -> Graph:
        if not hasattr(graph, "is_multigraph"):
            raise InputError("Pass a cover, a Description or a NetworkX graph.")
        place = {node: at for at, node in enumerate(graph)}
        nodes = _records([{"label": str(node), **data} for node, data in graph.nodes(data=True)])
        edges = list(graph.edges(data=True))
        source, target = (np.array([place[edge[end]] for edge in edges], int) for end in (0, 1))
        ids = np.fromiter(place, object, len(place))
        data = _records([edge[2] for edge in edges])
        nodes = nodes if len(ids) else pd.DataFrame({"label": []})
        return cls(ids, nodes, source, target, data, graph.is_directed())

    def to_networkx(self) -> nx.Graph:
        graph: Any = nx.DiGraph() if self.directed else nx.Graph()
        graph.add_nodes_from(zip(self.ids, _given(self.nodes), strict=True))
        ends = self.ids[self.source], self.ids[self.target]
        graph.add_edges_from(zip(*ends, _given(self.edges), strict=True))
        return graph


def _records(rows: list[dict[Any, Any]]) -> pd.DataFrame:
    """Whole numbers and truth values keep their type where some rows lack them."""
    names = dict.fromkeys(name for row in rows for name in row)
    cells = {str(name): [row.get(name) for row in rows] for name in names}
    columns = {
        n: pd.Series(c, dtype=object if any(v is None for v in c) else None)
        for n, c in cells.items()
    }
    return pd.DataFrame(columns, range(len(rows)))


def _given(table: pd.DataFrame) -> list[dict[str, Any]]:
    rows: list[dict[str, Any]] = [{} for _ in range(len(table))]
    for name, values in table.items():
        given = np.flatnonzero(~missing(values))
        for at, value in zip(given.tolist(), values.iloc[given].tolist(), strict=True):
            rows[at][name] = value
    return rows


def of_network(about: Description) -> Graph:
    return _graph(about.cover.network, _nodes(about))


def of_dependencies(about: Description) -> Graph:
    return _graph(_zones(about).dependency_network(values=True), _nodes(about))


def of_zones(about: Description) -> Graph:
    table = _group_rows(about, about.cover.level, about.layout.table())
    return _graph(_zones(about).zone_network(), table.assign(label=table["ego"].map(str)))


def of_groups(about: Description) -> Graph:
    covers, circles = about.cover.levels, about.layout_of_levels().table()
    starts, links = offsets(np.array([len(cover) for cover in covers])), []
    for at, cover in enumerate(covers):
        one, other, shared = cover.overlap_network().edges()
        links.append(_links(starts[at] + one, starts[at] + other, shared, "overlap"))
        if len(children := np.flatnonzero(cover.parents >= 0)):
            parents = cover.parents[children]
            shared = cover.matrix()[children].multiply(covers[at + 1].matrix()[parents]).sum(axis=1)
            links.append(_links(starts[at] + children, starts[at + 1] + parents, shared, "parent"))
    nodes = pd.concat([_group_rows(about, c.level, circles) for c in covers], ignore_index=True)
    ids = np.array([f"{c.level}-{group}" for c in covers for group in range(len(c))], object)
    edges = pd.concat(links, ignore_index=True)
    return Graph(ids, nodes, edges.pop("s").to_numpy(), edges.pop("t").to_numpy(), edges, False)


def _zones(about: Description) -> Zones:
    if not isinstance(about.cover, Zones):
        raise InputError("Only zones have this network.")
    return about.cover


def _links(source: np.ndarray, target: np.ndarray, shared: Any, relation: str) -> pd.DataFrame:
    weights = np.asarray(shared, float)
    kinds = pd.Categorical([relation], ["overlap", "parent"]).repeat(len(weights))
    return pd.DataFrame({"s": source, "t": target, "weight": weights, "relation": kinds})


def _group_rows(about: Description, level: int, circles: pd.DataFrame) -> pd.DataFrame:
    """The size is called `members`, since Gephi takes `size` for the drawing size."""
    table = about.group_table(level).rename(columns={"size": "members"})
    table.insert(0, "label", table["name"])
    circle = circles[circles["level"] == level].reset_index()[["x", "y", "radius"]]
    return table.join((SCALE * circle).round(1))


def _graph(net: Network, nodes: pd.DataFrame) -> Graph:
    source, target, weights = net.edges()
    once = slice(None) if net.directed else net.sources < net.indices
    edges = pd.DataFrame({} if weights is None else {"weight": weights}, range(len(source)))
    given = {name: values[once] for name, values in net.edge_attributes.items()}
    given |= {name: pd.array(v, "Float64") for name, v in given.items() if v.dtype.kind == "f"}
    # Other programs would take an attribute of this name for weights that were not used.
    unused = {"input_weight": given.pop("weight")} if "weight" in given else {}
    return Graph(net.labels, nodes, source, target, beside(edges, unused | given), net.directed)


def _nodes(about: Description) -> pd.DataFrame:
    cover, home = about.cover, about.level().leading.home
    columns = _lists(cover, about.names(), "") | _one(home, about.names(), "group")
    if cover.level + 1 < len(cover.levels):
        parents = np.append(cover.parents, -1)[home]
        columns |= _one(parents, about.names(cover.level + 1), "parent")
    if len(cover.levels) > 1:
        for level in cover.levels:
            columns |= _lists(level, about.names(level.level), f"level_{level.level}_")
    places = (SCALE * about.layout.nodes).round(1)
    return about.node_table(**columns, x=places.real, y=places.imag).drop(columns="node")


def _lists(cover: Cover, names: list[str], prefix: str) -> dict[str, list[str]]:
    starts, groups = cover.by_node()
    spans = list(pairwise(starts.tolist()))
    texts = {"groups": list(map(str, range(len(cover)))), "group_names": names}
    each = {key: np.array(text, object)[groups].tolist() for key, text in texts.items()}
    return {prefix + key: ["|".join(text[a:b]) for a, b in spans] for key, text in each.items()}


def _one(groups: np.ndarray, names: list[str], key: str) -> dict[str, Any]:
    number = pd.arrays.IntegerArray(groups, groups < 0)
    return {key: number, f"{key}_name": np.array([*names, None], object)[groups]}
