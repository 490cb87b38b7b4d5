"""Scores of a whole cover, against known groups or on its own. Users reach them through Cover."""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from egozones.core.incidence import Incidence
from egozones.core.matching import match_columns, seek
from egozones.core.omega import omega_index
from egozones.core.tally import mean
from egozones.kernels import matching, together
from egozones.kernels.threads import joined, spans, spread

MATCHED_ABOVE = 0.25  # the overlap score above which two groups count as the same complex


class Best(NamedTuple):
    """For each group, the best that one group of the other cover reaches."""

    shared: np.ndarray
    f1: np.ndarray
    overlap_score: np.ndarray  # |A ∩ B|² / (|A| |B|)


class Agreement:
    """Has a method for each name in `egozones.core.measures.MEASURES`."""

    def __init__(self, found: Incidence, truth: Incidence) -> None:
        self.found, self.truth = found, truth

    @cached_property
    def _for_truth(self) -> Best:
        return _best(self.truth, self.found)

    @cached_property
    def _for_found(self) -> Best:
        return _best(self.found, self.truth)

    def mcc(self) -> float:
        return mean(match_columns(self.found, self.truth)["mcc"])

    def f1_truth(self) -> float:
        return mean(self._for_truth.f1)

    def f1_found(self) -> float:
        return mean(self._for_found.f1)

    def onmi_mcdaid(self) -> float:
        """McDaid, Greene and Hurley (2011), over the larger of the two entropies."""
        told_truth, whole_truth = _information(self.truth, self.found)
        told_found, whole_found = _information(self.found, self.truth)
        most = max(whole_truth, whole_found)
        return (told_truth + told_found) / 2 / most if most > 0 else self.f1_truth() == 1

    def omega(self) -> float:
        return omega_index(self.found, self.truth)

    def mmr(self) -> float:
        """The maximum matching ratio of Nepusz, Yu and Paccanaro (2012)."""
        few, many = sorted((self.truth, self.found), key=len)
        scores = matching.heaviest_matching(few.indptr, few.indices, many.indptr, *many.by_node())
        return scores.sum() / max(len(self.truth), 1)

    def accuracy(self) -> float:
        """The geometric mean of Brohée and van Helden's sensitivity and predictive value (2006)."""
        all_shared = self.found.memberships @ self.truth.memberships
        sensitivity = self._for_truth.shared.sum() / max(len(self.truth.indices), 1)
        return np.sqrt(sensitivity * self._for_found.shared.sum() / max(all_shared, 1))

    def fraction(self) -> float:
        return mean(self._for_truth.overlap_score > MATCHED_ABOVE)

    def precision(self) -> float:
        return mean(self._for_found.overlap_score > MATCHED_ABOVE)


def _best(wanted: Incidence, cover: Incidence) -> Best:
    best = Best(*np.empty((3, len(wanted))))
    seek(matching.best_scores, wanted, cover, *best)
    return best


def _information(wanted: Incidence, cover: Incidence) -> tuple[float, float]:
    """Return how much of the wanted groups' entropy the cover explains, and all of it."""
    n = cover.network.n_nodes
    shares = np.arange(n + 1) / max(n, 1)
    entropy = -shares * np.log2(np.where(shares > 0, shares, 1))
    unexplained = np.empty(len(wanted))
    seek(matching.least_entropies, wanted, cover, (-cover.sizes).argsort(), entropy, unexplained)
    whole = entropy[wanted.sizes] + entropy[n - wanted.sizes]
    return float((whole - unexplained).sum()), float(whole.sum())


def shared_groups(cover: Incidence, source: np.ndarray, target: np.ndarray) -> np.ndarray:
    """Return the number of groups that hold both nodes of each pair."""
    parts = spans(len(source), len(source))
    return joined(spread(together.shared_groups, parts, source, target, *cover.by_node()))


def edge_shares(cover: Incidence) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Return the edges' ends, and each edge's share of all the weight."""
    source, target, weights = cover.network.merged().edges()
    shares = np.ones(len(source)) if weights is None else weights / weights.max(initial=0)
    return source, target, shares / shares.sum()


def overlapping_modularity(cover: Incidence) -> float:
    source, target, shares = edge_shares(cover)
    n, parts = cover.network.n_nodes, 1 / np.maximum(cover.memberships, 1)
    inside = shares * shared_groups(cover, source, target) * parts[source] * parts[target]
    strengths = (np.bincount(source, shares, n) + np.bincount(target, shares, n)) / 2
    ends = np.bincount(cover.owners, (strengths * parts)[cover.indices])
    return float(inside.sum() - (ends**2).sum())
