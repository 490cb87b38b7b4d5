"""Communities in order of strength, with the evidence for each membership."""

from __future__ import annotations

from collections.abc import Hashable, Mapping
from functools import cached_property
from typing import Any, NamedTuple, Self

import numpy as np

from egozones.core.cover import Cover, Group
from egozones.core.network import Network
from egozones.kernels.communities.strengths import weights_inside
from egozones.methods.communities.model import GRID, graph_of


class Seeds(NamedTuple):
    """The zones that a search started from, an ego of each, and the group that each became."""

    zones: Cover
    egos: np.ndarray
    descent: np.ndarray  # −1 for none


class _Evidence(NamedTuple):
    """What speaks for each membership."""

    share: np.ndarray  # of the node's weight that goes to the group
    free: np.ndarray  # the node's weight, less what goes only to its other groups
    free_share: np.ndarray
    chance_share: np.ndarray  # if edges were drawn at random, given the degrees


class Communities(Cover):
    """A cover whose groups stand strongest first.

    `strengths[g]` is the number of nats by which group g, on its own, shortens a description of
    the network. It is below 0 for a group that pays only as a part of the whole cover.
    """

    def __init__(
        self,
        network: Network,
        groups: Cover,
        strengths: np.ndarray,
        seeds: Seeds,
    ) -> None:
        order = np.lexsort((groups.indices[groups.indptr[:-1]], -strengths))
        ranks = order.argsort()
        ranked = Cover.from_pairs(network, ranks[groups.owners], groups.indices, len(groups))
        super().__init__(network, ranked.indptr, ranked.indices)
        self.strengths = strengths[order]
        self._seeds = seeds._replace(descent=np.append(ranks, -1)[seeds.descent])

    def arrays(self) -> dict[str, np.ndarray]:
        return super().arrays() | {"strengths": self.strengths}

    @classmethod
    def restored(cls, network: Network, arrays: Mapping[str, np.ndarray]) -> Self:
        groups, none = Cover.restored(network, arrays), np.zeros(0, np.int32)
        seeds = Seeds(groups.select(np.zeros(len(groups), bool)), none, none)
        return cls(network, groups, arrays["strengths"], seeds)

    @cached_property
    def _evidence(self) -> _Evidence:
        if not len(self):
            return _Evidence(*np.zeros((4, 0)))
        graph = graph_of(self.network.merged())
        degrees = graph.degrees[self.indices]
        others = np.bincount(self.owners, degrees)[self.owners] - degrees
        inside, loose = weights_inside(graph, self.indptr, self.indices)
        free = (inside + loose[self.indices]).clip(min=1 / GRID)
        chance = others / (graph.degrees.sum() - degrees)
        return _Evidence(inside / degrees, free, inside / free, chance)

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
        return free * (_surprise(seen, chance) + _surprise(1 - seen, 1 - chance)).clip(min=0)

    def grown_from(self, group: int) -> dict[Hashable, Group]:
        """Return the zones that grew into a group, each under an ego's label.

        There are none if it grew from triangles alone, or is listed as a whole component.
        """
        group, (zones, egos, descent) = range(len(self))[group], self._seeds
        own = {
            self.network.labels[egos[i]]: zones[i]
            for i in np.flatnonzero(descent == group).tolist()
        }
        members = self[group]
        return {ego: zone for ego, zone in own.items() if zone & members}

    def explain(self, node: Hashable) -> list[dict[str, Any]]:
        """Say why a node is in each of its groups, strongest membership first.

        An entry has the `community`'s index, `strength` and `members`; the node's `neighbours` in
        it; and the `share` of its weight that goes to them. `free_share` is that share once the
        edges to its other groups are set aside, and `membership_strength` compares it with the
        `chance_share`. Last come the `zones` that the group grew from, and whether it is a
        `whole_component`.
        """
        net = self.network.merged()
        at = net.position(node)
        entries = np.flatnonzero(self.indices == at)
        strengths, rows = self.membership_strengths[entries], []
        for entry, group, strength in zip(entries, self.groups_of(node), strengths, strict=True):
            members = self.members(group)
            near = np.intersect1d(members, net.neighbours(at), assume_unique=True)
            zones = [
                {"ego": ego, "members": sorted(zone, key=net.position)}
                for ego, zone in self.grown_from(group).items()
            ]
            row = {
                "community": group,
                "strength": float(self.strengths[group]),
                "members": list(net.labels[members]),
                "neighbours": list(net.labels[near]),
                "share": float(self.shares[entry]),
                "free_share": float(self._evidence.free_share[entry]),
                "chance_share": float(self._evidence.chance_share[entry]),
                "membership_strength": float(strength),
                "zones": zones,
                "whole_component": bool(self.embeddedness[group] == 1),
            }
            rows.append(row)
        return [rows[place] for place in np.argsort(-strengths, kind="stable")]

    def _group_columns(self) -> dict[str, Any]:
        return {**super()._group_columns(), "strength": self.strengths}

    def _membership_columns(self) -> dict[str, Any]:
        return {"strength": self.membership_strengths, "share": self.shares}


def _surprise(seen: np.ndarray, expected: np.ndarray) -> np.ndarray:
    return seen * np.log(np.divide(seen, expected, out=np.ones(len(seen)), where=seen > 0))
