"""k-clique communities (Palla et al. 2005), their variants, and the choice of a threshold."""

from __future__ import annotations

import logging
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from numbers import Integral, Real
from typing import Any, Literal, Self, overload

import numpy as np

from egozones.advice import option
from egozones.core.cover import Cover
from egozones.core.deferred import pd
from egozones.core.network import Network, least_weight
from egozones.core.ragged import take_rows
from egozones.core.stored import packed, unpacked
from egozones.core.tally import Summary
from egozones.errors import InputError, LimitError, NegativeWeightError
from egozones.io.assemble import check_scale
from egozones.io.networks import as_network
from egozones.kernels.groups import digests
from egozones.methods.clique_rules import Rule, out_shares
from egozones.methods.clique_search import history, percolate

MinWeight = float | Literal["auto"] | None
THRESHOLDS = "min_weight", "min_intensity"
NO_WEIGHTS = "The network has no weights to set a threshold on, so only k can vary."


class NoThresholdError(InputError):
    """No threshold meets the rule. `scan` is the table that shows it."""

    scan: pd.DataFrame


@dataclass(frozen=True)
class _Task:
    """A merged network, the arcs that it came from if they matter, and the thresholds."""

    net: Network
    arcs: Network | None
    min_weight: Any
    min_intensity: Any

    @property
    def auto(self) -> str | None:
        """The name of the threshold that a scan must choose."""
        return next((name for name in THRESHOLDS if getattr(self, name) == "auto"), None)

    @cached_property
    def kept(self) -> Network:
        if self.min_weight is None or self.net.weights is None:
            return self.net
        return self.net.keep_entries(self.net.weights >= least_weight(float(self.min_weight)))

    @property
    def rule(self) -> Rule:
        return Rule(None if self.min_intensity is None else float(self.min_intensity), self.arcs)

    def at(self, name: str, threshold: float | None) -> _Task:
        setting: dict[str, Any] = {name: threshold}
        return replace(self, **setting)


class CliqueCommunities(Cover):
    """A Cover of k-clique communities, the largest first. `clique_communities` makes it.

    Attributes
    ----------
    network : Network
        The links of at least `min_weight`, without directions.
    k, min_weight, min_intensity, directed_cliques
        The settings, with the chosen value in place of "auto".
    kept_share : float
        The share of all links that `min_weight` kept, f* in Palla et al.

    Examples
    --------
    >>> import egozones as ez, networkx as nx
    >>> found = ez.clique_communities(nx.les_miserables_graph(), k=4, min_weight="auto")
    >>> len(found), found.min_weight, round(found.kept_share, 2)
    (6, 2.0, 0.62)
    """

    def __init__(self, task: _Task, k: int, indptr: np.ndarray, indices: np.ndarray) -> None:
        super().__init__(task.kept, indptr, indices)
        self.k, self.min_weight, self.min_intensity = k, task.min_weight, task.min_intensity
        self.kept_share = task.kept.n_edges / task.net.n_edges if task.net.n_edges else 1.0
        self.directed_cliques, self._arcs = task.arcs is not None, task.arcs

    def arrays(self) -> dict[str, np.ndarray]:
        settings = [self.k, self.min_weight, self.min_intensity, self.directed_cliques]
        return super().arrays() | {"settings": packed(settings)}

    @classmethod
    def restored(cls, network: Network, arrays: Mapping[str, np.ndarray]) -> Self:
        """Internal: `network` is the one that was searched, with all its links and directions."""
        k, *settings = unpacked(arrays["settings"])
        return cls(_task(network, *settings), k, arrays["indptr"], arrays["indices"])

    @property
    def out_shares(self) -> np.ndarray:
        """The outgoing share of each node's arcs inside its communities; NaN if it has none."""
        return self._out_shares[0]

    @cached_property
    def _out_shares(self) -> tuple[np.ndarray, np.ndarray]:
        if self._arcs is None:
            raise InputError(f"Shares of outgoing arcs need {option('directed_cliques', True)}.")
        return out_shares(self, self._arcs)

    def summary(self) -> Summary:
        settings = "k", "min_weight", "kept_share", "min_intensity", "directed_cliques"
        return {name: getattr(self, name) for name in settings} | super().summary()

    def _node_columns(self) -> dict[str, Any]:
        shares = {"out_share": self.out_shares} if self.directed_cliques else {}
        return super()._node_columns() | shares

    def _membership_columns(self) -> dict[str, Any]:
        return {"out_share": self._out_shares[1]} if self.directed_cliques else {}


