"""Are a network's zones more than chance, and do they hang on the threshold?"""

from collections.abc import Iterable, Iterator
from typing import Any

import numpy as np
import pandas as pd

from egozones import limits
from egozones.analysis import SWEEP
from egozones.core.checks import whole
from egozones.core.labelled import Groups
from egozones.core.network import Network, igraph_ends
from egozones.core.seeds import igraph_seeded
from egozones.errors import LimitError
from egozones.io.networks import as_cover, as_network
from egozones.methods.dependency import dependency_arcs
from egozones.methods.zones import Zones, ego_zones

MEASURES = [
    "net_dep",
    "strongly_prominent_percent",
    "weakly_prominent_percent",
    "mean_zone",
    "max_zone",
    "mean_embeddedness",
]
FIRST_SWAPS, LATER_SWAPS = 10, 4  # tried for each edge; a swap moves two edges


def rewirings(network: Any, count: int = 10, seed: int = 0) -> Iterator[Network]:
    """Make random networks with the same degrees, by swapping the ends of edges.

    Parameters
    ----------
    network : Network, or anything that `as_network` takes
    count : int, default 10
        The number of networks.
    seed : int, default 0

    Yields
    ------
    Network
        It has the same nodes, and the same weights dealt out anew.

    Examples
    --------
    >>> import egozones as ez, networkx as nx
    >>> net = ez.as_network(nx.karate_club_graph())
    >>> [bool((random.degrees == net.degrees).all()) for random in ez.rewirings(net, count=2)]
    [True, True]

    References
    ----------
    S. Maslov and K. Sneppen, "Specificity and stability in topology of protein networks", Science
    296, 910–913 (2002).
    """
    whole(0, count=count, seed=seed)
    net, rng = as_network(network), np.random.default_rng(seed)
    graph, weights = net.unweighted().to_igraph(), net.edges()[2]
    for index in range(count):
        with igraph_seeded(int(rng.integers(2**62))):
            if net.n_edges > 1:
                graph.rewire(net.n_edges * (LATER_SWAPS if index else FIRST_SWAPS))
        dealt = None if weights is None else rng.permutation(weights)
        yield Network.from_edges(net.labels, *igraph_ends(graph), dealt, net.directed)


def against_chance(
    network: Any, count: int = 10, threshold: float = 0.5, seed: int = 0
) -> pd.DataFrame:
    """Compare a network's zones with those of random networks that have the same degrees.

    Parameters
    ----------
    network : Network or Zones, or anything that `as_network` takes
        Zones that you have already are not found again, and bring their own threshold.
    count : int, default 10
        The number of `rewirings`.
    threshold : float, default 0.5
        The least dependency that counts.
    seed : int, default 0

    Returns
    -------
    DataFrame
        A row for each `measure` of the zones, with its `observed` value, and its `rewired_mean`,
        `rewired_std`, `rewired_min` and `rewired_max`.

    Examples
    --------
    >>> import egozones as ez, networkx as nx
    >>> table = ez.against_chance(nx.les_miserables_graph(), count=3)
    >>> table.set_index("measure").eval("observed > rewired_max")["net_dep"].item()
    True
    """
    whole(2, count=count)
    zones = network if isinstance(network, Zones) else ego_zones(network, threshold)
    net, threshold, observed = zones.network, zones.threshold, _measures(zones)
    random = pd.DataFrame(_measures(ego_zones(r, threshold)) for r in rewirings(net, count, seed))
    spread = random.agg(["mean", "std", "min", "max"]).T.add_prefix("rewired_")
    table = pd.concat([pd.Series(observed, name="observed"), spread], axis=1)
    return table.rename_axis("measure").reset_index()


def threshold_sweep(
    network: Any, thresholds: Iterable[float] = SWEEP, truth: Groups | None = None
) -> pd.DataFrame:
    """Find the zones at several thresholds, to see how much they hang on it.

    Parameters
    ----------
    network : Network, or anything that `as_network` takes
    thresholds : list of float, default ten from 0.2 to 0.8
    truth : groups, optional
        Known groups, against which the zones are scored.

    Returns
    -------
    DataFrame
        A row for each `threshold`, with the number of `zones`, the measures of `against_chance`,
        and any scores. Low thresholds make zones huge, and a row past `limits.SWEEP_MEMBERSHIPS` is
        only marked `too_large`.

    Examples
    --------
    >>> import egozones as ez, networkx as nx
    >>> ez.threshold_sweep(nx.les_miserables_graph(), [0.4, 0.5, 0.6]).max_zone.tolist()
    [53, 37, 32]
    """
    net, rows = as_network(network), []
    known = None if truth is None else as_cover(net, truth)
    for threshold in thresholds:
        row: dict[str, Any] = {"threshold": threshold, "too_large": False}
        try:
            zones = Zones(net, threshold, dependency_arcs(net, threshold), limits.SWEEP_MEMBERSHIPS)
            row |= {"zones": len(zones), **_measures(zones)}
            row |= {} if known is None else zones.scores(known)
        except LimitError:
            row["too_large"] = True
        rows.append(row)
    return pd.DataFrame(rows)


def _measures(zones: Zones) -> dict[str, float]:
    summary = zones.summary()
    return {name: summary[name] for name in MEASURES}
