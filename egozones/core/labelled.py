"""Groups in the forms that Python's libraries give them, and where they stand in a network."""

import logging
from collections import defaultdict
from collections.abc import Collection, Hashable, ItemsView, Iterable, Iterator, Mapping, Sequence
from itertools import chain, compress
from numbers import Real
from os import PathLike
from typing import Any, NamedTuple

import numpy as np

from egozones.core.aliases import find_nodes, other_names
from egozones.core.incidence import Incidence
from egozones.core.network import Network
from egozones.core.wording import counted, listed
from egozones.errors import InputError

Groups = Iterable[Any]
Members = Sequence[Collection[Hashable]] | Mapping[Any, Collection[Hashable]]
MISSING = ("", "None", "nan", "<NA>", "NaT")  # as `str` spells them


class Located(NamedTuple):
    """A group's number and a node's position for each membership, among `count` groups."""

    groups: np.ndarray
    nodes: np.ndarray
    count: int  # type: ignore[assignment]
    names: Sequence[str] | None
    notes: tuple[str, ...]


def locate(net: Network, groups: Groups) -> Located:
    try:
        return _locate(net, groups)
    except TypeError as error:
        if "unhashable" not in str(error):
            raise
        raise InputError(f"Each group must be a set or a list of nodes ({error}).") from None


def _locate(net: Network, groups: Groups) -> Located:
    members = _members(net, groups)
    names = groups.names if isinstance(groups, Incidence) else None
    if isinstance(members, Mapping):
        names, members = list(map(str, members)), list(members.values())
    labels = list(chain.from_iterable(members))
    found, nodes = find_nodes(net, labels)
    known = np.bincount(found, minlength=len(labels)) > 0
    if "kind" in net.attributes and net.aliases is not None:
        for label in (
            one for one in compress(labels, ~known) if other_names(net).get(str(one)) == []
        ):
            kinds = " or ".join(f"{kind}:{label}" for kind in dict.fromkeys(net.attributes["kind"]))
            raise InputError(
                f"{label} may be {kinds}. Write the kind, or name the column after it."
            )
    owners = np.repeat(np.arange(len(members)), np.fromiter(map(len, members), np.int64))
    notes = _unknown(net, compress(labels, ~known), bool(known.any()))
    return Located(owners[found], nodes, len(members), names, notes)


def _unknown(net: Network, labels: Iterable[Hashable], any_known: bool) -> tuple[str, ...]:
    """Warn of the labels that a network lacks, and return that as a note."""
    if not (unknown := list(dict.fromkeys(labels))):
        return ()
    if not any_known:
        raise InputError(
            f"none of the groups' nodes is in the network. They have labels such as "
            f"{listed(map(repr, unknown[:3]))}; it has {listed(map(repr, net.labels[:3]))}."
        )
    note = f"{counted(len(unknown), 'node')} not in the network: {listed(unknown)}"
    logging.getLogger("egozones").warning("Groups name %s", note)
    return (note,)


def keyed_by_node(graph: Any, groups: Groups) -> Groups:
    """Give a membership vector the nodes of a NetworkX or igraph graph, in the graph's order."""
    items = list(groups) if isinstance(groups, (list, tuple, np.ndarray)) else []
    if (
        items
        and not any(map(_is_several, items))
        and (hasattr(graph, "vs") or hasattr(graph, "adj"))
    ):
        return _vector(items, igraph_names(graph) if hasattr(graph, "vs") else graph).items()
    return groups


def _members(net: Network, groups: Any) -> Members:
    """Return each group's members, by the group's name if it has one."""
    if isinstance(groups, Incidence) and isinstance(groups, Iterable):  # another cover
        return list(groups)
    groups = getattr(groups, "__dict__", {}).get("communities", groups)  # cdlib
    groups = groups.collect() if hasattr(type(groups), "collect") else groups  # a lazy frame
    if isinstance(groups, (str, bytes, PathLike)) or not isinstance(groups, Iterable):
        raise InputError("Each group must be a set or a list of nodes. read_groups reads a file.")
    if hasattr(groups, "columns"):
        return _from_frame(net, groups)
    if hasattr(groups, "subgraphs"):  # igraph
        names = igraph_names(groups.graph)  # type: ignore[attr-defined]
        return [[names[vertex] for vertex in group] for group in groups]
    if isinstance(groups, ItemsView):
        return _from_items(net, list(groups))
    if isinstance(groups, dict) and _are_columns(net, groups):
        return _from_columns(net, dict(groups))
    if hasattr(groups, "items") and not _has_default_index(groups):
        return _from_items(net, list(groups.items()))
    if getattr(groups, "ndim", 1) == 2 and net.n_nodes in getattr(groups, "shape", ()):
        raise InputError(
            "A matrix may have a row for each group or for each node. Pass a list of sets of nodes."
        )
    return _from_list(net, [list(item) if isinstance(item, Iterator) else item for item in groups])


