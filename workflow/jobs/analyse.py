"""Find a network's zones, write their tables, and keep all that the study needs to know."""

from time import perf_counter

from egozones.core.network import Network
from egozones.core.partition import Partition
from egozones.io.writing import write_json, write_table
from egozones.methods.dependency import dependency_arcs
from egozones.methods.zones import Zones
from workflow.measure import measure_partition, measure_zones
from workflow.status import OK, excused, require
from workflow.store import save, stored_cover, stored_network


def run(
    network: str,
    louvain: str,
    threshold: float,
    overlap_min_size: int | None,
    tables: list[str],
    summary: str,
    out: str,
) -> None:
    with excused([*tables, summary, out]):
        stored = require(network)
        net = stored_network(stored)
        truth = stored_cover(stored, "truth", net)
        zones, seconds = _timed_zones(net, threshold)
        figures, series = measure_zones(zones, truth, overlap_min_size)
        assignments = require(louvain)["assignments"]
        by_seed = [measure_partition(zones, row) for row in assignments]
        figures = {"status": OK, **figures, **by_seed[0], "origins": stored["origins"]}
        groups = Partition(net, assignments[0]) if truth is None else truth
        makers = zones.node_table, zones.zone_table, zones.membership_table
        for make, path in zip((*makers, lambda: zones.best_matches(groups)), tables, strict=True):
            write_table(make(), path)
        write_json(figures, summary)
        save(out, {**figures, "series": series, "by_seed": by_seed, "seconds": seconds})


def _timed_zones(net: Network, threshold: float) -> tuple[Zones, list[float]]:
    """Time both steps. The first round loads the kernels, and the best of all rounds counts."""
    rounds = []
    for _ in range(3 if net.n_edges < 10**7 else 1):
        start = perf_counter()
        arcs = dependency_arcs(net, threshold)
        middle = perf_counter()
        zones = Zones(net, threshold, arcs)
        rounds.append((middle - start, perf_counter() - middle))
    return zones, [min(step) for step in zip(*rounds, strict=True)]
