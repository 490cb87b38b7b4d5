"""The immutable network that every method works on."""

from __future__ import annotations

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field, fields, replace
from difflib import get_close_matches
from functools import cached_property
from itertools import chain
from typing import TYPE_CHECKING, Any

import numpy as np

from egozones.core.deferred import igraph, nx, scipy
from egozones.core.edge_rows import EdgeRows
from egozones.core.labels import LabelsField, Numerals
from egozones.core.papers import Papers
from egozones.core.stored import packed, unpacked
from egozones.core.wording import counted
from egozones.errors import InputError, LimitError


class UnknownNodeError(InputError, KeyError):
    """The network has no node of that label."""

    __str__ = InputError.__str__


def offsets(counts: np.ndarray, dtype: type = np.int64) -> np.ndarray:
    """Turn row lengths into row starts, with the total last."""
    starts: np.ndarray = np.zeros(len(counts) + 1, dtype)
    np.cumsum(counts, out=starts[1:])
    return starts


def density(edges: np.ndarray, sizes: np.ndarray) -> np.ndarray:
    """Return the share of linked pairs in sets of these sizes; 0 for a single node."""
    pairs = sizes - 1.0  # the rest works in place, since overlaps come in millions
    pairs *= sizes
    pairs /= 2
    return np.divide(edges, np.maximum(pairs, 1, out=pairs), out=pairs)


def least_weight(threshold: Any) -> Any:
    """Return the lightest weight that reaches a threshold, so that 0.7 + 0.1 reaches 0.8."""
    return threshold * (1 - 1e-12)


def numbered(count: int) -> np.ndarray:
    """Return the labels 0, 1, 2 and so on."""
    return np.arange(count).astype(object)


def igraph_ends(graph: igraph.Graph) -> tuple[np.ndarray, np.ndarray]:
    """Return the sources and the targets of an igraph graph's edges."""
    ends = np.fromiter(chain.from_iterable(graph.get_edgelist()), np.int64, 2 * graph.ecount())
    return ends[::2], ends[1::2]


def pair_keys(source: np.ndarray, target: np.ndarray, out: np.ndarray | None = None) -> np.ndarray:
    """Pack node pairs into integers that sort by source, then target."""
    keys = np.left_shift(source, 32, out=out, dtype=np.int64)
    keys |= target
    return keys


def distinct(keys: np.ndarray) -> np.ndarray:
    """Return the distinct integers in their order, several times as fast as `np.unique`."""
    keys = np.sort(keys)
    return keys[np.diff(keys, prepend=keys[:1] - 1) > 0]


