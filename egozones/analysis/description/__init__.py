"""Say what each group is: its name with the evidence for it, its terms, and its place on a map."""

from __future__ import annotations

from copy import copy
from dataclasses import fields
from typing import Any

import numpy as np

from egozones.advice import option
from egozones.analysis.description.knowledge import Knowledge
from egozones.analysis.description.level import Level
from egozones.analysis.description.names import across_levels
from egozones.analysis.layout import Layout, lay_out
from egozones.core.cover import Cover, checked_cover, same_nodes
from egozones.core.deferred import pd
from egozones.core.docstrings import lists_options
from egozones.core.levels import place_of_level
from egozones.core.wording import nearest
from egozones.errors import InputError
from egozones.io.descriptions.options import DescribeOptions
from egozones.io.groups.options import GroupOptions


@lists_options(DescribeOptions, GroupOptions)
def describe(cover: Cover, *, support: pd.DataFrame | None = None, **options: Any) -> pd.DataFrame:
    """Name each group by the best evidence at hand, and say what that was.

    In order, the evidence is a known group that it matches, its most telling enriched term, the
    keywords of its papers, an attribute that its members share, or else its leading members. A
    parent that nothing fits as a whole is called after its largest child. No two groups get the
    same name.

    Parameters
    ----------
    cover : Cover
        The groups, as any method or `as_cover` returns them.
    support : DataFrame, optional
        What `ez.support` returned for these groups.
    **options
        What is known about the nodes, as below. In place of files, `truth` and `annotations` take
        any form of groups, `nodes` a DataFrame or a dict by node, and `hits` a list. The options
        from `layout` on say how to read `truth` and `annotations`.

    Returns
    -------
    DataFrame
        A row for each group, in the cover's order. It has the `name`, the kind of `evidence`, its
        `fit` from 0 to 1, its `q`, the `reason` in words, and the `members`, leading ones first.
        `hits` adds `hits_q` and `hits_rank`, and the nodes' columns add their summaries.

    Examples
    --------
    >>> import egozones as ez
    >>> net = ez.as_network([tuple(pair) for pair in "ab bc ca cd de ef fd".split()])
    >>> table = ez.describe(ez.leiden_communities(net), truth={"left": ["a", "b", "c"]})
    >>> table[["name", "evidence", "members"]].values.tolist()
    [['left', 'known group', ['a', 'b', 'c']], ['e · f', 'members', ['e', 'f', 'd']]]
    """
    return Description(cover, support, **options).table()


