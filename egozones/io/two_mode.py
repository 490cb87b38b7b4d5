"""Two-mode tables, as of papers and their authors: projected onto the authors, or kept whole."""

import re
from dataclasses import replace

import numpy as np

from egozones import limits
from egozones.advice import option
from egozones.core.network import distinct, key_ends, offsets, pair_keys
from egozones.core.papers import Papers
from egozones.core.wording import counted
from egozones.errors import InputError, LimitError
from egozones.io.options import ReadOptions
from egozones.io.order import label_order
from egozones.io.rows import Records, Rows
from egozones.io.tables.column import Column


def papers_of(rows: Rows, options: ReadOptions, notes: list[str]) -> tuple[Rows, Papers]:
    """Return the targets in their order, and a paper for each source.

    A paper adds 1 to each pair of its n targets that are kept, or 1 / (n − 1). In a map of coupled
    papers the roles are turned round: the targets are the papers, and the sources are the works
    that they cite, after one source for each paper itself, which carries its year and keywords.
    """
    if rows.directed is False and np.isin(rows.source, rows.target).any():
        raise InputError(
            "this graph does not show which nodes are papers. Give (paper, author) rows."
        )
    records, coupled = rows.records or Records(0, {}, False), options.map == "papers"
    paper, item = key_ends(distinct(pair_keys(rows.source, rows.target)))
    count = max(records.count, int(paper.max(initial=0)) + 1)
    whole = np.bincount(paper, minlength=count)
    found = np.bincount(item, minlength=len(rows.labels))
    least = (options.min_occurrences or 0) + 1 if coupled else options.min_occurrences or 1
    chosen = np.flatnonzero(found >= least)
    chosen = chosen[label_order([rows.labels[at] for at in chosen.tolist()])]
    nodes = replace(rows, source=chosen[:0], target=chosen[:0]).only_nodes(chosen)
    place = np.full(len(rows.labels), -1, np.int32)
    place[chosen] = np.arange(len(chosen))
    paper, node = key_ends(np.sort(pair_keys(paper, place[item])[place[item] >= 0]))
    nodes.attributes |= _totals(records, paper, node, found[chosen].clip(0, 1 if coupled else None))

    sizes = np.bincount(paper, minlength=count)
    kept = sizes > 0
    if coupled:
        kept[records.count :] &= sizes[records.count :] > 1  # a work cited once couples nothing
        notes.append(f"projected {counted(int(kept.sum()) - len(chosen), 'reference')}")
    else:
        notes.append(f"projected {counted(int(kept.sum()), 'paper')}")
    if options.min_occurrences:
        notes.append(f"left out {np.count_nonzero(found) - len(chosen):,} rare nodes")
    if (crowded := kept & (whole > (options.max_authors or np.inf))).any():
        notes.append(f"left out {crowded.sum():,} of them, which link over {options.max_authors}")
        kept &= ~crowded
    try:
        limits.MADE_EDGES.check(int(sizes[kept] @ (sizes[kept] - 1)) // 2)
    except LimitError as error:
        way = option("max_authors", 100) + f" or {option('min_occurrences', 5)}" * bool(options.map)
        raise LimitError(f"{sizes.max():,} nodes are linked at once; try {way}. {error}") from None
    weights = 1 / np.maximum(sizes - 1, 1) if options.two_mode == "fractional" else np.ones(count)
    starts, *words = records.keywords or (np.zeros(1, int), node[:0], np.empty(0, object))
    keywords = _padded(starts, count + 1, starts[-1]), words[0], words[1]
    return nodes, Papers(offsets(sizes), node, weights, *keywords).take(kept).in_order()


def _totals(
    records: Records, paper: np.ndarray, node: np.ndarray, counts: np.ndarray
) -> dict[str, Column]:
    """Return each node's number of papers, their mean year and their citations."""
    totals = {"papers": counts}
    for fact, values in records.facts.items():
        values = _padded(values, int(paper.max(initial=0)) + 1, np.nan)[paper]
        sums, known = (
            np.bincount(node, v, len(counts)) for v in (np.nan_to_num(values), values == values)
        )
        if fact == "year":
            totals["mean_year"] = sums / np.where(known, known, np.nan)
        else:
            totals[fact] = sums.clip(0, 2**53).astype(np.int64)
    totals |= {"citations": counts} if records.cite else {}
    return {name: Column(values) for name, values in totals.items()}


def _padded(values: np.ndarray, length: int, filler: float) -> np.ndarray:
    return np.pad(values, (0, max(length - len(values), 0)), constant_values=filler)


def kind_name(title: str) -> str:
    """Return the kind of node in a column of this name, such as user for userId."""
    return re.sub(r"(?<=.)([\W_]+(?i:id)|I[dD])$", "", title)


def two_kinds(rows: Rows, *titles: str) -> Rows:
    """Make the sources and the targets two kinds of node, named after their columns.

    If an id stands for one of each, every label starts with its kind, as in user:7.
    """
    kinds = list(map(kind_name, titles))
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
