"""A level of the communities, with the evidence for each membership."""

from __future__ import annotations

from collections.abc import Hashable, Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from typing import Any, NamedTuple, Self

import numpy as np

from egozones.core.cover import Cover, Group
from egozones.core.levels import Hierarchy
from egozones.core.network import Network
from egozones.core.scores import shared_groups
from egozones.errors import LimitError
from egozones.kernels.communities.groups import Members
from egozones.methods.communities.evidence import graph_of
from egozones.methods.communities.graph import LEAST_SIZE, row_sums
from egozones.methods.communities.score import xlogy
from egozones.methods.zones import Zones, ego_zones

DENSE = 0.9  # the share of its pairs that are linked in a zone that is nearly a clique


class _Evidence(NamedTuple):
    """What speaks for each membership."""

    share: np.ndarray  # of the node's weight that goes to the group
    free: np.ndarray  # the node's weight, less what goes only to its other groups
    free_share: np.ndarray
    chance_share: np.ndarray  # if edges were drawn at random, given the degrees


class Communities(Hierarchy):
    """One level of a hierarchy of overlapping communities. `overlapping_communities` makes it.

    It is a Cover, whose groups stand strongest first.

    Attributes
    ----------
    level : int
        Its place among the `levels`, from 0 for the finest.
    levels : list of Communities
        Every level, finest first.
    parents : array of int
        For each group, the group of the next level that holds most of it, or −1.
    strengths : array of float
        The nats by which each group shortens a description of the network.
    notes : tuple of str
        If there is no group, why not.

    Examples
    --------
    >>> import egozones as ez
    >>> net, truth = ez.generate.nested(1200, size=30, children=10)
    >>> finest, coarsest = ez.overlapping_communities(net).levels
    >>> len(finest), len(coarsest), int(finest.parents.max())
    (40, 4, 3)
    """

    strengths: np.ndarray

    @classmethod
    def ranked(cls, found: Sequence[tuple[Cover, np.ndarray]]) -> list[Self]:
        """Internal: return the levels of these covers and strengths, without repeated groups."""
        covers, kept = [], []
        for groups, strengths in found:
            order = np.lexsort((groups.indices[groups.indptr[:-1]], -strengths))
            ranks = order.argsort()[groups.owners]
            cover = Cover.from_pairs(groups.network, ranks, groups.indices, len(groups))
            new = cover.first_equal == np.arange(len(cover))
            covers.append(cover.select(new))
            kept.append(strengths[order][new])
        levels = cls.of(covers)
        for level, strengths in zip(levels, kept, strict=True):
            level.strengths = strengths
        return levels

    def arrays(self) -> dict[str, np.ndarray]:
        return {"level": np.array([self.level, len(self.levels)])} | {
            f"{name}_{each.level}": getattr(each, name)
            for each in self.levels
            for name in ("indptr", "indices", "strengths")
        }

    @classmethod
    def restored(cls, network: Network, arrays: Mapping[str, np.ndarray]) -> Self:
        place, count = arrays["level"].tolist()
        covers = (
            Cover(network, arrays[f"indptr_{i}"], arrays[f"indices_{i}"]) for i in range(count)
        )
        return cls.ranked([(c, arrays[f"strengths_{i}"]) for i, c in enumerate(covers)])[place]

    @cached_property
    def _evidence(self) -> _Evidence:
        if not len(self):
            return _Evidence(*np.zeros((4, 0)))
        net = self.network.merged()
        graph = graph_of(net)
        inside = graph.within(Members(self.indptr, self.indices, np.zeros(0))).rows.volumes
        apart = shared_groups(self, net.sources, net.indices) == 0
        free = inside + row_sums(net.indptr, graph.rows.weights * apart)[self.indices]
        volumes = graph.rows.volumes[self.indices]
        others = np.bincount(self.owners, volumes)[self.owners] - volumes
        chance = others / (graph.volumes.sum() - volumes)
        return _Evidence(inside / volumes, free, inside / free, chance)

    @property
    def shares(self) -> np.ndarray:
        """The share of each member's weight that goes to the group, beside `indices`."""
        return self._evidence.share

    @property
    def membership_strengths(self) -> np.ndarray:
        """How far each member's ties to the group are above chance, in nats, beside `indices`.

        Edges that only the member's other groups account for are set aside.
        """
        _, free, seen, chance = self._evidence
        seen = np.maximum(seen, chance)
        outside = xlogy(1 - seen, (1 - seen) / (1 - chance).clip(min=1e-12))
        return free * (xlogy(seen, seen / chance) + outside).clip(min=0)

    def grown_from(self, group: int) -> dict[Hashable, Group]:
        """Return the ego-zones at the core of a group.

        Parameters
        ----------
        group : int
            The group's index.

        Returns
        -------
        dict
            Under an ego's label, each zone that is nearly a clique and lies within the group,
            unless it meets a larger such zone.

        Examples
        --------
        >>> import egozones as ez, networkx as nx
        >>> found = ez.overlapping_communities(nx.ring_of_cliques(8, 5))
        >>> list(found.grown_from(0).values()) == [found[0]]
        True
        """
        zones, members, cores = self._zones, self[group], {}
        if zones is None:
            return {}
        egos = np.unique(zones.zone_index[self.members(group)])
        egos = egos[(zones.sizes[egos] >= LEAST_SIZE) & (zones.density[egos] > DENSE)]
        for zone in egos[np.argsort(-zones.sizes[egos], kind="stable")].tolist():
            if zones[zone] <= members:
                members -= zones[zone]
                cores[self.network.labels[zones.first_egos[zone]]] = zones[zone]
        return cores

    @cached_property
    def _zones(self) -> Zones | None:
        with suppress(LimitError):
            return ego_zones(self.network.merged())
        return None

    def explain(self, node: Hashable) -> list[dict[str, Any]]:
        """Say why a node is in each of its groups at this level.

        Parameters
        ----------
        node : label

        Returns
        -------
        list of dict
            An entry for each group, strongest membership first. It has the `community`'s index,
            `level`, `parent`, `strength` and `members`; the node's `neighbours` in it; and the
            `share` of its weight that goes to them. `free_share` is that share once the edges to
            its other groups are set aside, and `membership_strength` compares it with the
            `chance_share`. Last come the `zones` at the group's core, and whether it is a
            `whole_component`.

        Examples
        --------
        >>> import egozones as ez, networkx as nx
        >>> found = ez.overlapping_communities(nx.windmill_graph(2, 5))
        >>> [(why["neighbours"], why["share"]) for why in found.explain(0)]
        [([1, 2, 3, 4], 0.5), ([5, 6, 7, 8], 0.5)]
        """
        net = self.network.merged()
        at = net.position(node)
        entries = np.flatnonzero(self.indices == at)
        strengths, rows = self.membership_strengths[entries], []
        for entry, group, strength in zip(entries, self.groups_of(node), strengths, strict=True):
            members = self.members(group)
            near = np.intersect1d(members, net.neighbours(at), assume_unique=True)
            cores = [
                {"ego": ego, "members": sorted(zone, key=net.position)}
                for ego, zone in self.grown_from(group).items()
            ]
            row = {
                "community": group,
                "level": self.level,
                "parent": int(self._parents[group]),
                "strength": float(self.strengths[group]),
                "members": list(net.labels[members]),
                "neighbours": list(net.labels[near]),
                "share": float(self.shares[entry]),
                "free_share": float(self._evidence.free_share[entry]),
                "chance_share": float(self._evidence.chance_share[entry]),
                "membership_strength": float(strength),
                "zones": cores,
                "whole_component": bool(self.embeddedness[group] == 1),
            }
            rows.append(row)
        return [rows[place] for place in np.argsort(-strengths, kind="stable")]

    def _group_columns(self) -> dict[str, Any]:
        columns = super()._group_columns()
        tree = {name: columns.pop(name) for name in ("level", "parent")}
        return {**columns, "strength": self.strengths, **tree}

    def _membership_columns(self) -> dict[str, Any]:
        return {"strength": self.membership_strengths, "share": self.shares}