def _are_columns(net: Network, named: dict[Any, Any]) -> bool:
    """Whether two lists are a column of nodes and one of their groups, whose names recur."""
    if len(named) != 2 or not all(type(cells) is list for cells in named.values()):
        return False
    one, other = named.values()
    if len(one) != len(other) or _known(net, named):
        return False
    return "node" in named or any(
        not _known(net, cells) and len(set(cells)) < len(cells) for cells in (one, other)
    )


def _from_list(net: Network, items: list[Any]) -> Members:
    if not all(map(_is_several, items)):
        if any(map(_is_several, items)):
            raise InputError("Each group must be a set or a list of nodes.")
        by_node = _vector(items, net.labels)
        if net.reordered:
            raise InputError(
                "The graph lists its nodes in another order than the network's labels, so the "
                "vector may follow either. Pass dict(zip(nodes, vector))."
            )
        return _by_group(by_node.items())
    if items and len(getattr(items[0], "_fields", ())) > 2:  # as pandas' itertuples gives
        items = [item._asdict() for item in items]
    if columns := _record_columns(items):
        return _from_columns(net, columns)
    return _from_items(net, items) if _are_pairs(net, items) else items


def _record_columns(items: Sequence[Any]) -> dict[Any, list[Any]]:
    """Return the columns of dictionaries that all have the same keys, or else none."""
    if items and all(isinstance(item, dict) and item.keys() == items[0].keys() for item in items):
        return {name: [item[name] for item in items] for name in items[0]}
    return {}


def _are_pairs(net: Network, items: list[Any]) -> bool:
    """Whether these are (node, group) or (name, members), and not groups of two nodes."""
    if not items or not all(isinstance(item, (tuple, list)) and len(item) == 2 for item in items):
        return False
    firsts, seconds = zip(*items, strict=True)
    if any(_is_several(second) and not isinstance(second, tuple) for second in seconds):
        return not any(map(_is_several, firsts))
    if isinstance(items[0], list):  # as groups often are, so the groups' names must recur
        return not _known(net, seconds) and 2 <= len(set(seconds)) <= len(items) / 2
    if not _known(net, seconds) or not _known(net, firsts):
        return True
    return _known(net, firsts) == net.n_nodes >= 2 * len(set(seconds))


def _vector(groups: list[Any], nodes: Collection[Hashable]) -> dict[Hashable, Any]:
    if len(groups) != len(nodes) or set(groups) == set(nodes):
        raise InputError(
            "Each group must be a set or a list of nodes, unless a vector gives the group of "
            f"each of the {counted(len(nodes), 'node')}."
        )
    return dict(zip(nodes, groups, strict=True))


def _from_items(net: Network, items: list[tuple[Any, Any]]) -> Members:
    """Read (node, group or groups), or (name, members), as the network's labels show."""
    columns = _record_columns([value for _, value in items])
    if columns and len(items) > 1 and not _known(net, columns):  # nodes and their attributes
        return _from_columns(net, {"node": [key for key, _ in items]} | columns)
    lists = [(key, _as_several(net, value)) for key, value in items]
    keys = {key for key, _ in items}
    by_key = _known(net, keys)
    by_value = _known(net, chain.from_iterable(values for _, values in lists))
    if any(_is_several(value) for _, value in items) or len(keys) < len(items):
        if not by_key or by_value >= 2 * by_key or (by_value and 2 * by_key < len(keys)):
            members: dict[Any, list[Hashable]] = defaultdict(list)
            for name, values in lists:
                members[name] += values
            return {n: members[n] for n in without_noise(list(members)) if str(n) not in MISSING}
        numbered = any(isinstance(key, Real) for key in keys)
        whole = by_key >= max(0.9 * net.n_nodes, 2 * by_value)
        if (by_value or numbered) and not whole:
            raise InputError(
                "This may map groups to their nodes, or nodes to their groups. Pass a list of sets "
                "of nodes, or a frame with the columns 'node' and 'group'."
            )
    return _by_group((node, group) for node, values in lists for group in values)


