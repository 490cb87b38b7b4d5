"""Ego-zones (Kudelka et al. 2019, Definitions 3 to 8)."""

from __future__ import annotations

from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from functools import cached_property, reduce
from time import perf_counter
from typing import Any, ClassVar, Self

import numpy as np

from egozones import limits
from egozones.core.cover import Cover
from egozones.core.deferred import pd
from egozones.core.incidence import occurrences
from egozones.core.network import Network, key_ends, numbered, offsets, pair_keys
from egozones.core.tally import Summary, extent, mean
from egozones.io.networks import as_network
from egozones.kernels import zones as kernels
from egozones.kernels.threads import joined, spans, spread
from egozones.methods.dependency import dependency_arcs, dependency_values

ROLES = ("ego", "inner", "liaison", "co-liaison")
PROMINENCY_TYPES = ("non-prominent", "weakly prominent", "strongly prominent")
STORED = "threshold _ptr _idx zone_index first_egos role_counts indices seconds".split()


def ego_zones(network: Any, threshold: float = 0.5) -> Zones:
    """Find the zone around every node, with its members' roles.

    A node x depends on its neighbour y if `dependencies` gives them at least the threshold. A
    node's inner zone is the node, called the ego, and all that depend on it, directly or through
    others. Its outer zone is the other nodes that those depend on. Egos with the same inner zone
    share one zone.

    Parameters
    ----------
    network : Network, or anything that `as_network` takes
    threshold : float, default 0.5
        The least dependency that counts, from 0 to 1. A lower one gives larger zones.

    Returns
    -------
    Zones

    Examples
    --------
    >>> import egozones as ez
    >>> zones = ez.ego_zones([("a", "b"), ("b", "c"), ("b", "d")])
    >>> sorted(zones.zone_of("b").inner), sorted(zones.zone_of("a").liaisons)
    (['a', 'b', 'c', 'd'], ['b'])

    References
    ----------
    M. Kudelka, E. Ochodkova, S. Zehnalova and J. Plesnik, "Ego-zones: non-symmetric dependencies
    reveal network groups with large and dense overlaps", Applied Network Science 4 (2019).
    """
    net = as_network(network)
    start = perf_counter()
    arcs = dependency_arcs(net, threshold)
    middle = perf_counter()
    zones = Zones(net, threshold, arcs)
    zones.seconds = np.diff([start, middle, perf_counter()])
    return zones


@dataclass(frozen=True)
class Zone:
    """One zone's members by their roles, as `Zones.zone_of` gives them.

    Attributes
    ----------
    index : int
        Its place among the zones.
    egos : frozenset
        The nodes whose zone it is.
    inner : frozenset
        The egos, and all that depend on them.
    liaisons, co_liaisons : frozenset
        The other nodes that those depend on. A co-liaison itself depends on one of these.

    Examples
    --------
    >>> import egozones as ez, networkx as nx
    >>> zone = ez.ego_zones(nx.les_miserables_graph()).zone_of("Cosette")
    >>> len(zone.inner), sorted(zone.outer)
    (10, ['Javert', 'Marius', 'MmeThenardier', 'Pontmercy', 'Valjean'])
    """

    index: int
    egos: frozenset[Hashable]
    inner: frozenset[Hashable]
    liaisons: frozenset[Hashable]
    co_liaisons: frozenset[Hashable]

    @property
    def outer(self) -> frozenset[Hashable]:
        """The liaisons and the co-liaisons."""
        return self.liaisons | self.co_liaisons

    @property
    def members(self) -> frozenset[Hashable]:
        """The inner and the outer nodes."""
        return self.inner | self.outer

    def __len__(self) -> int:
        return len(self.inner) + len(self.liaisons) + len(self.co_liaisons)