def key_ends(keys: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Undo `pair_keys`."""
    return (keys >> 32).astype(np.uint32), keys.astype(np.uint32)


@dataclass(frozen=True, eq=False, repr=False)
class Network:
    """A network that cannot be changed, without loops or repeated edges.

    Make one with `read_network` or `as_network`. Arrays by node follow `labels`, and a node's place
    there is its *position*.

    Attributes
    ----------
    labels : array
        The nodes' labels, in a canonical order.
    indptr, indices : array of int
        The neighbours of node i, or its successors, are `indices[indptr[i]:indptr[i + 1]]`,
        ascending.
    weights : array of float, or None
        The weight of each entry of `indices`.
    directed : bool
    notes : tuple of str
        What reading took from the input, merged and dropped.
    attributes : dict of arrays
        What the input said about the nodes, with a value for each.
    aliases : array of tuples, or None
        Each node's other names.
    papers : Papers, or None
        The papers that the network was projected from.
    reordered : bool
        Whether the input listed its nodes in another order than `labels`.

    Examples
    --------
    >>> import egozones as ez
    >>> net = ez.as_network([("b", "a", 2.0), ("b", "c", 0.5)])
    >>> net.labels.tolist(), net.degrees.tolist(), net.total_weight
    (['a', 'b', 'c'], [1, 2, 1], 2.5)
    """

    if TYPE_CHECKING:
        labels: np.ndarray
        held_labels: Any = field(init=False)
    else:
        labels: np.ndarray = LabelsField()
    indptr: np.ndarray
    indices: np.ndarray
    weights: np.ndarray | None = None
    directed: bool = False
    notes: tuple[str, ...] = ()
    attributes: Mapping[str, np.ndarray] = field(default_factory=dict)
    reordered: bool = False
    aliases: np.ndarray | None = None
    papers: Papers | None = None
    edge_rows: EdgeRows | None = None

    def __post_init__(self) -> None:
        for array in (self.held_labels, self.indptr, self.indices, self.weights):
            if isinstance(array, np.ndarray):
                array.flags.writeable = False

    @classmethod
    def from_edges(
        cls,
        labels: np.ndarray,
        source: np.ndarray,
        target: np.ndarray,
        weights: np.ndarray | None = None,
        directed: bool = False,
    ) -> Network:
        """Internal: build from distinct edges between positions in `labels`, which is in order."""
        ways = [(source, target)] if directed else [(source, target), (target, source)]
        if len(ways) * len(source) >= 2**31:  # positions are held in 32 bits
            raise LimitError("A network cannot have 2³⁰ edges or more.")
        keys = np.empty(len(ways) * len(source), np.int64)
        for way, ends in enumerate(ways):
            pair_keys(*ends, out=keys[way * len(source) : (way + 1) * len(source)])
        order = None if weights is None else keys.argsort()
        keys.sort()
        indptr = keys.searchsorted(np.arange(len(labels) + 1) << 32).astype(np.uint32)
        indices = keys.astype(np.uint32)
        del keys  # the weights need as much room again
        if weights is not None and order is not None:
            weights = np.asarray(weights, float).take(order, mode="wrap")
        return cls(labels, indptr, indices, weights, directed)

    def arrays(self) -> dict[str, np.ndarray]:
        """Internal: return the whole network as arrays that NumPy can save without pickle."""
        held = self.held_labels
        parts: dict[str, Any] = {
            "numerals" if isinstance(held, Numerals) else "labels": self.printable_labels,
            "about": [self.directed, self.reordered, self.notes],
            "names": [list(self.attributes), list(self.edge_attributes)],
        }
        parts |= {name: getattr(self, name) for name in ("indptr", "indices", "weights", "aliases")}
        for kind, columns in {"node": self.attributes, "edge": self.edge_attributes}.items():
            parts |= {f"{kind}_{at}": values for at, values in enumerate(columns.values())}
        if self.papers is not None:
            parts |= {f"papers_{name}": np.asarray(v) for name, v in vars(self.papers).items()}
        return {name: packed(values) for name, values in parts.items() if values is not None}

    @classmethod
    def restored(cls, arrays: Mapping[str, np.ndarray]) -> Network:
        """Internal: undo `arrays`."""
        parts = {name: unpacked(array) for name, array in arrays.items()}
        labels: Any = Numerals(parts["numerals"]) if "numerals" in parts else parts["labels"]
        directed, reordered, notes = parts["about"]
        of_nodes, of_edges = (
            {name: parts[f"{kind}_{at}"] for at, name in enumerate(names)}
            for kind, names in zip(("node", "edge"), parts["names"], strict=True)
        )
        edges = parts["indptr"], parts["indices"], parts.get("weights")
        net = cls(labels, *edges, directed, notes, of_nodes, reordered, parts.get("aliases"))
        if of_edges:
            rows = EdgeRows(np.arange(net.n_nodes), net.sources, net.indices, of_edges)
            net = net.changed(edge_rows=rows)
        if "papers_indptr" in parts:
            values: list[Any] = [parts[f"papers_{each.name}"][()] for each in fields(Papers)]
            net = net.changed(papers=Papers(*values))
        return net

    def changed(self, **fields: Any) -> Network:
        """Internal: return a copy with other fields. Unlike `replace`, it spells no Numerals."""
        return replace(self, **{"labels": self.held_labels, **fields})

    def __repr__(self) -> str:
        return f"<Network: {self}>"

    def __str__(self) -> str:
        weighted = "weighted" if self.weighted else "unweighted"
        link = f"{weighted} {'arc' if self.directed else 'edge'}"
        return f"{counted(self.n_nodes, 'node')}, {counted(self.n_edges, link)}"

    @property
    def n_nodes(self) -> int:
        """The number of nodes."""
        return len(self.held_labels)

    @property
    def n_edges(self) -> int:
        """The number of edges, or of arcs if directed."""
        return len(self.indices) // (1 if self.directed else 2)

    @property
    def weighted(self) -> bool:
        """Whether the edges have weights."""
        return self.weights is not None

    @property
    def total_weight(self) -> float:
        """The sum of the edges' weights. An unweighted edge counts 1."""
        if self.weights is None:
            return self.n_edges
        return float(self.weights.sum()) / (1 if self.directed else 2)

    @property
    def degrees(self) -> np.ndarray:
        """Each node's number of neighbours, or of successors if directed."""
        return np.diff(self.indptr).astype(np.int64)

    @property
    def sources(self) -> np.ndarray:
        """The node whose row each entry of `indices` stands in."""
        return np.repeat(np.arange(self.n_nodes, dtype=np.uint32), self.degrees)

    @cached_property
    def edge_attributes(self) -> dict[str, np.ndarray]:
        """What the input said about its edges, but for the weights. Each runs beside `indices`.

        If the rows of one edge differ, its value lists them all, with | between them.
        """
        if self.edge_rows is None:
            return {}
        return self.edge_rows.beside(pair_keys(self.sources, self.indices), self.directed)

    @cached_property
    def positions(self) -> dict[Hashable, int]:
        """Each label's place in `labels`."""
        return {label: position for position, label in enumerate(self.labels.tolist())}

    def position(self, label: Hashable) -> int:
        """Return a node's place in `labels`.

        Parameters
        ----------
        label : label
            One that the network lacks raises an `InputError`, which names the nearest.

        Returns
        -------
        int

        Examples
        --------
        >>> import egozones as ez
        >>> ez.as_network([("b", "a"), ("b", "c")]).position("c")
        2
        """
        if label in self.positions:
            return self.positions[label]
        names = {str(known).casefold(): known for known in self.positions}
        wanted = str(label).casefold()
        holding = sorted((name for name in names if wanted in name), key=len)
        nearest = holding[:3] or get_close_matches(wanted, names, cutoff=0.5)
        hint = " Nearest: " + ", ".join(repr(names[name]) for name in nearest) + "."
        raise UnknownNodeError(f"The network has no node {label!r}.{hint if nearest else ''}")

    @property
    def printable_labels(self) -> np.ndarray:
        """Internal: an array that prints as the labels do, and costs nothing to make."""
        held = self.held_labels
        return held.numbers if isinstance(held, Numerals) else self.labels

    def neighbours(self, position: int) -> np.ndarray:
        """Return a node's neighbours, or its successors if the network is directed.

        Parameters
        ----------
        position : int
            The node's place in `labels`.

        Returns
        -------
        array of int
            Their positions, ascending.

        Examples
        --------
        >>> import egozones as ez
        >>> net = ez.as_network([("a", "b"), ("b", "c")])
        >>> net.labels[net.neighbours(net.position("b"))].tolist()
        ['a', 'c']
        """
        return self.indices[self.indptr[position] : self.indptr[position + 1]]

    def edges(self) -> tuple[np.ndarray, np.ndarray, np.ndarray | None]:
        """Return each edge once, in the order of its ends.

        Returns
        -------
        source, target : array of int
            The positions of the ends.
        weights : array of float, or None

        Examples
        --------
        >>> import egozones as ez
        >>> source, target, weights = ez.as_network([("c", "b", 2.0), ("a", "b", 0.5)]).edges()
        >>> source.tolist(), target.tolist(), weights.tolist()
        ([0, 1], [1, 2], [0.5, 2.0])
        """
        source = self.sources
        once = slice(None) if self.directed else source < self.indices
        weights = None if self.weights is None else self.weights[once]
        return source[once], self.indices[once], weights

    def adjacency(self) -> scipy.sparse.csr_array:
        """Return a copy of the adjacency matrix.

        Returns
        -------
        scipy.sparse.csr_array
            It holds the weights, or ones. Rows and columns follow `labels`.

        Examples
        --------
        >>> import egozones as ez
        >>> ez.as_network([("a", "b")]).adjacency().toarray().tolist()
        [[0, 1], [1, 0]]
        """
        data = np.ones(len(self.indices), np.int8) if self.weights is None else self.weights
        arrays = data, self.indices.view(np.int32), self.indptr.view(np.int32)
        return scipy.sparse.csr_array(arrays, shape=(self.n_nodes, self.n_nodes), copy=True)

    def reversed(self) -> Network:
        """Internal: return the bare arcs, each turned round."""
        if not self.directed:
            return self
        return Network.from_edges(self.held_labels, self.indices, self.sources, self.weights, True)

    def merged(self) -> Network:
        """Return the network without directions.

        Returns
        -------
        Network
            Opposite arcs are one edge, with the sum of their weights.

        Examples
        --------
        >>> import egozones as ez
        >>> ez.as_network([("a", "b", 1), ("b", "a", 2)], directed="keep").merged().weights.tolist()
        [3.0, 3.0]
        """
        return self._merged if self.directed else self

    @cached_property
    def _merged(self) -> Network:
        source, target, weights = self.edges()
        keys = pair_keys(np.minimum(source, target), np.maximum(source, target))
        keys, pair = np.unique(keys, return_inverse=True)
        sums = None if weights is None else np.bincount(pair, weights, len(keys))
        net = Network.from_edges(self.held_labels, *key_ends(keys), sums)
        return self.changed(
            indptr=net.indptr, indices=net.indices, weights=net.weights, directed=False
        )

    def unweighted(self) -> Network:
        """Return the same edges without their weights.

        Returns
        -------
        Network

        Examples
        --------
        >>> import egozones as ez
        >>> ez.as_network([("a", "b", 2.5), ("b", "c", 1.0)]).unweighted()
        <Network: 3 nodes, 2 unweighted edges>
        """
        return self.changed(weights=None)

    def with_text_labels(self) -> Network:
        """Internal: return the network with its labels as a file would spell them."""
        return self.changed(labels=np.fromiter(map(str, self.labels), object, self.n_nodes))

    def with_notes(self, *notes: str) -> Network:
        """Internal: return the network with further `notes`."""
        return self.changed(notes=(*self.notes, *notes))

    def keep_entries(self, keep: np.ndarray) -> Network:
        """Internal: return all the nodes, with the entries of `indices` that a mask keeps.

        The result has no `papers`, as they would imply other edges.
        """
        return self.changed(
            indptr=offsets(keep, np.uint32)[self.indptr],
            indices=self.indices[keep],
            weights=None if self.weights is None else self.weights[keep],
            papers=None,
        )

    def projected(self, papers: Papers) -> Network:
        """Internal: return the network that papers imply among these nodes.

        `net.projected(net.papers.take(mask))` counts some of a network's papers as all were.
        """
        indptr, indices, weights = papers.links(self.n_nodes)
        net = self.changed(indptr=indptr, indices=indices, weights=weights)
        if papers.min_weight > 0:
            net = net.keep_entries(weights >= least_weight(papers.min_weight))
        return net.changed(papers=papers, weights=net.weights if self.weighted else None)

    def subnetwork(self, keep: np.ndarray) -> Network:
        """Internal: return the network among the nodes that a mask keeps."""
        if keep.all():
            return self
        inner = self.keep_entries(np.repeat(keep, self.degrees) & keep[self.indices])
        return replace(
            inner,
            labels=self.held_labels[keep],
            indptr=inner.indptr[np.append(keep, True)],
            indices=offsets(keep, np.uint32)[inner.indices],
            attributes={name: values[keep] for name, values in self.attributes.items()},
            aliases=None if self.aliases is None else self.aliases[keep],
            papers=None if self.papers is None else self.papers.among(keep),
            edge_rows=self.edge_rows and self.edge_rows.among(keep),
        )

    def components(self) -> np.ndarray:
        """Number the connected components, ignoring direction.

        Returns
        -------
        array of int
            Each node's component.

        Examples
        --------
        >>> import egozones as ez
        >>> ez.as_network([("a", "b"), ("c", "d")]).components().tolist()
        [0, 0, 1, 1]
        """
        return self._components

    @cached_property
    def _components(self) -> np.ndarray:
        _, component = scipy.sparse.csgraph.connected_components(self.adjacency(), directed=False)
        component.flags.writeable = False
        return np.asarray(component)

    def largest_component(self) -> Network:
        """Return the largest connected component. Among equals, the first label's wins.

        Returns
        -------
        Network

        Examples
        --------
        >>> import egozones as ez
        >>> ez.as_network([("a", "b"), ("c", "d"), ("d", "e")]).largest_component().labels.tolist()
        ['c', 'd', 'e']
        """
        component = self.components()
        return self.subnetwork(component == np.bincount(component, minlength=1).argmax())

    def to_igraph(self) -> igraph.Graph:
        """Convert the network for igraph.

        Returns
        -------
        igraph.Graph
            Vertex i is `labels[i]`. It has the weights as `weight`, and no other attribute.

        Examples
        --------
        >>> import egozones as ez
        >>> ez.as_network([("a", "b"), ("b", "c")]).to_igraph().get_edgelist()
        [(0, 1), (1, 2)]
        """
        source, target, weights = self.edges()
        graph = igraph.Graph(self.n_nodes, directed=self.directed)
        graph.add_edges(zip(source.tolist(), target.tolist(), strict=True))
        if weights is not None:
            graph.es["weight"] = weights.tolist()
        return graph

    def to_networkx(self) -> nx.Graph:
        """Convert the network for NetworkX.

        Returns
        -------
        networkx.Graph or networkx.DiGraph
            Its nodes are the labels. It has the weights as `weight`; `export.network_graph` keeps
            the other attributes too.

        Examples
        --------
        >>> import egozones as ez
        >>> list(ez.as_network([("a", "b", 2.5)]).to_networkx().edges(data=True))
        [('a', 'b', {'weight': 2.5})]
        """
        graph: Any = nx.DiGraph() if self.directed else nx.Graph()
        graph.add_nodes_from(self.labels)
        source, target, weights = self.edges()
        ends = self.labels[source], self.labels[target]
        if weights is None:
            graph.add_edges_from(zip(*ends, strict=True))
        else:
            graph.add_weighted_edges_from(zip(*ends, weights.tolist(), strict=True))
        return graph
