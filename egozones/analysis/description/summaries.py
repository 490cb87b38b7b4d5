"""What the nodes' columns and a hit list come to in each group."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import numpy as np

from egozones.analysis.enrichment import corrected, upper_tail
from egozones.core.cover import Cover
from egozones.core.deferred import pd


def hit_columns(cover: Cover, hits: np.ndarray) -> dict[str, np.ndarray]:
    """Test each group for the hits, with all the network's nodes as the background."""
    found, total = cover.matrix() @ hits.astype(np.int64), int(hits.sum())
    p = upper_tail(found, cover.sizes, np.full(len(cover), total), len(hits))
    return {
        "hits": found,
        "hits_expected": cover.sizes * total / len(hits),
        "hits_p": p,
        "hits_q": corrected(p, len(p)),
        "hits_rank": p.argsort(kind="stable").argsort() + 1,
    }


def column_summaries(
    cover: Cover, columns: Mapping[str, pd.Series], categories: Mapping[str, Cover]
) -> dict[str, Any]:
    """Return the mean of each column of numbers, and each category's commonest value and share."""
    groups, summaries = cover.matrix(), dict[str, Any]()
    for name, values in columns.items():
        if values.dtype != object:
            numbers = values.to_numpy(float, na_value=np.nan)
            given = np.isfinite(numbers)
            sums, counts = groups @ np.where(given, numbers, 0), groups @ given.astype(float)
            summaries[f"{name}_mean"] = sums / np.where(counts > 0, counts, np.nan)
        if name in categories:
            summaries |= _commonest(cover, name, categories[name])
    return summaries


def _commonest(cover: Cover, name: str, values: Cover) -> dict[str, np.ndarray]:
    counts = (cover.matrix() @ values.matrix().T).tocoo()
    rising = np.lexsort((-counts.col, counts.data))
    top, most = np.full(len(cover), None), np.zeros(len(cover))
    top[counts.row[rising]] = np.array(values.names, object)[counts.col[rising]]
    most[counts.row[rising]] = counts.data[rising]
    return {f"{name}_top": top, f"{name}_share": most / np.maximum(cover.sizes, 1)}
