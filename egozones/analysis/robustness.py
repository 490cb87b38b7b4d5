"""Are a network's zones more than chance, and do they hang on the threshold?"""

from collections.abc import Iterable, Iterator
from typing import Any

import numpy as np
import pandas as pd

from egozones import limits
from egozones.analysis import SWEEP
from egozones.core.labelled import Groups
from egozones.core.network import Network, igraph_ends
from egozones.core.seeds import igraph_seeded
from egozones.errors import InputError, LimitError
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
    """Yield random networks with the same degrees, by igraph's swaps. Weights are dealt anew."""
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
    """Return a row for each measure: `observed`, and its spread over `count` rewirings.

    If you have the network's zones already, give them in its place.
    """
    if count < 2:
        raise InputError("A spread needs at least 2 rewirings.")
    zones = network if isinstance(network, Zones) else ego_zones(network, threshold)
    net, threshold, observed = zones.network, zones.threshold, _measures(zones)
    random = pd.DataFrame(_measures(ego_zones(r, threshold)) for r in rewirings(net, count, seed))
    spread = random.agg(["mean", "std", "min", "max"]).T.add_prefix("rewired_")
    table = pd.concat([pd.Series(observed, name="observed"), spread], axis=1)
    return table.rename_axis("measure").reset_index()


def threshold_sweep(
    network: Any, thresholds: Iterable[float] = SWEEP, truth: Groups | None = None
) -> pd.DataFrame:
    """Return a row for each threshold: the same measures, and with `truth` the scores against it.

    Low thresholds make zones huge. A row past `limits.SWEEP_MEMBERSHIPS` is marked `too_large`.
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
