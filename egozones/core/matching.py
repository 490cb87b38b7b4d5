"""How well one cover's groups match another's. Users reach these as methods of Cover."""

from collections.abc import Callable
from typing import Any

import numpy as np

from egozones.core.incidence import Incidence
from egozones.kernels import matching as kernels
from egozones.kernels.threads import spans, spread


def seek(kernel: Callable[..., Any], wanted: Incidence, cover: Incidence, *rest: Any) -> list[Any]:
    """Run a kernel that looks for each wanted group among a cover's, spread over the threads."""
    parts = spans(len(wanted), len(wanted.indices), wanted.indptr)
    arrays = wanted.indptr, wanted.indices, cover.indptr, *cover.by_node()
    return spread(kernel, parts, *arrays, *rest)


def match_columns(cover: Incidence, wanted: Incidence) -> dict[str, np.ndarray]:
    count = len(wanted)
    match, shared, mcc = np.full(count, -1), np.zeros(count, np.int64), np.zeros(count)
    seek(kernels.best_matches, wanted, cover, match, shared, mcc)
    return {
        "group": np.arange(count),
        **({} if wanted.names is None else {"name": np.array(wanted.names, object)}),
        "size": wanted.sizes,
        "match": match,
        "match_size": np.append(cover.sizes, 0)[match],
        "shared": shared,
        "mcc": mcc,
    }


def union_columns(cover: Incidence, wanted: Incidence, most: int) -> dict[str, np.ndarray]:
    added, mcc = np.full((len(wanted), most), -1), np.zeros((len(wanted), most))
    seek(kernels.greedy_unions, wanted, cover, cover.indices, added, mcc)
    group, step = np.indices(added.shape).reshape(2, -1)
    return {"group": group, "count": step + 1, "added": added.ravel(), "mcc": mcc.ravel()}
