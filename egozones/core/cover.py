"""Groups of nodes that may overlap, and what can be measured on them."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from itertools import compress, pairwise
from typing import Any, ClassVar, Literal, Self, overload

import numpy as np

from egozones.core.checks import whole
from egozones.core.deferred import pd, scipy
from egozones.core.incidence import Incidence
from egozones.core.labelled import Groups, locate
from egozones.core.matching import match_columns, union_columns
from egozones.core.measures import checked_measures
from egozones.core.network import Network, distinct, key_ends, numbered, offsets, pair_keys
from egozones.core.overlaps import nesting_columns, overlap_columns
from egozones.core.scores import Agreement, overlapping_modularity
from egozones.core.statistics import Statistics, describe
from egozones.core.tally import Summary, extent, mean
from egozones.core.wording import counted
from egozones.errors import InputError

Group = frozenset[Hashable]
Rows = Literal["nodes", "groups", "memberships", "levels", "level_memberships"]
NODE_COLUMNS = "node", "ego"


class Cover(Incidence, Sequence[Group]):
    """Groups of a network's nodes, which may overlap. It reads as a list of frozensets of labels.

    Every method returns one, and so do `as_cover` and `read_groups`. Its measures ignore direction,
    and all but `modularity` count edges, not weights.

    Attributes
    ----------
    network : Network
    names : list of str, or None
        The groups' names, if their source gave any.
    level : int
        This cover's place among its `levels`.
    notes : tuple of str
        What reading left out, or why a method found nothing.
    indptr, indices : array of int
        Group g has the nodes at the positions `indices[indptr[g]:indptr[g + 1]]`.

    Examples
    --------
    >>> import egozones as ez, networkx as nx
    >>> cover = ez.as_cover(nx.path_graph(5), [{0, 1, 2}, {2, 3}])
    >>> len(cover), sorted(cover[1]), cover.memberships.tolist()
    (2, [2, 3], [1, 1, 2, 1, 0])
    """

    noun = "community"
    categories: ClassVar[dict[str, tuple[str, ...]]] = {}  # the values of coded columns
    notes: tuple[str, ...] = ()
    level = 0  # this cover's place among its `levels`

    @staticmethod
    def from_pairs(network: Network, group: np.ndarray, node: np.ndarray, count: int) -> Cover:
        """Internal: build `count` groups from (group, position) pairs, which may repeat."""
        group, node = key_ends(distinct(pair_keys(group, node)))
        return Cover(network, offsets(np.bincount(group, minlength=count)), node)

    def arrays(self) -> dict[str, np.ndarray]:
        """Internal: return the arrays from which `restored` makes this cover again."""
        return {"indptr": self.indptr, "indices": self.indices}

    @classmethod
    def restored(cls, network: Network, arrays: Mapping[str, np.ndarray]) -> Self:
        """Internal: make a cover of this class again from its network and its `arrays`."""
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
        return f"<{type(self).__name__}: {counted(len(self), 'group')} in {self.network}>"

    @overload
    def __getitem__(self, index: int) -> Group: ...
    @overload
    def __getitem__(self, index: slice) -> list[Group]: ...
    def __getitem__(self, index: int | slice) -> Group | list[Group]:
        if isinstance(index, slice):
            return [self[group] for group in range(len(self))[index]]
        return frozenset(self.network.labels[self.members(index)])

    def __iter__(self) -> Iterator[Group]:
        return map(frozenset, self.to_lists())

    def to_lists(self) -> list[list[Hashable]]:
        """Return the groups as lists, which cdlib's `NodeClustering` needs.

        Returns
        -------
        list of lists of labels

        Examples
        --------
        >>> import egozones as ez, networkx as nx
        >>> ez.as_cover(nx.path_graph(5), [{0, 1, 2}, {2, 3}]).to_lists()
        [[0, 1, 2], [2, 3]]
        """
        labels = self.network.labels[self.indices].tolist()
        return [labels[start:stop] for start, stop in pairwise(self.indptr.tolist())]

    def groups_of(self, label: Hashable) -> list[int]:
        """Return the groups that a node belongs to.

        Parameters
        ----------
        label : label

        Returns
        -------
        list of int
            The groups' indices.

        Examples
        --------
        >>> import egozones as ez, networkx as nx
        >>> ez.as_cover(nx.path_graph(5), [{0, 1, 2}, {2, 3}]).groups_of(2)
        [0, 1]
        """
        entries = np.flatnonzero(self.indices == self.network.position(label))
        return (self.indptr.searchsorted(entries, side="right") - 1).tolist()

    def select(self, keep: np.ndarray) -> Cover:
        """Return some of the groups.

        Parameters
        ----------
        keep : array of bool
            A value for each group.

        Returns
        -------
        Cover
            The kept groups, numbered anew, with their names but without roles or levels.

        Examples
        --------
        >>> import egozones as ez, networkx as nx
        >>> cover = ez.as_cover(nx.path_graph(5), [{0, 1, 2}, {2, 3}])
        >>> cover.select(cover.sizes > 2).to_lists()
        [[0, 1, 2]]
        """
        keep = np.asarray(keep)
        if keep.shape != (len(self),) or keep.dtype != bool:
            raise InputError(f"Give True or False for each of the {counted(len(self), 'group')}.")
        indices = self.indices[np.repeat(keep, self.sizes)]
        cover = Cover(self.network, offsets(self.sizes[keep]), indices)
        cover.names, cover.notes = self.names and list(compress(self.names, keep)), self.notes
        return cover

    def distinct(self, min_size: int = 1) -> Cover:
        """Return the groups without repeats, and without small ones.

        Parameters
        ----------
        min_size : int, default 1
            The fewest members that a group may have.

        Returns
        -------
        Cover

        Examples
        --------
        >>> import egozones as ez, networkx as nx
        >>> ez.as_cover(nx.path_graph(5), [{0, 1}, {1, 0}, {4}]).distinct(min_size=2).to_lists()
        [[0, 1]]
        """
        whole(1, min_size=min_size)
        return self.select((self.sizes >= min_size) & (self.first_equal == np.arange(len(self))))

    def matrix(self) -> scipy.sparse.csr_array:
        """Return the matrix of memberships.

        Returns
        -------
        scipy.sparse.csr_array
            A row for each group and a column for each of `network.labels`, with 1 for a member.

        Examples
        --------
        >>> import egozones as ez, networkx as nx
        >>> ez.as_cover(nx.path_graph(4), [{0, 1, 2}, {2, 3}]).matrix().toarray().tolist()
        [[1, 1, 1, 0], [0, 0, 1, 1]]
        """
        arrays = np.ones(len(self.indices), np.int32), self.indices.astype(np.int64), self.indptr
        return scipy.sparse.csr_array(arrays, shape=(len(self), self.network.n_nodes), copy=True)

    def overlaps(
        self, min_size: int = 1, nested: bool = False, seek_from: int | None = 4
    ) -> pd.DataFrame:
        """List the pairs of groups that share nodes.

        Parameters
        ----------
        min_size : int, default 1
            Smaller groups are left out.
        nested : bool, default False
            Also list the pairs in which one group contains the other.
        seek_from : int or None, default 4
            In overlaps of so many nodes or more, seek the largest other group that lies inside.
            None leaves out those two columns.

        Returns
        -------
        DataFrame
            A row for each pair, `first` and `second`, with the overlap's `size` and `density`.
            `inside` is the group inside, or −1, and `inside_size` is its size.

        Examples
        --------
        >>> import egozones as ez, networkx as nx
        >>> ez.as_cover(nx.path_graph(5), [{0, 1, 2}, {1, 2, 3}]).overlaps(seek_from=None)
           first  second  size  density
        0      0       1     2      1.0
        """
        return _frame(overlap_columns(self, int(min_size), bool(nested), seek_from), copy=False)

    def nesting(self) -> pd.DataFrame:
        """List for each group the closest larger groups that contain it.

        Returns
        -------
        DataFrame
            A row from each group, `sub`, to each such container, `super`, with the `size` of `sub`.
            For zones, these are the arcs of the zone network.

        Examples
        --------
        >>> import egozones as ez, networkx as nx
        >>> ez.as_cover(nx.path_graph(5), [{0, 1, 2, 3}, {0, 1, 2}, {0, 1}]).nesting()
           sub  super  size
        0    1      0     3
        1    2      1     2
        """
        return _frame(nesting_columns(self))

    def overlap_network(self) -> Network:
        """Return the network of the groups, in which two are linked if they share nodes.

        Returns
        -------
        Network
            Its labels are the groups' indices, and its weights the numbers of shared nodes.

        Examples
        --------
        >>> import egozones as ez, networkx as nx
        >>> ez.as_cover(nx.path_graph(5), [{0, 1, 2}, {2, 3}, {4}]).overlap_network()
        <Network: 3 nodes, 1 weighted edge>
        """
        pairs = overlap_columns(self, 1, True, None)
        return Network.from_edges(
            numbered(len(self)), pairs["first"], pairs["second"], pairs["size"]
        )

    def statistics(self) -> Statistics:
        """Return the statistics by which Palla et al. describe overlapping communities.

        Returns
        -------
        Statistics
            Its `distributions` are arrays: the groups' `size` and `degree`, the size of each
            `overlap`, and the `membership` of each node that is in a group. Its `figures` are
            single numbers, such as `shared_fraction` and `size_exponent`.

        Examples
        --------
        >>> import egozones as ez, networkx as nx
        >>> statistics = ez.clique_communities(nx.les_miserables_graph(), k=4).statistics()
        >>> statistics.distributions["size"].tolist(), statistics.figures["max_overlap"]
        ([33, 8, 7, 4], 2)

        References
        ----------
        G. Palla, I. Derényi, I. Farkas and T. Vicsek, "Uncovering the overlapping community
        structure of complex networks in nature and society", Nature 435, 814–818 (2005).
        """
        return describe(self, self.overlap_network())

    def best_matches(self, truth: Groups) -> pd.DataFrame:
        """Find for each known group the group here that matches it best.

        The score is Matthews' correlation over all the network's nodes. Only groups that share a
        node compete.

        Parameters
        ----------
        truth : Cover, or groups in any form that `as_cover` takes

        Returns
        -------
        DataFrame
            A row for each known `group`, with its `size`, its best `match` and that one's
            `match_size`, the nodes `shared`, and the `mcc`. Without a match, those are −1 and 0.

        Examples
        --------
        >>> import egozones as ez, networkx as nx
        >>> ez.as_cover(nx.path_graph(6), [{0, 1, 2}, {4, 5}]).best_matches([{3, 4, 5}]).round(2)
           group  size  match  match_size  shared   mcc
        0      0     3      1           2       2  0.71
        """
        return _frame(match_columns(self, cover_of(self.network, truth)))

    def unique_matches(self, truth: Groups) -> pd.DataFrame:
        """Match known groups one to one: of the best matches to one group, keep only the best.

        Parameters
        ----------
        truth : Cover, or groups in any form that `as_cover` takes

        Returns
        -------
        DataFrame
            Those rows of `best_matches`.

        Examples
        --------
        >>> import egozones as ez, networkx as nx
        >>> cover = ez.as_cover(nx.path_graph(6), [{0, 1, 2}])
        >>> cover.unique_matches([{0, 1}, {0, 1, 2}]).group.tolist()
        [1]

        References
        ----------
        M. Kudelka, E. Ochodkova, S. Zehnalova and J. Plesnik, "Ego-zones: non-symmetric
        dependencies reveal network groups with large and dense overlaps", Applied Network Science 4
        (2019).
        """
        matches = self.best_matches(truth)
        ranked = matches[matches["match"] >= 0].sort_values("mcc", ascending=False, kind="stable")
        return ranked.drop_duplicates("match").sort_index()

    def scores(
        self, truth: Groups, measures: Iterable[str] | None = None, min_size: int | None = None
    ) -> dict[str, float]:
        """Score the groups against known ones. Higher is better, and 1 is the most.

        Parameters
        ----------
        truth : Cover, or groups in any form that `as_cover` takes
        measures : list of str, optional
            By default `mcc`, `f1_truth`, `f1_found` and `onmi_mcdaid`. The others are `omega` and,
            for complexes, `mmr`, `accuracy`, `fraction` and `precision`. Surplus groups here cannot
            lower `mcc`, `f1_truth`, `mmr` or `fraction`, so read those beside one of the rest.
        min_size : int, optional
            Leave out smaller groups on both sides, and count a repeated group once.

        Returns
        -------
        dict
            Each measure's value. Equal covers score 1, but by `accuracy` less if their groups
            overlap.

        Examples
        --------
        >>> import egozones as ez, networkx as nx
        >>> cover = ez.as_cover(nx.path_graph(6), [{0, 1, 2}, {3, 4, 5}])
        >>> cover.scores([{0, 1, 2}], ["f1_truth", "f1_found"])
        {'f1_truth': 1.0, 'f1_found': 0.5}

        References
        ----------
        `onmi_mcdaid` is by McDaid, Greene and Hurley (2011), `omega` by Collins and Dent (1988),
        `mmr` by Nepusz, Yu and Paccanaro (2012), and `accuracy` by Brohée and van Helden (2006).
        docs/scores.md defines each.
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

        Parameters
        ----------
        communities : Cover, or groups in any form that `as_cover` takes
        most : int, default 10
            The largest number of groups in a union.

        Returns
        -------
        DataFrame
            A row for each community, `group`, and each `count`, with the group `added` and the
            union's `mcc`. Once no group helps, `added` is −1 and `mcc` stays.

        Examples
        --------
        >>> import egozones as ez, networkx as nx
        >>> ez.as_cover(nx.path_graph(8), [{0, 1}, {2, 3, 4}]).unions([range(5)], most=2).round(2)
           group  count  added  mcc
        0      0      1      1  0.6
        1      0      2      0  1.0
        """
        whole(1, most=most)
        return _frame(union_columns(self, cover_of(self.network, communities), int(most)))

    def summary(self) -> Summary:
        """Return the figures that describe the groups, such as their number and their sizes.

        Returns
        -------
        dict
            Plain values, ready for JSON. Each method adds its own.

        Examples
        --------
        >>> import egozones as ez, networkx as nx
        >>> ez.as_cover(nx.path_graph(5), [{0, 1, 2}, {2, 3}]).summary()["covered_share"]
        0.8
        """
        second = np.sort(self.sizes)[-2:-1].sum()
        return {
            "communities": len(self),
            **extent("community", self.sizes),
            "second_community": int(second),
            "covered_share": self.covered_share,
        }

    def node_table(self) -> pd.DataFrame:
        """Return a table of the nodes.

        Returns
        -------
        DataFrame
            A row for each `node`, with its `degree` and its number of groups, `membership`. Zones
            add the node's own `zone`, its roles, its dependencies and its `prominency`.

        Examples
        --------
        >>> import egozones as ez
        >>> ez.as_cover([("a", "b"), ("b", "c")], [{"a", "b"}]).node_table()
          node  degree  membership
        0    a       1           1
        1    b       2           1
        2    c       1           0
        """
        return self._table("nodes")

    def group_table(self) -> pd.DataFrame:
        """Return a table of the groups. `describe` adds their names and members.

        Returns
        -------
        DataFrame
            A row for each group, with its index, `size`, `embeddedness` and `density`. The
            overlapping communities add `strength`, `level` and `parent`, and zones the counts of
            their roles.

        Examples
        --------
        >>> import egozones as ez
        >>> ez.as_cover([("a", "b"), ("b", "c")], [{"a", "b"}]).group_table().round(2)
           community  size  embeddedness  density
        0          0     2          0.67      1.0
        """
        return self._table("groups")

    def membership_table(self) -> pd.DataFrame:
        """Return a table of who is in which group.

        Returns
        -------
        DataFrame
            A row for each member of each group. The overlapping communities add its `strength` and
            `share`, and zones its `role`.

        Examples
        --------
        >>> import egozones as ez
        >>> ez.as_cover([("a", "b"), ("b", "c")], [{"a", "b"}]).membership_table()
           community node
        0          0    a
        1          0    b
        """
        return self._table("memberships")

    def table_columns(self, rows: Rows) -> dict[str, Any]:
        """Internal: return a table as arrays, with nodes as positions and categories as codes."""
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


def cover_with_levels(net: Network, groups: Groups) -> Cover:
    """As `cover_of`, but a cover of the same nodes stays as it is, and so keeps its levels."""
    if isinstance(groups, Cover) and same_nodes(groups, net):
        return groups
    return cover_of(net, groups)


def checked_cover(cover: Cover) -> Cover:
    if not isinstance(cover, Cover):
        raise InputError("The groups must be a cover. as_cover(network, groups) makes one.")
    return cover


def same_nodes(cover: Cover, net: Network) -> bool:
    """Whether a cover's positions stand for the same nodes in a network."""
    own = cover.network
    return own.held_labels is net.held_labels or np.array_equal(own.labels, net.labels)


def _frame(columns: dict[str, Any], copy: bool = True) -> pd.DataFrame:
    return pd.DataFrame(columns, copy=copy).infer_objects()
