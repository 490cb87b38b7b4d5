"""How well each group comes back when the network is thinned and the seed changes."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from typing import Any

import numpy as np

from egozones.core.checks import whole
from egozones.core.cover import Cover, checked_cover, cover_with_levels, same_nodes
from egozones.core.deferred import pd
from egozones.core.matching import match_columns
from egozones.core.network import Network, pair_keys
from egozones.core.wording import nearest
from egozones.errors import InputError
from egozones.methods.cliques import clique_network
from egozones.methods.table import method_named

DROPPED = 0.1  # of the edges, or of the papers
WEAK = 0.7  # below this support, a map marks a group


def support(
    network: Any,
    method: str | Callable[..., Any] = "communities",
    draws: int = 20,
    *,
    found: Cover | None = None,
    all_levels: bool = False,
    **settings: Any,
) -> pd.DataFrame:
    """Return how well each group comes back when a tenth of the evidence is dropped.

    Each draw drops a tenth of the edges, or of the papers if the network was projected from
    papers, and runs the method again with another seed. A group's support is its Jaccard index
    with its best match at any level of a draw, averaged over the draws.

    Parameters
    ----------
    network : Network, or anything that `as_network` takes
    method : str or function
        `communities`, `zones`, `cliques`, `louvain` or `leiden`, or a function from a Network to
        groups.
    draws : int
        How often the method runs again.
    found : Cover, optional
        What the method gives with these settings, if you have it already.
    all_levels : bool
        Give the groups of every level, and not just those of the chosen one.
    **settings
        The method's settings. `seed` also seeds the draws.

    Returns
    -------
    DataFrame
        A row for each group, in the cover's order, with its `level`, `size` and `support`. That
        is 1 for a group that always comes back whole, and 0 if none of it ever does.

    Examples
    --------
    >>> import egozones as ez, networkx as nx
    >>> ez.support(nx.ring_of_cliques(3, 6), "leiden", draws=5).support.tolist()
    [1.0, 1.0, 1.0]

    References
    ----------
    C. Hennig, "Cluster-wise assessment of cluster stability", Computational Statistics & Data
    Analysis 52, 258–271 (2007).
    """
    seed = settings.pop("seed", 0)
    whole(1, draws=draws)
    whole(0, seed=seed)
    is_cut = settings.get("min_weight") is not None
    net = clique_network(network, is_cut, settings.get("directed_cliques", False))
    found = _finder(method, settings)(net, seed) if found is None else checked_cover(found)
    if not same_nodes(found, net):
        raise InputError("These groups were found in another network.")
    levels = found.levels if all_levels else [found]
    # A draw may have fewer levels, and is not to choose its own threshold.
    chosen = {name: getattr(found, name, "auto") for name, v in settings.items() if v == "auto"}
    find = _finder(method, {n: v for n, v in settings.items() if n != "level"} | chosen)

    rng, totals = np.random.default_rng(int(seed)), [np.zeros(len(level)) for level in levels]
    for _, thinned in zip(range(draws if any(levels) else 0), _thinned(net, rng), strict=False):
        again = find(thinned, int(rng.integers(2**31))).levels
        for level, total in zip(levels, totals, strict=True):
            total += np.max([_jaccard(level, other) for other in again], axis=0)
    tables = (
        pd.DataFrame(
            {level.noun: np.arange(len(level)), "level": level.level, "size": level.sizes}
        ).assign(support=total / draws)
        for level, total in zip(levels, totals, strict=True)
    )
    return pd.concat(tables, ignore_index=True)


def _finder(method: Any, settings: dict[str, Any]) -> Callable[[Network, Any], Cover]:
    if callable(method):
        return lambda net, seed: cover_with_levels(net, method(net, **settings))
    entry = method_named(method)
    for name in settings.keys() - entry.defaults:
        raise InputError(f"{method} has no setting {name!r}.{nearest(name, entry.defaults)}")
    if isinstance(settings.get("k"), Iterable):
        raise InputError("Support is found at one value of k, not several.")
    if "seed" in entry.defaults:
        return lambda net, seed: entry.find(net, **settings, seed=seed)
    return lambda net, seed: entry.find(net, **settings)


def _thinned(net: Network, rng: np.random.Generator) -> Iterator[Network]:
    """Yield networks of all the nodes, each without another tenth of the papers or edges."""

    def kept(count: int) -> np.ndarray:
        return rng.permutation(count) >= np.ceil(DROPPED * count)

    while net.papers is not None:
        yield net.projected(net.papers.take(kept(len(net.papers))))
    ends = net.sources, net.indices
    keys = pair_keys(*ends) if net.directed else pair_keys(np.minimum(*ends), np.maximum(*ends))
    edge = np.unique(keys, return_inverse=True)[1]
    while True:
        yield net.keep_entries(kept(net.n_edges)[edge])


def _jaccard(groups: Cover, others: Cover) -> np.ndarray:
    best = match_columns(others, groups)
    return best["shared"] / np.maximum(best["size"] + best["match_size"] - best["shared"], 1)
