"""Two-mode tables, as of papers and their authors: projected onto the authors, or kept whole."""

import re
from dataclasses import replace

import numpy as np

from egozones import limits
from egozones.advice import option
from egozones.core.network import key_ends, offsets, pair_keys
from egozones.core.papers import Papers
from egozones.core.wording import counted
from egozones.errors import InputError, LimitError
from egozones.io.options import ReadOptions
from egozones.io.order import label_order
from egozones.io.rows import Rows
from egozones.io.tables.column import Column


def papers_of(rows: Rows, options: ReadOptions, notes: list[str]) -> tuple[Rows, Papers]:
    """Return the targets in their order, and a paper for each source.

    A paper of n authors adds 1 to each of their pairs, or 1 / (n − 1).
    """
    if rows.directed is False and np.isin(rows.source, rows.target).any():
        raise InputError(
            "this graph does not show which nodes are papers. Give (paper, author) rows."
        )
    authors, author = np.unique(rows.target, return_inverse=True)
    order = label_order([rows.labels[at] for at in authors.tolist()])
    paper, author = key_ends(np.unique(pair_keys(rows.source, order.argsort()[author])))
    sizes = np.bincount(paper)
    kept = sizes > 0
    notes.append(f"projected {counted(int(kept.sum()), 'paper')} onto their authors")
    if options.max_authors is not None and (crowded := sizes > options.max_authors).any():
        left = counted(int(crowded.sum()), "paper")
        notes.append(f"left out {left} with over {options.max_authors} authors")
        kept &= ~crowded
    try:
        limits.MADE_EDGES.check(int(sizes[kept] @ (sizes[kept] - 1)) // 2)
    except LimitError as error:
        raise LimitError(
            f"a paper has {sizes.max():,} authors; try {option('max_authors', 100)}. {error}"
        ) from None
    weights = 1 / np.maximum((sizes - 1) * (options.two_mode == "fractional"), 1)
    keywords = offsets(0 * sizes), np.empty(0, np.uint32), np.empty(0, object)
    papers = Papers(offsets(sizes), author, weights, *keywords).take(kept).in_order()
    chosen = authors[order]
    nodes = Rows([rows.labels[at] for at in chosen.tolist()], chosen[:0], chosen[:0])
    nodes.attributes = {name: column[chosen] for name, column in rows.attributes.items()}
    return nodes, papers


def two_kinds(rows: Rows, *titles: str) -> Rows:
    """Make the sources and the targets two kinds of node, named after their columns.

    If an id stands for one of each, every label starts with its kind, as in user:7.
    """
    kinds = [re.sub(r"(?<=.)([\W_]+(?i:id)|I[dD])$", "", title) for title in titles]
    if not all(kinds) or kinds[0] == kinds[1]:
        kinds = ["source", "target"]
    (left, source), (right, target) = (
        np.unique(end, return_inverse=True) for end in (rows.source, rows.target)
    )
    alone = np.setdiff1d(np.arange(len(rows.labels)), np.append(left, right))
    ids = [rows.labels[at] for at in np.r_[left, alone, right].tolist()]
    kind = [kinds[0]] * (len(ids) - len(right)) + [kinds[1]] * len(right)
    rows = replace(rows, labels=ids, source=source, target=target + len(ids) - len(right))
    rows.attributes = {"kind": Column.of(kind)}
    if len(np.intersect1d(left, right)):
        rows.labels = [f"{one}:{key}" for one, key in zip(kind, ids, strict=True)]
        rows.aliases = [(str(key),) for key in ids]
        rows.notes.append(f"kept equal ids apart, as in {rows.labels[0]!r} and {rows.labels[-1]!r}")
    return rows
