"""k-clique communities (Palla et al. 2005), and the choice of their weight threshold."""

from __future__ import annotations

import logging
from collections.abc import Iterable
from numbers import Integral, Real
from typing import Any, Literal, overload

import numpy as np

from egozones.core.cover import Cover
from egozones.core.deferred import pd
from egozones.core.network import Network, least_weight, offsets
from egozones.core.tally import Summary
from egozones.errors import InputError, LimitError, NegativeWeightError
from egozones.io.networks import as_network
from egozones.kernels.groups import digests
from egozones.kernels.growth import replay
from egozones.methods.percolation import Percolation

MinWeight = float | Literal["auto"] | None
NO_WEIGHTS = "The network has no weights to set a threshold on, so only k can vary."


class NoThresholdError(InputError):
    """No weight threshold meets the rule. `scan` is the table that shows it."""

    scan: pd.DataFrame


class CliqueCommunities(Cover):
    """A cover of k-clique communities, the largest first.

    `network` has only the links of at least `min_weight`, which are `kept_share` (f*) of all.
    """

    def __init__(self, found: Cover, k: int, min_weight: float | None, kept_share: float) -> None:
        sizes = found.sizes
        firsts = found.indices[found.indptr[:-1]]
        order = np.lexsort((digests(found.indptr, found.indices), firsts, -sizes))
        indptr = offsets(sizes[order])
        entries = np.repeat(found.indptr[order] - indptr[:-1], sizes[order]) + np.arange(indptr[-1])
        super().__init__(found.network, indptr, found.indices[entries])
        self.k, self.min_weight, self.kept_share = k, min_weight, kept_share

    def summary(self) -> Summary:
        settings = {"k": self.k, "min_weight": self.min_weight, "kept_share": self.kept_share}
        return settings | super().summary()


@overload
def clique_communities(
    network: Any, k: int = 4, min_weight: MinWeight = None
) -> CliqueCommunities: ...
@overload
def clique_communities(
    network: Any, k: Iterable[int], min_weight: MinWeight = None
) -> dict[int, CliqueCommunities]: ...
def clique_communities(
    network: Any, k: int | Iterable[int] = 4, min_weight: MinWeight = None
) -> CliqueCommunities | dict[int, CliqueCommunities]:
    """Find the unions of k-cliques that chain through k − 1 shared nodes.

    For several values of k, such as `range(3, 7)`, one search serves all, and the result maps each
    to its communities. `min_weight` keeps the links of that weight or more; "auto" takes the
    weight that `clique_scan` chooses.

    >>> bow_tie = [(1, 2), (1, 3), (2, 3), (3, 4), (3, 5), (4, 5)]
    >>> [sorted(c) for c in clique_communities(bow_tie, k=3)]
    [[1, 2, 3], [3, 4, 5]]
    """
    ks = _checked(k)
    net = as_network(network) if min_weight is None else weighted_network(network)
    net = net.merged()
    if min_weight == "auto":
        scan = clique_scan(net, ks)
        found = {each: _at(net, [each], chosen_weight(scan, each))[each] for each in ks}
    else:
        found = _at(net, ks, min_weight)
    return found if isinstance(k, Iterable) else found[ks[0]]


def weighted_network(network: Any, **options: Any) -> Network:
    """Convert a network that a threshold will be applied to, which settles negative weights."""
    try:
        return as_network(network, **options)
    except NegativeWeightError:
        return as_network(network, **options, min_weight=0)


def _checked(k: int | Iterable[int]) -> list[int]:
    ks = list(k) if isinstance(k, Iterable) else [k]
    if not ks or not all(isinstance(each, Integral) and each >= 2 for each in ks):
        raise InputError(f"k must be a whole number of at least 2, or several; not {k!r}.")
    return sorted(set(map(int, ks)))


def _at(net: Network, ks: list[int], min_weight: Any) -> dict[int, CliqueCommunities]:
    kept = net
    if min_weight is not None:
        if not (isinstance(min_weight, Real) and np.isfinite(float(min_weight))):
            raise InputError(f"min_weight must be a number or 'auto', not {min_weight!r}.")
        kept = net.keep_entries(_weights(net) >= least_weight(float(min_weight)))
    search = Percolation(kept, ks)
    share = kept.n_edges / net.n_edges if net.n_edges else 1.0
    covers = {k: Cover.from_pairs(kept, *search.memberships(k)) for k in ks}
    return {k: CliqueCommunities(cover, k, min_weight, share) for k, cover in covers.items()}


def _weights(net: Network) -> np.ndarray:
    if net.weights is None and net.n_edges:
        raise InputError(NO_WEIGHTS)
    return np.empty(0) if net.weights is None else net.weights


def clique_scan(network: Any, k: int | Iterable[int] = range(3, 7)) -> pd.DataFrame:
    """Return a row for each k and each distinct weight threshold, from one pass over the links.

    The columns are `k`, `min_weight`, `kept_share` (f*), `communities`, the sizes `largest` and
    `second`, and `chosen`. That marks, for each k, the lowest threshold with two communities of
    which the larger is at most twice the other: the last before a giant one stays. An unweighted
    network has one row for each k.
    """
    ks, net = _checked(k), as_network(network).merged()
    weights = net.edges()[2]
    if weights is None or not len(weights):
        levels, kept = np.array([np.nan]), np.array([net.n_edges])
        sizes = {
            each: np.array([[len(cover), *[*cover.sizes[:2], 0, 0][:2]]])
            for each, cover in _at(net, ks, None).items()
        }
    else:
        order = (-weights).argsort(kind="stable")
        levels = np.array([float(f"{level:.13g}") for level in np.unique(weights)[::-1]])
        kept = (-weights[order]).searchsorted(-least_weight(levels), side="right")
        kept, firsts = np.unique(kept, return_index=True)
        levels, search = levels[firsts], Percolation(net, ks, order)
        stops = search.ends[kept - 1]
        sizes = {e: replay(search.events, e, stops, net.n_nodes, len(search.tree)) for e in ks}
    tables = []
    for each in ks:
        count, largest, second = sizes[each].T
        balanced = np.flatnonzero((count >= 2) & (largest <= 2 * second))
        columns = {"k": each, "min_weight": levels, "kept_share": kept / max(net.n_edges, 1)}
        columns |= {"communities": count, "largest": largest, "second": second}
        chosen = np.isin(np.arange(len(levels)), balanced[-1:])
        tables.append(pd.DataFrame({**columns, "chosen": chosen}))
    return pd.concat(tables, ignore_index=True)


def chosen_weight(scan: pd.DataFrame, k: int) -> float:
    """Return the threshold that a scan chose for k, or say why there is none."""
    rows = scan[scan["k"] == k]
    weighted = rows["min_weight"].notna().all()
    if weighted and rows["chosen"].any():
        return float(rows["min_weight"][rows["chosen"]].iloc[0])
    why = (
        f"At k = {k}, no threshold leaves two communities with the larger at most twice the other."
        if weighted
        else NO_WEIGHTS
    )
    shown = rows.iloc[np.unique(np.linspace(0, len(rows) - 1, 12).astype(int)), :-1]
    error = NoThresholdError(f"{why} The scan:\n{shown.to_string(index=False, na_rep='-')}")
    error.scan = scan
    raise error


def cliques_if_possible(
    net: Network, k: int, min_weight: MinWeight = None
) -> CliqueCommunities | None:
    """For results that can do without clique communities: report a refusal, and go on."""
    try:
        return clique_communities(net, k, min_weight)
    except (LimitError, NoThresholdError) as error:
        logging.getLogger("egozones").warning("Clique communities are left out. %s", error)
        return None
