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
    """Groups that keep their identities through time. `track` makes it.

    A group keeps one number for life, which is `group` in every table.

    Attributes
    ----------
    times : list
    covers : dict
        The Cover that was found at each time.
    identities : dict
        For each time, the lifelong number of each of that cover's groups.
    n_groups : int
    notes : tuple of str
        How the times were read.

    Examples
    --------
    >>> import egozones as ez, networkx as nx
    >>> ez.track({2019: nx.complete_graph(5), 2020: nx.complete_graph(8)}, "cliques")
    <History: 1 group in 2 snapshots>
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
        """List what happened to the groups from each snapshot to the next.

        Returns
        -------
        DataFrame
            A row for each `event` that a `group` has had by a `time`: birth, death, merge, split,
            grow, shrink or stay. In a merge or a split, the group is the one that goes on, and
            `flows` names the others. `size`, `previous_size` and `jaccard` compare it with what it
            was.

        Examples
        --------
        >>> import egozones as ez, networkx as nx
        >>> ez.track({2019: nx.complete_graph(5), 2020: nx.complete_graph(8)}, "cliques").events()
           time event  group  size  previous_size  jaccard
        0  2020  grow      0     8              5    0.625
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
        """List which group leads to which.

        Returns
        -------
        DataFrame
            A row from each group, `source`, to each that it leads to at a `time`, `target`. `kind`
            is continue, merge or split, and `shared` is the number of nodes that went along.

        Examples
        --------
        >>> import egozones as ez, networkx as nx
        >>> ez.track({2019: nx.complete_graph(5), 2020: nx.complete_graph(8)}, "cliques").flows()
           time      kind  source  target  shared  jaccard
        0  2020  continue       0       0       5    0.625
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
        """List each group at each time.

        Returns
        -------
        DataFrame
            The group's `size`, its `age` in snapshots, from 1, and its `lead`. That is a zone's
            first ego, or the member of highest degree.

        Examples
        --------
        >>> import egozones as ez, networkx as nx
        >>> ez.track({2019: nx.complete_graph(5), 2020: nx.complete_graph(8)}, "cliques").sizes()
           time  group  size  age  lead
        0  2019      0     5    1     0
        1  2020      0     8    2     0
        """
        ages, rows = np.zeros(self.n_groups, np.int64), {}
        for at, (cover, numbers) in enumerate(zip(self._covers, self._numbers, strict=True)):
            ages[numbers] += 1
            rows[at] = {"group": numbers, "size": cover.sizes, "age": ages[numbers]}
            rows[at]["lead"] = cover.network.labels[_leads(cover)]
        return self._stacked(rows, ["group", "size", "age", "lead"])

    def groups(self) -> pd.DataFrame:
        """List each group's life.

        Returns
        -------
        DataFrame
            A row for each group, from its `first` time to its `last`. `age` counts its snapshots,
            and `stationarity` is the mean Jaccard index of its consecutive states. `split_from` and
            `merged_into` name other groups, and `lead` is its lead node when it was largest.

        Examples
        --------
        >>> import egozones as ez, networkx as nx
        >>> history = ez.track({2019: nx.complete_graph(5), 2020: nx.complete_graph(8)}, "cliques")
        >>> history.groups()[["group", "first", "last", "stationarity"]]
           group  first  last  stationarity
        0      0   2019  2020         0.625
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
        """List each member of each group at each time.

        Returns
        -------
        DataFrame
            The `time`, the `group` and the `node`; in zones, also its `role`.

        Examples
        --------
        >>> import egozones as ez, networkx as nx
        >>> len(ez.track([nx.complete_graph(5), nx.complete_graph(8)], "cliques").memberships())
        13
        """
        rows = {at: self._members(at, slice(None)) for at in range(len(self.times))}
        return self._stacked(rows, ["group", "node", *["role"] * self.follows_egos])

    def nodes(self) -> pd.DataFrame:
        """List each node at each time.

        Returns
        -------
        DataFrame
            Each snapshot's `node_table`, under its `time`. For zones, `zone` is the group of the
            node's own.

        Examples
        --------
        >>> import egozones as ez, networkx as nx
        >>> history = ez.track({2019: nx.complete_graph(5), 2020: nx.complete_graph(8)}, "cliques")
        >>> history.nodes().query("node == 0").degree.tolist()
        [4, 7]
        """
        rows = {}
        for at, cover in enumerate(self._covers):
            rows[at] = table = cover.node_table()
            if isinstance(cover, Zones):
                table["zone"] = self._numbers[at][cover.zone_index]
        return self._stacked(
            rows, reduce(pd.Index.intersection, (t.columns for t in rows.values()))
        )

    def of_node(self, label: Hashable) -> pd.DataFrame:
        """List the groups that a node is in at each time.

        Parameters
        ----------
        label : label

        Returns
        -------
        DataFrame
            The `time`, the `group` and its `size`. For zones there are also the zone's `ego`, and
            the node's `role` and `prominency`.

        Examples
        --------
        >>> import egozones as ez, networkx as nx
        >>> ez.track({2019: nx.complete_graph(5), 2020: nx.complete_graph(8)}, "cliques").of_node(7)
           time  group  size
        0  2020      0     8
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
        """Internal: return a node's position in each snapshot that has it, by the snapshot."""
        networks = [cover.network for cover in self._covers]
        found = {
            at: net.positions[label] for at, net in enumerate(networks) if label in net.positions
        }
        if not found:
            max(networks, key=lambda net: net.n_nodes).position(label)  # raises, with near names
        return found

    def liaison_changes(self) -> pd.DataFrame:
        """List the nodes that became a liaison of some zone, or ceased to be one.

        Returns
        -------
        DataFrame
            The `time`, the `node`, and its `change`: "became" or "ceased". `present` is false for
            one that ceased by leaving the network.

        Examples
        --------
        >>> import egozones as ez, networkx as nx
        >>> ez.track({2019: nx.path_graph(2), 2020: nx.star_graph(3)}, "zones").liaison_changes()
           time  node  change  present
        0  2020     0  became     True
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
        """List each time.

        Returns
        -------
        DataFrame
            Its numbers of `nodes`, `edges` and `groups`, of each kind of event, and the `notes`
            from reading.

        Examples
        --------
        >>> import egozones as ez, networkx as nx
        >>> history = ez.track({2019: nx.complete_graph(5), 2020: nx.complete_graph(8)}, "cliques")
        >>> history.snapshots()[["time", "nodes", "groups", "grow"]]
           time  nodes  groups  grow
        0  2019      5       1     0
        1  2020      8       1     1
        """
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
        """Internal: return the method that makes each table, by the name of its file."""
        makers = [self.snapshots, self.events, self.groups, self.sizes, self.flows]
        makers += [self.memberships, self.nodes, *[self.liaison_changes] * self.follows_egos]
        return {f"{make.__name__}.tsv": make for make in makers}

    def summary(self) -> Summary:
        """Return the history in a few figures.

        Returns
        -------
        dict
            The counts of `groups` and `events`, the `snapshots` and the `notes`, ready for JSON.

        Examples
        --------
        >>> import egozones as ez, networkx as nx
        >>> history = ez.track({2019: nx.complete_graph(5), 2020: nx.complete_graph(8)}, "cliques")
        >>> history.summary()["events"]["grow"]
        1
        """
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
