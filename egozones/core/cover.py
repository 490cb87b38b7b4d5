"""Groups of nodes that may overlap, and what can be measured on them."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from itertools import compress, pairwise
from numbers import Integral
from typing import Any, ClassVar, Literal, Self, overload

import numpy as np

from egozones.core.deferred import pd, scipy
from egozones.core.incidence import Incidence
from egozones.core.labelled import Groups, locate
from egozones.core.matching import match_columns, union_columns
from egozones.core.measures import checked_measures
from egozones.core.network import Network, key_ends, numbered, offsets, pair_keys
from egozones.core.overlaps import nesting_columns, overlap_columns
from egozones.core.scores import Agreement, overlapping_modularity
from egozones.core.statistics import Statistics, describe
from egozones.core.tally import Summary, extent, mean
from egozones.errors import InputError

Group = frozenset[Hashable]
Rows = Literal["nodes", "groups", "memberships", "levels", "level_memberships"]
NODE_COLUMNS = "node", "ego"


class Cover(Incidence, Sequence[Group]):
    """Groups of a network's nodes, which read as a list of frozensets of labels.

    Measures use the merged network if it is directed. All but modularity count edges, not weights.
    """

    noun = "community"
    categories: ClassVar[dict[str, tuple[str, ...]]] = {}  # the values of coded columns
    notes: tuple[str, ...] = ()
    level = 0  # this cover's place among its `levels`

    @staticmethod
    def from_pairs(network: Network, group: np.ndarray, node: np.ndarray, count: int) -> Cover:
        """Build `count` groups from (group, position) pairs. A repeated pair counts once."""
        keys = np.sort(pair_keys(group, node))
        group, node = key_ends(keys[np.diff(keys, prepend=-1) > 0])
        return Cover(network, offsets(np.bincount(group, minlength=count)), node)

    def arrays(self) -> dict[str, np.ndarray]:
        """Return the arrays from which `restored` makes this cover again."""
        return {"indptr": self.indptr, "indices": self.indices}

    @classmethod
    def restored(cls, network: Network, arrays: Mapping[str, np.ndarray]) -> Self:
        """Make a cover of this class again from its network and its `arrays`."""
        return cls(network, arrays["indptr"], arrays["indices"])

    @property
    def levels(self) -> Sequence[Self]:
        """Every level of the hierarchy, finest first. Most methods give just the one."""
        return (self,)

    @property
    def parents(self) -> np.ndarray:
        """For each group, the group of the next level that holds most of it, or −1."""
        return np.full(len(self), -1)

    def __repr__(self) -> str:
        return f"<{type(self).__name__}: {len(self):,} groups in {self.network}>"

    @overload
    def __getitem__(self, index: int) -> Group: ...
    @overload
    def __getitem__(self, index: slice) -> list[Group]: ...
    def __getitem__(self, index: int | slice) -> Group | list[Group]:
        if isinstance(index, slice):
            return [self[group] for group in range(len(self))[index]]
        return frozenset(self.network.labels[self.members(range(len(self))[index])])

    def __iter__(self) -> Iterator[Group]:
        return map(frozenset, self.to_lists())

    def to_lists(self) -> list[list[Hashable]]:
        """Return the groups as lists of labels, which cdlib's `NodeClustering` needs."""
        labels = self.network.labels[self.indices].tolist()
        return [labels[start:stop] for start, stop in pairwise(self.indptr.tolist())]

    def groups_of(self, label: Hashable) -> list[int]:
        """Return the indices of the groups that a node belongs to."""
        entries = np.flatnonzero(self.indices == self.network.position(label))
        return (self.indptr.searchsorted(entries, side="right") - 1).tolist()

    def select(self, keep: np.ndarray) -> Cover:
        """Return a cover of the groups that a mask keeps."""
        indices = self.indices[np.repeat(keep, self.sizes)]
        cover = Cover(self.network, offsets(self.sizes[keep]), indices)
        cover.names, cover.notes = self.names and list(compress(self.names, keep)), self.notes
        return cover

    def distinct(self, min_size: int = 1) -> Cover:
        """Return a cover of the groups of at least `min_size` members, each such group once."""
        if not isinstance(min_size, Integral) or min_size < 1:
            raise InputError(f"min_size must be a whole number of at least 1, not {min_size!r}.")
        return self.select((self.sizes >= min_size) & (self.first_equal == np.arange(len(self))))

    def matrix(self) -> scipy.sparse.csr_array:
        """Return the groups × nodes matrix of ones."""
        arrays = np.ones(len(self.indices), np.int32), self.indices.astype(np.int64), self.indptr
        return scipy.sparse.csr_array(arrays, shape=(len(self), self.network.n_nodes), copy=True)

    def overlaps(
        self, min_size: int = 1, nested: bool = False, seek_from: int | None = 4
    ) -> pd.DataFrame:
        """Return a row for each two groups of at least `min_size` members that share nodes.

        A pair in which one group contains the other counts only with `nested`. The columns are
        the groups `first` and `second`, and the overlap's `size` and `density`. `inside` is the
        largest other group within an overlap of at least `seek_from` nodes, or −1, and
        `inside_size` is its size. `seek_from=None` leaves these two out.
        """
        return _frame(overlap_columns(self, int(min_size), bool(nested), seek_from), copy=False)

    def nesting(self) -> pd.DataFrame:
        """Return a row from each group, `sub`, to each of its closest larger containers, `super`.

        `size` is the size of `sub`. For zones, these rows are the arcs of the zone network.
        """
        return _frame(nesting_columns(self))

    def overlap_network(self) -> Network:
        """Return the network of group indices, linking those that share nodes, by how many."""
        pairs = overlap_columns(self, 1, True, None)
        return Network.from_edges(
            numbered(len(self)), pairs["first"], pairs["second"], pairs["size"]
        )

    def statistics(self) -> Statistics:
        """Return the distributions and the figures by which Palla et al. describe a cover."""
        return describe(self, self.overlap_network())

    def best_matches(self, truth: Groups) -> pd.DataFrame:
        """Return a row for each group of `truth`, with the group here that matches it best.

        The score, `mcc`, is Matthews' correlation over all the network's nodes. Only groups that
        share a node compete. If none does, `match` is −1 and `mcc` is 0.
        """
        return _frame(match_columns(self, cover_of(self.network, truth)))

    def unique_matches(self, truth: Groups) -> pd.DataFrame:
        """Return the paper's two-step match: of the best matches to one group, only the best."""
        matches = self.best_matches(truth)
        ranked = matches[matches["match"] >= 0].sort_values("mcc", ascending=False, kind="stable")
        return ranked.drop_duplicates("match").sort_index()

    def scores(
        self, truth: Groups, measures: Iterable[str] | None = None, min_size: int | None = None
    ) -> dict[str, float]:
        """Return measures of the agreement with `truth`, by name.

        By default they are `mcc`, `f1_truth`, `f1_found` and `onmi_mcdaid`. The others are `omega`
        and, for complexes, `mmr`, `accuracy`, `fraction` and `precision`. Each is 1 for equal
        covers, except that `accuracy` is less if their groups overlap. Surplus groups here cannot
        lower `mcc`, `f1_truth`, `mmr` or `fraction`, so read those beside one of the rest.

        With `min_size`, smaller groups are left out on both sides, and a repeated group counts
        once. Without it, every group counts as it is given.
        """
        names, covers = checked_measures(measures), [self, cover_of(self.network, truth)]
        if min_size is not None:
            covers = [cover.distinct(min_size) for cover in covers]
        agreement = Agreement(*covers)
        return {name: float(getattr(agreement, name)()) for name in names}

    @property
    def modularity(self) -> float:
        """Newman's weighted modularity, as Shen et al. (2009) extend it to overlapping groups.

        A node in several groups gives each an equal part of itself. Without edges it is 0.
        """
        return overlapping_modularity(self)

    @property
    def covered_share(self) -> float:
        """The share of the nodes that are in some group."""
        return mean(self.memberships > 0)

    def unions(self, communities: Groups, most: int = 10) -> pd.DataFrame:
        """Build each community from groups here, always adding the one that raises the MCC most.

        There is a row for each community, `group`, and each `count` up to `most`, with the group
        `added` and the union's `mcc`. Once no group helps, `added` is −1 and `mcc` stays.
        """
        if most < 1:
            raise InputError("A union needs at least one group.")
        return _frame(union_columns(self, cover_of(self.network, communities), int(most)))

    def summary(self) -> Summary:
        """Return the figures that describe the groups, as plain numbers ready for JSON."""
        second = np.sort(self.sizes)[-2:-1].sum()
        return {
            "communities": len(self),
            **extent("community", self.sizes),
            "second_community": int(second),
            "covered_share": self.covered_share,
        }

    def node_table(self) -> pd.DataFrame:
        """Return a row for each node."""
        return self._table("nodes")

    def group_table(self) -> pd.DataFrame:
        """Return a row for each group."""
        return self._table("groups")

    def membership_table(self) -> pd.DataFrame:
        """Return a row for each member of each group."""
        return self._table("memberships")

    def table_columns(self, rows: Rows) -> dict[str, Any]:
        """Return a table as plain arrays. Nodes stand as positions, and `categories` as codes."""
        if rows == "memberships":
            pairs = {self.noun: self.owners.view(np.int32), "node": self.indices}
            return pairs | self._membership_columns()
        return self._node_columns() if rows == "nodes" else self._group_columns()

    def _table(self, rows: Rows) -> pd.DataFrame:
        columns = self.table_columns(rows)
        for name, values in columns.items():
            if name in NODE_COLUMNS:
                columns[name] = self.network.labels[values]
            elif name in self.categories:
                columns[name] = pd.Categorical.from_codes(values, self.categories[name])
            elif getattr(values, "dtype", None) == np.uint32:  # a difference would wrap around
                columns[name] = values.astype(np.int64)
        return _frame(columns)

    def _node_columns(self) -> dict[str, Any]:
        net = self.network.merged()
        nodes = np.arange(net.n_nodes, dtype=np.uint32)
        return {"node": nodes, "degree": np.diff(net.indptr), "membership": self.memberships}

    def _group_columns(self) -> dict[str, Any]:
        names = {} if self.names is None else {"name": list(self.names)}
        density, sizes = self.density, self.sizes.astype(np.uint32)
        measures = {"size": sizes, "embeddedness": self.embeddedness, "density": density}
        return {self.noun: np.arange(len(self), dtype=np.uint32), **names, **measures}

    def _membership_columns(self) -> dict[str, Any]:
        return {}


def cover_of(net: Network, groups: Groups) -> Cover:
    """Find the groups' labels in a network. `egozones.as_cover` states the rules."""
    if isinstance(groups, Cover) and groups.network is net:
        return groups
    if isinstance(groups, Cover) and groups.network.held_labels is net.held_labels:
        cover = Cover(net, groups.indptr, groups.indices)
        cover.names, cover.notes = groups.names, groups.notes
        return cover
    located = locate(net, groups)
    cover = Cover.from_pairs(net, located.groups, located.nodes, located.count)
    cover.names, cover.notes = located.names, located.notes
    return cover


def _frame(columns: dict[str, Any], copy: bool = True) -> pd.DataFrame:
    return pd.DataFrame(columns, copy=copy).infer_objects()