def _from_frame(net: Network, frame: Any) -> Members:
    """Read a column or index of nodes, beside a column of groups or several of 0 and 1."""
    if len(frame.columns) == 1 and "node" not in frame.columns:
        return _members(net, frame[frame.columns[0]])
    columns = {name: frame[name].to_list() for name in frame.columns}
    indexed = "node" not in columns and hasattr(frame, "loc")
    if indexed and (has_labelled_rows(frame) or all(map(_are_marks, columns.values()))):
        columns = {"node": frame.index.to_list()} | columns
    return _from_columns(net, columns)


def _from_columns(net: Network, columns: dict[Any, list[Any]]) -> Members:
    names = listed(columns, 8)
    if "node" not in columns and len(columns) == 2:
        return _from_items(net, list(zip(*columns.values(), strict=True)))
    plain = {n: set(c) for n, c in columns.items() if not any(map(_is_several, c))}
    holders = [n for n, c in plain.items() if 2 * _known(net, c) > len(c) and not _are_marks(c)]
    nodes = columns.pop("node" if "node" in columns or not holders else holders[0], None)
    if nodes is not None and len(columns) == 1:
        rows = zip(nodes, *columns.values(), strict=True)
        return _by_group((node, one) for node, some in rows for one in _as_several(net, some))
    if nodes is not None and columns and all(map(_are_marks, columns.values())):
        return {name: list(compress(nodes, cells)) for name, cells in columns.items()}
    raise InputError(
        f"Pass only the columns of the nodes and of the groups, out of {names}. "
        "Or let read_groups(table, network) find them."
    )


def _are_marks(cells: Iterable[Any]) -> bool:
    return all(isinstance(cell, Real) and cell in (0, 1) for cell in cells)


def _by_group(pairs: Iterable[tuple[Hashable, Any]]) -> Members:
    """Gather (node, group) pairs. Numbered groups come in the order of their numbers."""
    members = defaultdict(list)
    for node, group in pairs:
        members[group].append(node)
    names = without_noise([name for name in members if str(name) not in MISSING])
    if all(isinstance(name, Real) for name in names):
        names.sort()
    return {name: members[name] for name in names}


def without_noise(names: list[Any]) -> list[Any]:
    """Among groups that are numbered from 0, −1 marks the nodes in none, as in scikit-learn."""
    texts = [str(name).removesuffix(".0") for name in names]
    numbered = "0" in texts and all(text.isdecimal() or text == "-1" for text in texts)
    return [name for name, text in zip(names, texts, strict=True) if not numbered or text != "-1"]


def igraph_names(graph: Any) -> Sequence[Hashable]:
    keys = [key for key in ("name", "_nx_name") if key in graph.vs.attributes()]
    return graph.vs[keys[0]] if keys else range(graph.vcount())


def has_labelled_rows(frame: Any) -> bool:
    """Whether a pandas index holds data, and not just the numbers of the rows that were kept."""
    return frame.index.name is not None or frame.index.dtype.kind not in "iu"


def _has_default_index(table: Any) -> bool:
    index: Any = getattr(table, "index", None)
    is_range = type(index).__name__ == "RangeIndex"
    return is_range and (index.start, index.step, index.name) == (0, 1, None)


def _is_several(value: object) -> bool:
    return isinstance(value, Iterable) and not isinstance(value, (str, bytes))


def _as_several(net: Network, value: Any) -> list[Any]:
    """A tuple may be one node's label."""
    is_label = isinstance(value, tuple) and value in net.positions
    return list(value) if _is_several(value) and not is_label else [value]


def _known(net: Network, labels: Iterable[Hashable]) -> int:
    return len(np.unique(find_nodes(net, list(set(labels)))[0]))
