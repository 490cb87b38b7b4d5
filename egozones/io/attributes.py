"""Weights among the edge attributes of GML, GraphML and GEXF."""

from collections.abc import Mapping

import polars as pl

from egozones.core.wording import listed
from egozones.io.columns import find_column, named_weight
from egozones.io.numbers import parse_weights
from egozones.io.options import AUTO, ReadOptions
from egozones.io.rows import Rows


def add_weights(rows: Rows, attributes: Mapping[str, pl.Series], options: ReadOptions) -> None:
    """Take the weights from the attribute that the options name, or that is named like one."""
    names = list(attributes)
    if not options.reads_weights or not len(rows.source):
        return
    if options.weight == AUTO:
        chosen = named_weight(names)
    else:
        chosen = find_column(str(options.weight), names, 0, "--weight")
    if chosen is not None:
        rows.weights = parse_weights(attributes[names[chosen]], rows.where, options.decimal)
        rows.notes.insert(0, f"weights from {names[chosen]!r}")
    elif names:
        rows.notes.append(
            f"ignored {listed(map(repr, names), 3)} (--weight takes weights from one)"
        )
