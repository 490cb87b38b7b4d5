"""Tables that have the shape of an edge list, and hold something else."""

import numpy as np

from egozones.io.readings.names import MEASURES, NODE, PARTNERS, ROW_KEYS, TRAITS, twin
from egozones.io.readings.sample import FEW, MANY, Sample
from egozones.io.tables.table import Table, plain

NO_EDGES = (
    "this is no list of edges. It looks like a table of nodes and their attributes, or like a "
    "matrix whose rows are not its columns."
)


def named_as_pair(table: Table, one: Sample, other: Sample) -> bool:
    """Whether the names are such as item1 and item2, user and friend, or any two before weight."""
    keys = [plain(name) for name in table.names or ()]
    kinds = {one.kind, other.kind}
    if not keys or not (kinds == {"text"} or kinds <= {"whole", "flag"}):
        return False
    partners = [key for key in keys if PARTNERS.search(key)]
    if twin(one.name, keys) == other.at or partners == [other.name]:
        return True
    return keys[:3] == [one.name, other.name, "weight"] and not _named_as_trait(one, other)


def _named_as_trait(one: Sample, other: Sample) -> bool:
    """Whether the names are such as id and label, name and team, or user and department."""
    return bool(ROW_KEYS.fullmatch(one.name) or one.name == "name" or TRAITS.search(other.name))


def lists_nodes(table: Table, one: Sample, other: Sample, first: Sample) -> bool:
    """Whether two columns that nothing names as ends are rather a node and a fact about it."""
    n, values = len(one.cells), len(other.values)
    sharing, numbers = one.shared(other), "text" not in (one.kind, other.kind)
    if numbers and sharing and bool(TRAITS.search(one.name)) != bool(TRAITS.search(other.name)):
        return True  # node 3 and cluster 3
    if one.kind == other.kind == "flag" and table.width > 2 and n >= (2 if table.names else FEW):
        return True  # an incidence matrix
    if first is one and named_as_pair(table, one, other):
        return False
    if n < FEW:  # too few rows to tell, unless the names or the kinds of the cells do
        named = table.names and _named_as_trait(one, other)
        measured = n > 2 and one.kind == "text" and other.kind in ("whole", "real")
        return bool((named or measured) and not sharing and len(one.values) == n > 1)
    if one.cells == other.cells:  # an id and a label
        return True
    if first.name == "id" and first.is_key and (one.name, other.name) == ("x", "y") and numbers:
        return True
    if numbers and measures_nodes(one, other):
        return True
    if min(len(one.values), values) < 2:  # a star
        return False
    if first is not one and first.is_key and not MEASURES.fullmatch(first.name):
        # The first column names each row. The rows are edges only if the pair links up.
        repeats = len(set(zip(one.cells, other.cells, strict=True))) < 0.8 * n
        if numbers and (repeats or not ROW_KEYS.fullmatch(first.name)):
            return True
        if not sharing and first.name not in ("", "unnamed0", "index"):
            return True
    if not sharing:
        if table.names:
            return one.is_key or other.is_key
        return one.is_key and (2 * values <= n or one.kind != other.kind or other.kind == "real")
    attribute = NODE.fullmatch(one.name) and not other.name.endswith("id")
    return bool(numbers and one.is_key and (attribute or 10 * values <= n))


def measures_nodes(one: Sample, other: Sample) -> bool:
    """Whether each row is a node and a number about it, such as its degree.

    A tree has a row for each node too. But its root has none, or no parent exceeds its child.
    """
    if not one.is_key or other.kind in ("text", "date") or len(other.values) < 2:
        return False
    if one.kind == "text" or other.kind == "real":
        return not one.shared(other)
    if len(one.values) < MANY or 2 * len(other.values) > len(one.values):
        return False
    nodes, numbers = one.column.floats(), other.column.floats()
    return bool((numbers > nodes).any() and np.isin(numbers[numbers > 0], nodes).all())


def are_intervals(start: Sample, end: Sample) -> bool:
    """Whether two columns hold where things start and end, as genes do along a chromosome."""
    if not (start.kind == end.kind == "whole" and len(start.values) >= FEW):
        return False
    low, high = start.column.floats(), end.column.floats()
    distinct = min(len(start.values), len(end.values)) > 0.8 * len(start.cells)
    short = MANY < np.median(high - low) < np.ptp(low) / 4
    return bool(distinct and short and (low < high).all())


def lists_neighbours(one: Sample, other: Sample, third: Sample) -> bool:
    """Whether each node has one line, and the third cell is a further node like the second."""
    if not one.is_key or 2 * len(third.values) < len(one.values):
        return False
    lines = zip(one.cells, other.cells, third.cells, strict=True)
    closed = one.values.keys() >= other.values.keys() | third.values.keys()
    return closed and all(len(set(line)) == 3 for line in lines)


def precedes_edges(first: Sample, one: Sample, other: Sample) -> bool:
    """Whether a first column is each row's number, time or type, and the next two are the nodes."""
    values = min(len(one.values), len(other.values))
    if other.kind != "whole" or values < FEW or one.is_key:
        return False
    sharing, with_first = one.shared(other), first.shared(one)
    if values >= MANY:
        return sharing > (0.5 if first.is_key else 2) * with_first
    ascending = len(one.cells) >= MANY and (one.column.floats() < other.column.floats()).all()
    return first.is_key and sharing > 0.5 and bool(ascending or not with_first)
