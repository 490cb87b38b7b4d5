"""The groups of a network at several times, as tidy tables."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from functools import reduce
from typing import Any

import numpy as np

from egozones.analysis.tracking.events import EVENTS, identities, step_events
from egozones.analysis.tracking.links import KINDS, Links
from egozones.core.cover import Cover
from egozones.core.deferred import pd
from egozones.core.tally import Summary
from egozones.core.wording import counted
from egozones.errors import InputError
from egozones.methods.zones import ROLES, Zones

NONE = np.empty(0, np.int64)


class History:
    """Groups that keep their identities through time. Make one with `track`.

    `covers[time]` has the groups found at a time, and `identities[time]` the number of each, which
    it keeps for life. That number is `group` in every table.
    """

    def __init__(
        self,
        times: list[Hashable],
        covers: list[Cover],
        links: list[Links],
        min_change: float,
        notes: Sequence[str] = (),
    ) -> None:
        self.times, self.notes = times, tuple(notes)
        self._covers, self._links, self._min_change = covers, links, min_change
        self._numbers = identities(covers, links)
        self.covers = dict(zip(times, covers, strict=True))
        self.identities = dict(zip(times, self._numbers, strict=True))
        self.n_groups = int(max(numbers.max(initial=-1) for numbers in self._numbers)) + 1
        self.follows_egos = all(isinstance(cover, Zones) for cover in covers)

    def __repr__(self) -> str:
        return f"<History: {self}>"

    def __str__(self) -> str:
        return f"{counted(self.n_groups, 'group')} in {counted(len(self.times), 'snapshot')}"

    def events(self) -> pd.DataFrame:
        """Return a row for each `event` since the snapshot before `time`. The first has none.

        The events are birth, death, merge, split, grow, shrink and stay. In a merge or a split,
        `group` is the one that goes on, and `flows` names the others. `jaccard` compares the group
        with what it was.
        """
        sizes, numbers = [cover.sizes for cover in self._covers], self._numbers
        steps = {
            at + 1: step_events(
                (sizes[at], sizes[at + 1]), (numbers[at], numbers[at + 1]), links, self._min_change
            )
            for at, links in enumerate(self._links)
        }
        table = self._stacked(steps, ["event", "group", "size", "previous_size", "jaccard"])
        table["event"] = pd.Categorical.from_codes(table["event"], EVENTS)
        return table

    def flows(self) -> pd.DataFrame:
        """Return a row from each group, `source`, to each that it leads to at `time`, `target`.

        `kind` is continue, merge or split, and `shared` is the number of nodes that went along.
        """
        steps = {
            at + 1: {
                "kind": links.kind,
                "source": self._numbers[at][links.pairs.old],
                "target": self._numbers[at + 1][links.pairs.new],
                "shared": links.pairs.shared,
                "jaccard": links.pairs.jaccard,
            }
            for at, links in enumerate(self._links)
        }
        table = self._stacked(steps, ["kind", "source", "target", "shared", "jaccard"])
        table["kind"] = pd.Categorical.from_codes(table["kind"], KINDS)
        return table

    def sizes(self) -> pd.DataFrame:
        """Return a row for each group at each time: its `size`, its `age` and its `lead` node.

        A new group's age is 1. The lead is a zone's first ego, or the member of highest degree.
        """
        ages, rows = np.zeros(self.n_groups, np.int64), {}
        for at, (cover, numbers) in enumerate(zip(self._covers, self._numbers, strict=True)):
            ages[numbers] += 1
            rows[at] = {"group": numbers, "size": cover.sizes, "age": ages[numbers]}
            rows[at]["lead"] = cover.network.labels[_leads(cover)]
        return self._stacked(rows, ["group", "size", "age", "lead"])

    def groups(self) -> pd.DataFrame:
        """Return a row for each group's life, from `first` to `last`. `age` counts its snapshots.

        `stationarity` is the mean Jaccard index of its consecutive states (Palla, Barabási and
        Vicsek 2007). `split_from` and `merged_into` name other groups, and `lead` is its lead node
        when it was largest.
        """
        sizes, flows = self.sizes(), self.flows()
        lives = sizes.groupby("group").agg(
            first=("time", "first"),
            last=("time", "last"),
            age=("age", "max"),
            mean_size=("size", "mean"),
            max_size=("size", "max"),
        )
        kept, merges, splits = (flows[flows["kind"] == kind] for kind in KINDS)
        largest = sizes.sort_values("size", ascending=False, kind="stable").drop_duplicates("group")
        lives.insert(0, "lead", largest.set_index("group")["lead"])
        lives["stationarity"] = kept.groupby("source")["jaccard"].mean()
        lives["split_from"] = (
            splits.set_index("target")["source"].astype("Int64").reindex(lives.index)
        )
        lives["merged_into"] = (
            merges.set_index("source")["target"].astype("Int64").reindex(lives.index)
        )
        return lives.reset_index()

    def memberships(self) -> pd.DataFrame:
        """Return a row for each member of each group at each time; in zones, with its `role`."""
        rows = {at: self._members(at, slice(None)) for at in range(len(self.times))}
        return self._stacked(rows, ["group", "node", *["role"] * self.follows_egos])

    def nodes(self) -> pd.DataFrame:
        """Return each snapshot's `node_table`. For zones, `zone` is the group of a node's own."""
        rows = {}
        for at, cover in enumerate(self._covers):
            rows[at] = table = cover.node_table()
            if isinstance(cover, Zones):
                table["zone"] = self._numbers[at][cover.zone_index]
        return self._stacked(
            rows, reduce(pd.Index.intersection, (t.columns for t in rows.values()))
        )

    def of_node(self, label: Hashable) -> pd.DataFrame:
        """Return a row for each group that a node is in at each time, with the group's `size`.

        For zones there are also the zone's `ego`, and the node's `role` and `prominency`.
        """
        rows = {}
        for at, position in self.positions_of(label).items():
            cover = self._covers[at]
            entries = np.flatnonzero(cover.indices == position)
            rows[at], groups = self._members(at, entries), cover.owners[entries]
            rows[at]["size"] = cover.sizes[groups]
            if isinstance(cover, Zones):
                rows[at]["ego"] = cover.network.labels[cover.first_egos[groups]]
                rows[at]["prominency"] = np.full(len(groups), cover.prominency[position])
        return self._stacked(
            rows, ["group", "size", *["ego", "role", "prominency"] * self.follows_egos]
        )

    def positions_of(self, label: Hashable) -> dict[int, int]:
        """Return a node's position in each snapshot that has it, by the snapshot's place."""
        networks = [cover.network for cover in self._covers]
        found = {
            at: net.positions[label] for at, net in enumerate(networks) if label in net.positions
        }
        if not found:
            max(networks, key=lambda net: net.n_nodes).position(label)  # raises, with near names
        return found

    def liaison_changes(self) -> pd.DataFrame:
        """Return a row for each node that `became` a liaison of some zone, or `ceased` to be one.

        `present` is false for one that ceased by leaving the network.
        """
        if not self.follows_egos:
            raise InputError("Only zones have liaisons.")
        liaisons, rows = list(map(_liaisons, self._covers)), {}
        for at in range(1, len(liaisons)):
            became = [node for node in liaisons[at] if node not in liaisons[at - 1]]
            ceased = [node for node in liaisons[at - 1] if node not in liaisons[at]]
            here, nodes = self._covers[at].network.positions, [*became, *ceased]
            rows[at] = {
                "node": np.fromiter(nodes, object),
                "change": np.repeat(["became", "ceased"], [len(became), len(ceased)]),
                "present": np.array([node in here for node in nodes], bool),
            }
        return self._stacked(rows, ["node", "change", "present"])

    def snapshots(self) -> pd.DataFrame:
        """Return a row for each time: its nodes, edges, groups and events, and reading's notes."""
        counts = [(c.network.n_nodes, c.network.n_edges, len(c)) for c in self._covers]
        table = pd.DataFrame(counts, columns=["nodes", "edges", "groups"])
        table.insert(0, "time", self._time_index())
        events = self.events()
        places = self._time_index().get_indexer(events["time"])
        for name in EVENTS:
            table[name] = np.bincount(places[events["event"] == name], minlength=len(table))
        table["notes"] = ["; ".join(cover.network.notes) for cover in self._covers]
        return table

    def tables(self) -> dict[str, Callable[[], pd.DataFrame]]:
        """Return the method that makes each table, by the name of its file."""
        makers = [self.snapshots, self.events, self.groups, self.sizes, self.flows]
        makers += [self.memberships, self.nodes, *[self.liaison_changes] * self.follows_egos]
        return {f"{make.__name__}.tsv": make for make in makers}

    def summary(self) -> Summary:
        """Return the counts of groups and events, and `snapshots`, as plain values for JSON."""
        table = self.snapshots()
        if table["time"].dtype.kind not in "iuf":
            table["time"] = table["time"].map(str)
        return {
            "groups": self.n_groups,
            "events": {name: int(table[name].sum()) for name in EVENTS},
            "snapshots": table.to_dict("records"),
            "notes": list(self.notes),
        }

    def _members(self, at: int, entries: Any) -> dict[str, np.ndarray]:
        cover = self._covers[at]
        columns = {"group": self._numbers[at][cover.owners[entries]]}
        columns["node"] = cover.network.labels[cover.indices[entries]]
        if isinstance(cover, Zones):
            columns["role"] = np.array(ROLES, object)[cover.roles[entries]]
        return columns

    def _time_index(self) -> pd.Index:
        return pd.Index(self.times, tupleize_cols=False)

    def _stacked(self, parts: Mapping[int, Any], names: Iterable[str]) -> pd.DataFrame:
        """Join the columns of several snapshots, given by their places, under a column of times."""
        names = list(names)
        parts = {at: part for at, part in parts.items() if len(part[names[0]])}
        places = np.repeat(list(parts), [len(part[names[0]]) for part in parts.values()])
        columns = {
            name: np.concatenate([p[name] for p in parts.values()] or [NONE]) for name in names
        }
        times = self._time_index().take(places.astype(np.int64))
        return pd.DataFrame({"time": times, **columns}, copy=False).infer_objects()


def _leads(cover: Cover) -> np.ndarray:
    if isinstance(cover, Zones):
        return cover.first_egos
    degrees = cover.network.merged().degrees[cover.indices]
    return cover.indices[np.lexsort((cover.indices, -degrees, cover.owners))[cover.indptr[:-1]]]


def _liaisons(cover: Cover) -> dict[Hashable, None]:
    serving = cover.role_memberships["liaisonship"] > 0 if isinstance(cover, Zones) else NONE
    return dict.fromkeys(cover.network.labels[serving].tolist())
