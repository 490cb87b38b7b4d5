"""Covers side by side: against known groups, against two controls, and against each other."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from itertools import combinations
from numbers import Integral
from statistics import fmean, stdev
from typing import Any

import numpy as np

from egozones.advice import option
from egozones.core.cover import Cover, checked_cover
from egozones.core.deferred import pd
from egozones.core.labelled import Groups, keyed_by_node
from egozones.core.measures import checked_measures, fair_measures
from egozones.core.network import Network
from egozones.core.tally import Summary
from egozones.errors import InputError
from egozones.io.networks import as_cover, as_network
from egozones.kernels.random_groups import grow_at_random
from egozones.kernels.threads import side_by_side

DRAWS = 10
ONMI = "onmi_mcdaid"


def random_groups(cover: Cover, seed: int = 0) -> Cover:
    """Return random connected groups of the same sizes as a cover's, as a control.

    Each starts at a random node whose component can hold it, and grows by a random neighbour of a
    random member. With up to one zone per node, some zone matches almost any small group; these
    show how much of a score comes from that alone.

    Parameters
    ----------
    cover : Cover
    seed : int, default 0

    Returns
    -------
    Cover

    Examples
    --------
    >>> import egozones as ez, networkx as nx
    >>> ez.random_groups(ez.clique_communities(nx.les_miserables_graph())).sizes.tolist()
    [33, 8, 7, 4]
    """
    net = checked_cover(cover).network.merged()
    component = net.components()
    room = np.bincount(component)[component]
    starts = (-room).argsort(kind="stable")
    choices = (-room[starts]).searchsorted(-cover.sizes, side="right")
    choices[choices == 0] = net.n_nodes
    rng = np.random.default_rng(seed)
    members = grow_at_random(cover.indptr, net.indptr, net.indices, starts, choices, rng)
    return Cover(cover.network, cover.indptr, members)


def neighbourhoods(network: Any) -> Cover:
    """Return each node with its neighbours as a group, as a control.

    This finds nothing, yet it makes so many groups that it beats real methods by any measure that
    does not charge for surplus.

    Parameters
    ----------
    network : Network, or anything that `as_network` takes

    Returns
    -------
    Cover
        A group for each node that has an edge.

    Examples
    --------
    >>> import egozones as ez
    >>> ez.neighbourhoods([("a", "b"), ("b", "c")]).to_lists()
    [['a', 'b'], ['a', 'b', 'c'], ['b', 'c']]
    """
    net = as_network(network)
    links, nodes = net.merged(), np.arange(net.n_nodes)
    pairs = np.append(links.sources, nodes), np.append(links.indices, nodes)
    return Cover.from_pairs(net, *pairs, net.n_nodes).select(links.degrees > 0)


def cover_quality(cover: Cover, min_size: int | None = None) -> Summary:
    """Return what can be said without known groups: `groups`, `covered_share` and `modularity`."""
    cover = _scored(cover, min_size)
    return {
        "groups": len(cover),
        "covered_share": cover.covered_share,
        "modularity": cover.modularity,
    }


def random_scores(
    cover: Cover,
    truth: Groups,
    measures: Iterable[str] | None = None,
    min_size: int | None = None,
    seed: int = 0,
    draws: int = DRAWS,
) -> Summary:
    """Return the mean, `random_…`, and standard deviation, `random_…_sd`, of random groups' scores.

    The draws are those of `random_groups` with the seeds from `seed` on.
    """
    if not isinstance(draws, Integral) or draws < 2:
        raise InputError(f"A spread needs {option('draws')} of 2 or more, not {draws!r}.")
    names, truth = checked_measures(measures), as_cover(cover.network, truth)
    cover = _scored(cover, min_size)
    drawn = side_by_side(
        lambda n: random_groups(cover, seed + n).scores(truth, names, min_size),
        range(draws),
        len(cover.indices),
    )
    scores = {name: [draw[name] for draw in drawn] for name in names}
    means = {f"random_{name}": fmean(values) for name, values in scores.items()}
    return means | {f"random_{name}_sd": stdev(values) for name, values in scores.items()}


def neighbours_scores(truth: Cover, measures: Iterable[str], min_size: int | None) -> Summary:
    """Return `neighbours_groups` and the scores, `neighbours_…`, of the `neighbourhoods`."""
    control = _scored(neighbourhoods(truth.network), min_size)
    scores = {"groups": len(control), **control.scores(truth, measures, min_size)}
    return {f"neighbours_{name}": value for name, value in scores.items()}


def compare(
    covers: Mapping[str, Any],
    truth: Groups | None = None,
    seed: int = 0,
    measures: Iterable[str] | None = None,
    min_size: int | None = None,
    draws: int = DRAWS,
    network: Any = None,
) -> pd.DataFrame:
    """Set several methods' groups side by side, and score them beside two controls.

    Parameters
    ----------
    covers : dict
        Each method's groups by its name: a Cover, or any form that `as_cover` takes.
    truth : groups, optional
        Known groups. Without them there are no scores.
    seed : int, default 0
        The seed of the first draw of `random_groups`.
    measures : list of str, optional
        As for `Cover.scores`. `onmi_mcdaid` is always among them, because it charges for surplus
        groups.
    min_size : int, optional
        Leave out smaller groups, and count a repeated group once.
    draws : int, default 10
        The number of draws of random groups.
    network : Network, or anything that `as_network` takes, optional
        It is needed only if none of the groups is a Cover.

    Returns
    -------
    DataFrame
        A row for each `method`, with its `groups`, `covered_share`, `modularity` and scores.
        `random_…` and `random_…_sd` are the mean and spread of the scores of `random_groups`, and
        `neighbours_…` are those of `neighbourhoods`. A cover with several levels also has its
        `level`, and its `best_level` with the `best_onmi_mcdaid`.

    Examples
    --------
    >>> import egozones as ez, networkx as nx
    >>> net = ez.as_network(nx.ring_of_cliques(4, 5))
    >>> covers = {"cliques": ez.clique_communities(net), "halves": [range(10), range(10, 20)]}
    >>> table = ez.compare(covers, truth=[range(at, at + 5) for at in (0, 5, 10, 15)])
    >>> table[["method", "groups", "f1_found"]].round(2)
        method  groups  f1_found
    0  cliques       4      1.00
    1   halves       2      0.67
    """
    names, rows = fair_measures(measures), []
    controls: dict[Network, Summary] = {}
    truth = None if truth is None else keyed_by_node(network, truth)
    for method, cover in _as_covers(covers, network, truth).items():
        rows.append({"method": method, **cover_quality(cover, min_size)})
        if truth is not None:
            truth = as_cover(cover.network, truth)
            if truth.network not in controls:
                controls[truth.network] = neighbours_scores(truth, names, min_size)
            chance = random_scores(cover, truth, names, min_size, seed, draws)
            rows[-1] |= cover.scores(truth, names, min_size) | chance | controls[truth.network]
            rows[-1] |= _best_level(cover, truth, min_size)
    table = pd.DataFrame(rows)
    return table.astype(dict.fromkeys(table.columns.intersection(["level", "best_level"]), "Int64"))


def _best_level(cover: Cover, truth: Cover, min_size: int | None) -> Summary:
    if len(cover.levels) == 1:
        return {}
    scores = [level.scores(truth, [ONMI], min_size)[ONMI] for level in cover.levels]
    return {"level": cover.level, "best_level": int(np.argmax(scores)), f"best_{ONMI}": max(scores)}


def agreement(
    covers: Mapping[str, Any],
    measures: Iterable[str] = (ONMI,),
    min_size: int | None = None,
    network: Any = None,
) -> pd.DataFrame:
    """Score each two methods' groups against each other.

    Parameters
    ----------
    covers : dict
        Each method's groups by its name: a Cover, or any form that `as_cover` takes.
    measures : list of str, default ["onmi_mcdaid"]
        As for `Cover.scores`. `onmi_mcdaid` and `omega` are symmetric. For the others, the second
        method stands as the truth.
    min_size : int, optional
        Leave out smaller groups, and count a repeated group once.
    network : Network, or anything that `as_network` takes, optional
        It is needed only if none of the groups is a Cover.

    Returns
    -------
    DataFrame
        A row for each two methods, `first` and `second`, with their scores.

    Examples
    --------
    >>> import egozones as ez, networkx as nx
    >>> net = ez.as_network(nx.ring_of_cliques(4, 5))
    >>> ez.agreement({"cliques": ez.clique_communities(net), "leiden": ez.leiden_communities(net)})
         first  second  onmi_mcdaid
    0  cliques  leiden          1.0
    """
    names, covers = checked_measures(measures), _as_covers(covers, network)
    rows = [
        {"first": one, "second": other, **covers[one].scores(covers[other], names, min_size)}
        for one, other in combinations(covers, 2)
    ]
    return pd.DataFrame(rows, columns=["first", "second", *names])


def _as_covers(given: Mapping[str, Any], network: Any, truth: Any = None) -> dict[str, Cover]:
    if not given:
        raise InputError("There is nothing to compare.")
    if network is None:
        known = (each.network for each in (truth, *given.values()) if isinstance(each, Cover))
        network = next(known, None)
    if network is None:
        raise InputError("None of these is a Cover, so pass their network as `network`.")
    net = as_network(network)
    return {
        name: groups if isinstance(groups, Cover) else as_cover(net, keyed_by_node(network, groups))
        for name, groups in given.items()
    }


def _scored(cover: Cover, min_size: int | None) -> Cover:
    return cover if min_size is None else cover.distinct(min_size)


def union_curve(cover: Cover, communities: Groups, most: int = 10, seed: int = 0) -> pd.DataFrame:
    """Tell how well a few groups together match a community, beside random groups.

    Parameters
    ----------
    cover : Cover
        The groups to unite, such as zones.
    communities : Cover, or groups in any form that `as_cover` takes
    most : int, default 10
        The largest number of groups in a union.
    seed : int, default 0
        The seed of the `random_groups`.

    Returns
    -------
    DataFrame
        A row for each `count` of groups, with the mean `mcc` of `Cover.unions`, and `random_mcc`.

    Examples
    --------
    >>> import egozones as ez, networkx as nx
    >>> cover = ez.as_cover(nx.path_graph(8), [{0, 1}, {2, 3, 4}])
    >>> ez.union_curve(cover, [range(5)], most=2).mcc.round(2).tolist()
    [0.6, 1.0]
    """
    communities = as_cover(cover.network, communities)
    sources = {"mcc": cover, "random_mcc": random_groups(cover, seed)}
    means = {
        name: source.unions(communities, most).groupby("count")["mcc"].mean()
        for name, source in sources.items()
    }
    return pd.DataFrame(means).reset_index()