@overload
def clique_communities(
    network: Any,
    k: int = 4,
    min_weight: MinWeight = None,
    min_intensity: MinWeight = None,
    directed_cliques: bool = False,
) -> CliqueCommunities: ...
@overload
def clique_communities(
    network: Any,
    k: Iterable[int],
    min_weight: MinWeight = None,
    min_intensity: MinWeight = None,
    directed_cliques: bool = False,
) -> dict[int, CliqueCommunities]: ...
def clique_communities(
    network: Any,
    k: int | Iterable[int] = 4,
    min_weight: MinWeight = None,
    min_intensity: MinWeight = None,
    directed_cliques: bool = False,
) -> CliqueCommunities | dict[int, CliqueCommunities]:
    """Find the unions of k-cliques that chain through k − 1 shared nodes.

    Parameters
    ----------
    network : Network, or anything that `as_network` takes
    k : int or list of int, default 4
        The size of the cliques. A larger one gives smaller and tighter communities.
    min_weight : float or "auto", optional
        Keep only the links of this weight or more. "auto" takes what `clique_scan` chooses.
    min_intensity : float or "auto", optional
        Count a clique only if the geometric mean of its weights reaches this (CPMw).
    directed_cliques : bool, default False
        Count a clique only if its nodes can be ordered so that each has an arc to every later one
        (CPMd).

    Returns
    -------
    CliqueCommunities
        A Cover, with the largest community first. For several values of k, a dict with one for
        each.

    Examples
    --------
    >>> import egozones as ez
    >>> bow_tie = [(1, 2, 1), (1, 3, 2), (2, 3, 4), (3, 4, 1), (3, 5, 1), (4, 5, 4)]
    >>> ez.clique_communities(bow_tie, k=3).to_lists()
    [[1, 2, 3], [3, 4, 5]]
    >>> ez.clique_communities(bow_tie, k=3, min_intensity=2).to_lists()
    [[1, 2, 3]]

    References
    ----------
    G. Palla, I. Derényi, I. Farkas and T. Vicsek, "Uncovering the overlapping community structure
    of complex networks in nature and society", Nature 435, 814–818 (2005).
    CPMw is by Farkas, Ábel, Palla and Vicsek (2007), and CPMd by Palla, Farkas, Pollner, Derényi
    and Vicsek (2007).
    """
    ks, task = _checked(k), _task(network, min_weight, min_intensity, directed_cliques)
    found = {each: _communities(_chosen(task, each), each) for each in ks}
    return found if isinstance(k, Iterable) else found[ks[0]]


def clique_network(network: Any, cut: bool, directed_cliques: bool, **options: Any) -> Network:
    """Convert a network. If it will be `cut` at a weight, that settles its negative weights."""
    if directed_cliques and not isinstance(network, Network):
        options["directed"] = options.get("directed") or "keep"
    try:
        return as_network(network, **options)
    except NegativeWeightError:
        if not cut:
            raise
        return as_network(network, **options, min_weight=0)


def _checked(k: int | Iterable[int]) -> list[int]:
    ks = list(k) if isinstance(k, Iterable) else [k]
    if not ks or not all(isinstance(each, Integral) and each >= 2 for each in ks):
        raise InputError(f"k must be a whole number of at least 2, or several; not {k!r}.")
    return sorted(set(map(int, ks)))


def _task(network: Any, min_weight: Any, min_intensity: Any, directed_cliques: bool) -> _Task:
    given = dict(zip(THRESHOLDS, (min_weight, min_intensity), strict=True))
    numbers = {name: value for name, value in given.items() if value not in (None, "auto")}
    for name, value in numbers.items():
        if not (isinstance(value, Real) and np.isfinite(float(value))):
            raise InputError(f"{option(name)} must be a number or 'auto', not {value!r}.")
    if min_weight == min_intensity == "auto":
        raise InputError(f"Only one of {' and '.join(map(option, given))} can be 'auto'.")
    net = clique_network(network, min_weight is not None, directed_cliques)
    if numbers and net.n_edges and not net.weighted:
        raise InputError(NO_WEIGHTS)
    if "min_weight" in numbers and (weights := net.merged().weights) is not None:
        check_scale(weights, float(min_weight))
    if directed_cliques and net.n_edges and not net.directed:
        raise InputError(
            f"{option('directed_cliques')} needs arcs, and this network is undirected. If its "
            f"source has directions, read it with {option('directed', 'keep')}."
        )
    return _Task(net.merged(), net if directed_cliques else None, min_weight, min_intensity)


def _communities(task: _Task, k: int) -> CliqueCommunities:
    found = percolate(task.kept, k, task.rule)
    firsts = found.indices[found.indptr[:-1]]
    order = np.lexsort((digests(found.indptr, found.indices), firsts, -found.sizes))
    indptr, entries = take_rows(found.indptr, order)
    return CliqueCommunities(task, k, indptr, found.indices[entries])