class Zones(Cover):
    """A Cover whose groups are zones, in the order of their first egos. `ego_zones` makes it.

    Attributes
    ----------
    threshold : float
    zone_index : array of int
        For each node, the zone whose ego it is.
    first_egos : array of int
        For each zone, the position of its first ego.
    role_counts : array of int
        For each zone, its numbers of egos, other inner nodes, liaisons and co-liaisons. Its members
        stand in that order.
    seconds : array of float
        The time that it took to find the dependencies, and then the zones.

    Examples
    --------
    >>> import egozones as ez, networkx as nx
    >>> zones = ez.ego_zones(nx.les_miserables_graph())
    >>> len(zones), int(zones.sizes.max()), round(zones.net_dep, 2)
    (58, 37, 0.74)
    """

    noun = "zone"
    categories: ClassVar = {"role": ROLES, "prominency_type": PROMINENCY_TYPES}
    seconds = np.zeros(2)

    def __init__(
        self,
        network: Network,
        threshold: float,
        arcs: np.ndarray,
        limit: limits.Limit = limits.MEMBERSHIPS,
    ) -> None:
        self.threshold = threshold
        self._ptr = np.zeros((2, network.n_nodes + 2), np.uint32)
        self._idx = np.empty((2, len(arcs)), np.uint32)
        spread(kernels.list_arcs, [(kernels.ON,), (kernels.OF,)], arcs, self._ptr, self._idx)
        self.zone_index, self.first_egos = kernels.condense(self._ptr, self._idx)
        self.role_counts = np.empty((len(self.first_egos), len(ROLES)), np.uint32)
        self.network, self.indices = network, self._grow(len(arcs), limit)

    def arrays(self) -> dict[str, np.ndarray]:
        return {name: np.asarray(getattr(self, name)) for name in STORED}

    @classmethod
    def restored(cls, network: Network, arrays: Mapping[str, np.ndarray]) -> Self:
        zones = cls.__new__(cls)
        vars(zones).update(arrays, network=network, threshold=float(arrays["threshold"]))
        return zones

    def _grow(self, n_arcs: int, limit: limits.Limit) -> np.ndarray:
        """List all members. Spans that outgrow a first guess run again, at their counted size."""
        count = len(self.first_egos)
        cuts = spans(count, count + n_arcs)
        room = 8 * (count + n_arcs) // len(cuts)
        spent = np.zeros(len(cuts), np.int64)
        shared = self._ptr, self._idx, self.zone_index, self.first_egos, self.role_counts, spent
        parts = [(i, first, last, room) for i, (first, last) in enumerate(cuts)]
        pieces = spread(kernels.grow, parts, *shared, limit.value)
        sizes = spent.tolist()
        limit.check(sum(sizes))
        if max(sizes) > room:
            parts = [(i, *cuts[i], size) for i, size in enumerate(sizes) if size > room]
            again = spread(kernels.grow, parts, *shared, limit.value)
            for (i, *_), piece in zip(parts, again, strict=True):
                pieces[i] = piece
        return joined(pieces)

    @cached_property
    def indptr(self) -> np.ndarray:  # type: ignore[override]
        """Where each zone's members start in `indices`."""
        return offsets(reduce(np.add, self.role_counts.T))

    def __len__(self) -> int:
        return len(self.first_egos)

    def members_by_role(self, index: int) -> list[np.ndarray]:
        """Internal: return the positions of a zone's members in each of `ROLES`."""
        return np.split(self.members(index), self.role_counts[index, :-1].cumsum())

    def zone(self, index: int) -> Zone:
        """Return a zone with its members' roles.

        Parameters
        ----------
        index : int

        Returns
        -------
        Zone

        Examples
        --------
        >>> import egozones as ez
        >>> sorted(ez.ego_zones([("a", "b"), ("b", "c"), ("b", "d")]).zone(0).egos)
        ['a']
        """
        index = range(len(self))[index]
        by_role = (self.network.labels[members] for members in self.members_by_role(index))
        egos, others, liaisons, co_liaisons = map(frozenset, by_role)
        return Zone(index, egos, egos | others, liaisons, co_liaisons)

    def zone_of(self, label: Hashable) -> Zone:
        """Return a node's own zone. `groups_of` gives all the zones that it is in.

        Parameters
        ----------
        label : label

        Returns
        -------
        Zone

        Examples
        --------
        >>> import egozones as ez
        >>> sorted(ez.ego_zones([("a", "b"), ("b", "c"), ("b", "d")]).zone_of("a").members)
        ['a', 'b']
        """
        return self.zone(int(self.zone_index[self.network.position(label)]))

    @property
    def roles(self) -> np.ndarray:
        """The role of each entry of `indices`: 0 ego, 1 inner, 2 liaison, 3 co-liaison."""
        # A running sum that rises by 1 where a role ends, and falls back where the zone does.
        steps, ends = np.zeros(len(self.indices) + 1, np.int8), self.indptr[:-1].copy()
        for counts, step in zip(self.role_counts.T, (1, 1, 1, -3), strict=True):
            ends += counts
            steps[ends] += step
        return steps[:-1].cumsum(dtype=np.int8)

    @property
    def role_memberships(self) -> dict[str, np.ndarray]:
        """Each node's number of zones: in any role, as a liaison, and as a co-liaison."""
        return self._role_columns(np.int64)

    def _role_columns(self, dtype: type = np.uint32) -> dict[str, np.ndarray]:
        roles, n = self.roles, self.network.n_nodes
        return {
            "membership": self.memberships,
            "liaisonship": occurrences(self.indices[roles == 2], n, dtype),
            "co_liaisonship": occurrences(self.indices[roles == 3], n, dtype),
        }

    def dependency_network(self, values: bool = False) -> Network:
        """Return the network of who depends on whom.

        Parameters
        ----------
        values : bool, default False
            Give each arc its dependency as its weight.

        Returns
        -------
        Network
            It has an arc from each node to each that it depends on.

        Examples
        --------
        >>> import egozones as ez
        >>> zones = ez.ego_zones([("a", "b"), ("b", "c"), ("b", "d")])
        >>> list(zones.dependency_network().to_networkx().edges)
        [('a', 'b'), ('c', 'b'), ('d', 'b')]
        """
        net, on_ptr, on_idx = self.network, self._ptr[kernels.ON, :-1], self._idx[kernels.ON]
        source = np.repeat(np.arange(net.n_nodes), np.diff(on_ptr))
        entries = (
            pair_keys(net.sources, net.indices).searchsorted(pair_keys(source, on_idx))
            if values
            else None
        )
        weights = None if entries is None else dependency_values(net)[entries]
        return Network.from_edges(net.held_labels, source, on_idx, weights, directed=True)

    def zone_network(self) -> Network:
        """Return the network of how the zones lie within each other.

        Returns
        -------
        Network
            Its labels are the zones' indices. An arc leads from each zone to each closest larger
            zone that contains it, and weighs the size of the smaller.

        Examples
        --------
        >>> import egozones as ez
        >>> zones = ez.ego_zones([("a", "b"), ("b", "c"), ("b", "d")])
        >>> list(zones.zone_network().to_networkx().edges)
        [(0, 1), (2, 1), (3, 1)]
        """
        arcs = self.nesting().to_numpy().T
        return Network.from_edges(numbered(len(self)), arcs[0], arcs[1], arcs[2], directed=True)

    @property
    def dependency_types(self) -> dict[str, np.ndarray]:
        """Each node's number of neighbours of each type (Definition 3)."""
        return {name: counts.astype(np.int64) for name, counts in self._types().items()}

    def _types(self) -> dict[str, np.ndarray]:
        """Return `dependency_types` in half the memory."""
        ow_dep, ow_indep = self._dependency_counts()
        ow_dep -= self._mutual
        types = {"ow_dep": ow_dep, "ow_indep": ow_indep, "tw_dep": self._mutual}
        neither = np.diff(self.network.merged().indptr)
        for counts in types.values():
            neither -= counts
        return types | {"tw_indep": neither}

    @cached_property
    def _mutual(self) -> np.ndarray:
        nodes = np.arange(self.network.n_nodes, dtype=np.uint32)
        source, target = nodes.repeat(np.diff(self._ptr[kernels.ON, :-1])), self._idx[kernels.ON]
        pairs = np.sort(pair_keys(np.minimum(source, target), np.maximum(source, target)))
        return occurrences(np.append(*key_ends(pairs[1:][np.diff(pairs) == 0])), len(nodes))

    @property
    def prominency(self) -> np.ndarray:
        """Each node's prominency (Definition 5): 1 if strongly prominent, 0 if not prominent."""
        depends_on, ow_indep = self._dependency_counts()
        return 2 * ow_indep / np.maximum(2 * ow_indep + depends_on, 1)

    @property
    def prominency_types(self) -> np.ndarray:
        """For each node: 0 if it is not prominent, 1 if weakly, and 2 if strongly."""
        depends_on, ow_indep = self._dependency_counts()
        return (ow_indep > 0) * ((depends_on == 0) + np.int8(1))

    def _dependency_counts(self) -> tuple[np.ndarray, np.ndarray]:
        """Count the nodes that each depends on, and those that depend on it one way only."""
        depends_on, dependants = np.diff(self._ptr[:, :-1])
        dependants -= self._mutual
        return depends_on, dependants

    @property
    def net_dep(self) -> float:
        """The share of linked pairs with a dependency (Definition 8); 0 without any."""
        ends = 2 * self.network.merged().n_edges
        return (ends - int(self._types()["tw_indep"].sum())) / max(ends, 1)

    @cached_property
    def alternative(self) -> np.ndarray:
        """Whether another zone has each zone's members, in other roles."""
        first = self.first_equal
        return np.asarray((occurrences(first, len(self)) > 1)[first])

    def summary(self) -> Summary:
        kinds, sizes = self.prominency_types, self.sizes.astype(np.uint32)
        egos, others, liaisons, co_liaisons = self.role_counts.T
        summary = {
            "threshold": float(self.threshold),
            "zones": len(self),
            **extent("zone", sizes),
            **extent("inner", egos + others),
            **extent("outer", liaisons + co_liaisons),
            "trivial_zones": int((sizes == 1).sum()),
            "dyads": int((sizes == 2).sum()),
            "triads": int((sizes == 3).sum()),
            "multi_ego_zones": int((egos > 1).sum()),
            "alternative_zones": int(self.alternative.sum()),
            "mean_embeddedness": mean(self.embeddedness),
            "net_dep": self.net_dep,
            "strongly_prominent_percent": 100 * mean(kinds == 2),
            "weakly_prominent_percent": 100 * mean(kinds == 1),
        }
        for counted in self._types, self._role_columns:
            for name, values in counted().items():
                summary |= extent(name, values)
        return summary

    def zone_table(self) -> pd.DataFrame:
        """Return a table of the zones. It is their `group_table`.

        Returns
        -------
        DataFrame
            A row for each `zone`, with its first `ego`, its `size`, `embeddedness` and `density`,
            the numbers of members in each role, and whether it is `alternative`.

        Examples
        --------
        >>> import egozones as ez, networkx as nx
        >>> ez.ego_zones(nx.les_miserables_graph()).zone_table().nlargest(2, "size").ego.tolist()
        ['Valjean', 'Marius']
        """
        return self.group_table()

    def _group_columns(self) -> dict[str, Any]:
        egos, others, liaisons, co_liaisons = self.role_counts.T
        return {
            self.noun: None,  # which keeps its place before the ego
            "ego": self.first_egos,
            **super()._group_columns(),
            "egos": egos,
            "inner": egos + others,
            "outer": liaisons + co_liaisons,
            "liaisons": liaisons,
            "co_liaisons": co_liaisons,
            "alternative": self.alternative,
        }

    def _node_columns(self) -> dict[str, Any]:
        counts, kinds, prominency = self._role_columns(), self.prominency_types, self.prominency
        return {
            **super()._node_columns(),
            **counts,
            "zone": self.zone_index,
            **self._types(),
            "prominency": prominency,
            "prominency_type": kinds,
        }

    def _membership_columns(self) -> dict[str, Any]:
        return {"role": self.roles}
