"""Project papers and their authors, or any two-mode table, onto the authors."""

import numpy as np

from egozones import limits
from egozones.advice import option
from egozones.core.deferred import scipy
from egozones.core.network import key_ends, offsets, pair_keys
from egozones.core.wording import counted
from egozones.errors import InputError, LimitError
from egozones.io.options import ReadOptions
from egozones.io.rows import Rows


def project(rows: Rows, options: ReadOptions) -> Rows:
    """Link the targets that share a source. A paper of n authors adds 1, or 1 / (n − 1)."""
    if rows.directed is False and np.isin(rows.source, rows.target).any():
        raise InputError(
            "this graph does not show which nodes are papers. Give (paper, author) rows."
        )
    authors, author = np.unique(rows.target, return_inverse=True)
    paper, author = key_ends(np.unique(pair_keys(rows.source, author)))
    sizes = np.bincount(paper)
    notes = [
        *rows.notes,
        f"projected {counted(int((sizes > 0).sum()), 'paper')} onto their authors",
    ]
    if options.max_authors is not None and (crowded := sizes > options.max_authors).any():
        papers = counted(int(crowded.sum()), "paper")
        notes.append(f"left out {papers} with over {options.max_authors} authors")
        author, sizes = author[~crowded[paper]], np.where(crowded, 0, sizes)
    try:
        limits.MADE_EDGES.check(int(sizes @ (sizes - 1)) // 2)
    except LimitError as error:
        raise LimitError(
            f"a paper has {sizes.max():,} authors; try {option('max_authors', 100)}. {error}"
        ) from None
    entries = np.ones(len(author)), author.astype(np.int64), offsets(sizes)
    order = sizes.argsort()  # sums then come out the same in whatever order the papers stood
    papers_by_size = scipy.sparse.csr_array(entries, (len(sizes), len(authors)))[order]
    shares = (
        1 / np.maximum(sizes[order] - 1, 1)
        if options.two_mode == "fractional"
        else np.ones(len(order))
    )
    pairs = scipy.sparse.triu(
        papers_by_size.T.tocsr() @ (papers_by_size * shares[:, None]).tocsr(), 1
    ).tocoo()
    labels = [rows.labels[at] for at in authors.tolist()]
    return Rows(labels, pairs.row, pairs.col, pairs.data, False, notes=notes)
