"""How well one cover's groups match another's. Users reach these as methods of Cover."""

import numpy as np

from egozones.core.incidence import Incidence
from egozones.core.tally import mean
from egozones.kernels import matching as kernels
from egozones.kernels.threads import spans, spread


def match_columns(cover: Incidence, wanted: Incidence) -> dict[str, np.ndarray]:
    count = len(wanted)
    match, shared, mcc = np.full(count, -1), np.zeros(count, np.int64), np.zeros(count)
    spread(
        kernels.best_matches,
        spans(count, len(wanted.indices), wanted.indptr),
        *(wanted.indptr, wanted.indices, cover.indptr, *cover.by_node(), match, shared, mcc),
    )
    return {
        "group": np.arange(count),
        **({} if wanted.names is None else {"name": np.array(wanted.names, object)}),
        "size": wanted.sizes,
        "match": match,
        "match_size": np.append(cover.sizes, 0)[match],
        "shared": shared,
        "mcc": mcc,
    }


def agreement(cover: Incidence, truth: Incidence) -> dict[str, float]:
    n = cover.network.n_nodes
    shares = np.arange(n + 1) / max(n, 1)
    entropy = -shares * np.log2(np.where(shares > 0, shares, 1))
    (f1_truth, told_truth, h_truth), (f1_found, told_found, h_found) = (
        _one_way(wanted, other, entropy) for wanted, other in ((truth, cover), (cover, truth))
    )
    most = max(h_truth, h_found)
    return {
        "mcc": mean(match_columns(cover, truth)["mcc"]),
        "f1_truth": f1_truth,
        "f1_found": f1_found,
        "onmi_mcdaid": (told_truth + told_found) / 2 / most if most > 0 else float(f1_truth == 1),
    }


def _one_way(
    wanted: Incidence, other: Incidence, entropy: np.ndarray
) -> tuple[float, float, float]:
    """Return the wanted groups' mean best F1, the entropy that `other` explains, and all of it."""
    f1, unexplained = np.empty((2, len(wanted)))
    spread(
        kernels.agreement,
        spans(len(wanted), len(wanted.indices), wanted.indptr),
        *(wanted.indptr, wanted.indices, other.indptr, *other.by_node(), (-other.sizes).argsort()),
        *(entropy, f1, unexplained),
    )
    whole = entropy[wanted.sizes] + entropy[len(entropy) - 1 - wanted.sizes]
    return mean(f1), float((whole - unexplained).sum()), float(whole.sum())


def union_columns(cover: Incidence, wanted: Incidence, most: int) -> dict[str, np.ndarray]:
    added, mcc = np.full((len(wanted), most), -1), np.zeros((len(wanted), most))
    spread(
        kernels.greedy_unions,
        spans(len(wanted), len(wanted.indices), wanted.indptr),
        *(wanted.indptr, wanted.indices, cover.indptr, cover.indices, *cover.by_node(), added, mcc),
    )
    group, step = np.indices(added.shape).reshape(2, -1)
    return {"group": group, "count": step + 1, "added": added.ravel(), "mcc": mcc.ravel()}