@lists_options(DescribeOptions, GroupOptions)
class Description:
    """All that can be said about the groups at every level of a cover.

    The files are read once, at the start, and the rest is worked out when it is asked for. The
    plots and exports take a Description wherever they take a cover.

    Parameters
    ----------
    cover : Cover
    support : DataFrame, optional
        What `ez.support` returned for these groups.
    **options
        Those below, in the forms that `describe` takes.

    Examples
    --------
    >>> import egozones as ez, networkx as nx
    >>> about = ez.Description(ez.leiden_communities(nx.ring_of_cliques(3, 4)), hits=[4, 5, 6, 7])
    >>> about.table().hits.tolist()
    [0, 4, 0]
    """

    def __init__(self, cover: Cover, support: pd.DataFrame | None = None, **options: Any) -> None:
        reading = {f.name: options.pop(f.name) for f in fields(GroupOptions) if f.name in options}
        self.options = DescribeOptions.from_keywords(options)
        self.known = Knowledge(checked_cover(cover).network, self.options, reading)
        self._take(cover, support)
        if self.options.colour is not None:
            self.check_colour(self.options.colour)

    def of(self, cover: Cover, support: pd.DataFrame | None = None) -> Description:
        """Describe other groups of the same nodes, without reading the files again.

        Parameters
        ----------
        cover : Cover
        support : DataFrame, optional
            What `support` returned for these groups.

        Returns
        -------
        Description

        Examples
        --------
        >>> import egozones as ez, networkx as nx
        >>> net = ez.as_network(nx.ring_of_cliques(3, 4))
        >>> about = ez.Description(ez.leiden_communities(net), truth={"first": [0, 1, 2, 3]})
        >>> about.of(ez.clique_communities(net)).names()[0]
        'first'
        """
        if not same_nodes(checked_cover(cover), self.cover.network):
            raise InputError("These groups are of another network than the description.")
        other = copy(self)
        other._take(cover, support)
        return other

    def _take(self, cover: Cover, support: pd.DataFrame | None) -> None:
        self.cover, self.levels = cover, list[Level]()
        self._layouts: dict[int, Layout] = {}
        for level in cover.levels:
            finer = self.levels[-1] if self.levels else None
            self.levels.append(Level(level, self.known, self.options.fdr, finer))
        if support is not None:
            self._add_support(support)

    @property
    def labels(self) -> np.ndarray:
        """The text that is shown for each node."""
        return self.known.labels

    @property
    def notes(self) -> list[str]:
        """What was read from each file, and how much of it matched."""
        return self.known.notes

    @property
    def annotations(self) -> Cover | None:
        """Each term's nodes, passed up the ontology, as `enriched_terms` takes them."""
        return self.known.terms and self.known.terms.nodes

    def names(self, level: int | None = None) -> list[str]:
        """Return the groups' names.

        Parameters
        ----------
        level : int, optional
            0 is the finest, and −1 the coarsest. The default is the cover's own.

        Returns
        -------
        list of str

        Examples
        --------
        >>> import egozones as ez, networkx as nx
        >>> ez.Description(ez.leiden_communities(nx.path_graph(2)), truth={"pair": [0, 1]}).names()
        ['pair']
        """
        if level is None or level == self.cover.level:  # whose names never yield to another level's
            return self.level(level).names
        own = self.level(level).cover.level
        nearer = sorted(range(len(self.levels)), key=lambda each: abs(each - self.cover.level))
        taken = [self.levels[each].names for each in nearer[: nearer.index(own)]]
        return across_levels(self.levels[own].names, own, taken)

    def table(self, level: int | None = None) -> pd.DataFrame:
        """Return the table of `describe`, for any level.

        Parameters
        ----------
        level : int, optional
            0 is the finest, and −1 the coarsest. The default is the cover's own.

        Returns
        -------
        DataFrame

        Examples
        --------
        >>> import egozones as ez
        >>> net, truth = ez.generate.nested(600, size=30, children=10)
        >>> len(ez.Description(truth).table()), len(ez.Description(truth).table(level=-1))
        (20, 2)
        """
        own = self.level(level)
        table = self.group_table(level)
        table["members"] = own.lists(self.cover.network.labels)
        if self.known.relabelled:
            table["member_labels"] = own.lists(self.labels)
        return table

    def group_table(self, level: int | None = None) -> pd.DataFrame:
        """Internal: return the `table` without its lists of members."""
        own = self.level(level)
        cover, measures = own.cover, own.cover.group_table()
        columns = {
            cover.noun: measures[cover.noun],
            "name": pd.Series(self.names(level), dtype=str),
        }
        columns |= {"size": cover.sizes, "level": cover.level, "parent": cover.parents}
        columns |= own.columns
        return pd.DataFrame(columns | {n: v for n, v in measures.items() if n not in columns})

    def terms(self, level: int | None = None) -> pd.DataFrame:
        """Return the few terms and keywords that tell most about each group.

        Parameters
        ----------
        level : int, optional
            0 is the finest, and −1 the coarsest. The default is the cover's own.

        Returns
        -------
        DataFrame
            A row for each group and `term`, with its `name` and `namespace`. `hits` of the group's
            `annotated` members have it, and `term_size` nodes in all. Last come its `fit`, `p` and
            `q`.

        Examples
        --------
        >>> import egozones as ez, networkx as nx
        >>> found = ez.leiden_communities(nx.ring_of_cliques(3, 6))
        >>> about = ez.Description(found, annotations={"early": range(6), "late": range(6, 18)})
        >>> about.terms()[["community", "name", "hits"]]
           community   name  hits
        0          0  early     6
        """
        return self.level(level).terms

    def node_table(self, **further: Any) -> pd.DataFrame:
        """Return a table of the nodes, with all that is known about them.

        Parameters
        ----------
        **further
            Columns to add, each with a value for every node.

        Returns
        -------
        DataFrame
            The cover's `node_table`, with each node's shown `label`, whether it is a `hit`, and its
            own columns. One of those that is named like another has `input_` before its name.

        Examples
        --------
        >>> import egozones as ez, networkx as nx
        >>> list(ez.Description(ez.leiden_communities(nx.karate_club_graph())).node_table())
        ['node', 'label', 'degree', 'membership', 'club']
        """
        table = self.cover.node_table().assign(**further)
        table.insert(1, "label", self.labels)
        if self.known.hits is not None:
            table["hit"] = self.known.hits
        return beside(table, {n: v for n, v in self.known.columns.items() if not same(v, table, n)})

    @property
    def layout(self) -> Layout:
        """The map: `layout.table()` has the groups' circles, and `layout.nodes` the nodes."""
        return self.with_parents()

    def with_parents(self, level: int | None = None, groups: np.ndarray | None = None) -> Layout:
        """Internal: return circles for a level's groups, or some of them, within their parents."""
        own = self.level(level).cover
        if groups is None and own.level in self._layouts:
            return self._layouts[own.level]
        levels = self.levels[own.level : own.level + 2]
        shown = np.full(len(own), True) if groups is None else np.isin(np.arange(len(own)), groups)
        layout = lay_out([each.cover for each in levels], [each.leading for each in levels], shown)
        return self._layouts.setdefault(own.level, layout) if groups is None else layout

    def layout_of_levels(self) -> Layout:
        """Internal: return nested circles for the groups of all the levels."""
        return lay_out(self.cover.levels, [each.leading for each in self.levels])

    def level(self, level: int | None = None) -> Level:
        """Internal: return what is known about one level."""
        place = self.cover.level if level is None else place_of_level(level, len(self.levels))
        return self.levels[place]

    def check_colour(self, colour: str) -> None:
        """Internal: refuse a column that cannot colour the map."""
        known = [*self.known.categories, *self.group_table().columns[1:]]
        known += [name for name, values in self.known.columns.items() if values.dtype != object]
        if colour not in known:
            fault = "no such column" if colour not in self.known.columns else "no value recurs"
            raise InputError(f"{option('colour', colour)}: {fault}.{nearest(colour, known)}")

    def _add_support(self, support: pd.DataFrame) -> None:
        if not {"level", "size", "support"} <= set(getattr(support, "columns", ())):
            raise InputError("support must be the table that ez.support returns.")
        support = support.sort_index(kind="stable")  # it may have been sorted to be looked at
        for level, rows in support.groupby("level"):
            if not np.array_equal(rows["size"], self.level(level).cover.sizes):
                raise InputError("This support is of other groups. Give it the same settings.")
        for own in self.levels:
            values = support["support"][support["level"] == own.cover.level].to_numpy()
            own.support = values if len(values) else np.full(len(own.cover), np.nan)


def description_of(groups: Cover | Description) -> Description:
    return groups if isinstance(groups, Description) else Description(groups)


def beside(ours: pd.DataFrame, theirs: dict[str, Any]) -> pd.DataFrame:
    """Add a user's columns. Names must differ by more than case, which Cytoscape ignores."""
    taken, added = set(map(str.casefold, ours)), {}
    for name, values in theirs.items():
        while name.casefold() in taken:
            name = f"input_{name}"
        taken.add(name.casefold())
        added[name] = values
    return pd.concat([ours, pd.DataFrame(added, index=ours.index)], axis=1)


def same(values: pd.Series, table: pd.DataFrame, name: str) -> bool:
    """Whether a table has these values already, in its column of this name."""
    return name in table and values.astype(str).equals(table[name].astype(str))