def _chosen(task: _Task, k: int) -> _Task:
    """Replace an "auto" by the threshold that the scan chooses for k."""
    return task.at(task.auto, chosen_threshold(_scan(task, k), k)) if task.auto else task


def clique_scan(
    network: Any,
    k: int | Iterable[int] = range(3, 7),
    min_weight: MinWeight = None,
    min_intensity: MinWeight = None,
    directed_cliques: bool = False,
) -> pd.DataFrame:
    """Count the clique communities at every weight threshold, and choose one for each k.

    The choice is the lowest threshold with two communities of which the larger is at most twice the
    other: the last before a giant one stays.

    Parameters
    ----------
    network : Network, or anything that `as_network` takes
    k : int or list of int, default 3 to 6
    min_weight : float, optional
        A fixed threshold on the links, for a scan of the intensity.
    min_intensity : float or "auto", optional
        With "auto", the cliques' intensity is scanned in place of the links' weight.
    directed_cliques : bool, default False
        As for `clique_communities`.

    Returns
    -------
    DataFrame
        A row for each `k` and each distinct `min_weight`, with the links' `kept_share` (f*), the
        number of `communities`, the sizes `largest` and `second`, and whether it is `chosen`. An
        unweighted network has one row for each k. A scan of the intensity has `min_intensity` for
        the second and third columns, and leaves out a row if the next has the same figures.

    Examples
    --------
    >>> import egozones as ez, networkx as nx
    >>> ez.clique_scan(nx.les_miserables_graph(), k=4).query("chosen").min_weight.tolist()
    [2.0]

    References
    ----------
    G. Palla, I. Derényi, I. Farkas and T. Vicsek, "Uncovering the overlapping community structure
    of complex networks in nature and society", Nature 435, 814–818 (2005).
    """
    if min_intensity != "auto" and min_weight not in (None, "auto"):
        raise InputError(
            f"The scan tries every {option('min_weight')}. Leave it out, or scan the intensity "
            f"with {option('min_intensity', 'auto')}."
        )
    ks, task = _checked(k), _task(network, min_weight, min_intensity, directed_cliques)
    return pd.concat([_scan(task, each) for each in ks], ignore_index=True)


def _scan(task: _Task, k: int) -> pd.DataFrame:
    name = task.auto or "min_weight"
    task, by_intensity = task.at(name, None), name == "min_intensity"
    weights = task.kept.weights
    if weights is None or not len(weights):
        found = _communities(task, k)
        levels, sizes = np.array([np.nan]), np.array([[len(found), *[*found.sizes[:2], 0, 0][:2]]])
        shares = np.array([min(task.net.n_edges, 1.0)])
    else:
        levels, sizes = history(task.kept, k, task.rule, by_intensity)
        shares = np.sort(-weights).searchsorted(-least_weight(levels), side="right") / len(weights)
    count, largest, second = sizes.T
    balanced = np.flatnonzero((count >= 2) & (largest <= 2 * second))
    columns = {"k": k, name: levels} | ({} if by_intensity else {"kept_share": shares})
    columns |= {"communities": count, "largest": largest, "second": second}
    return pd.DataFrame({**columns, "chosen": np.isin(np.arange(len(levels)), balanced[-1:])})


def chosen_threshold(scan: pd.DataFrame, k: int) -> float:
    """Return the threshold that a scan chose for k, or say why there is none."""
    rows = scan[scan["k"] == k]
    thresholds = rows.iloc[:, 1]
    weighted = thresholds.notna().all()
    if weighted and rows["chosen"].any():
        return float(thresholds[rows["chosen"]].iloc[0])
    why = (
        f"At k = {k}, no threshold leaves two communities with the larger at most twice the other."
        if weighted
        else NO_WEIGHTS
    )
    if len(rows):
        shown = rows.iloc[np.unique(np.linspace(0, len(rows) - 1, 12).astype(int)), :-1]
        why += f" The scan:\n{shown.to_string(index=False, na_rep='-')}"
    error = NoThresholdError(why)
    error.scan = scan
    raise error


def cliques_if_possible(
    net: Network, k: int, min_weight: MinWeight = None, **variants: Any
) -> CliqueCommunities | None:
    """For results that can do without clique communities: report a refusal, and go on."""
    try:
        return clique_communities(net, k, min_weight, **variants)
    except (LimitError, NoThresholdError) as error:
        logging.getLogger("egozones").warning("Clique communities are left out. %s", error)
        return None
