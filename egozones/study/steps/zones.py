"""Find a network's zones: for all that the study needs to know of them, and for their tables."""

from time import perf_counter

from egozones.core.network import Network
from egozones.core.partition import Partition
from egozones.io.cover_tables import write_cover_table
from egozones.io.writing import write_json, write_table
from egozones.kernels import interpreter
from egozones.methods.dependency import dependency_arcs
from egozones.methods.zones import Zones, ego_zones
from egozones.study import COMPILED_FROM
from egozones.study.measure import partition_figures, zone_figures
from egozones.study.records import save
from egozones.study.status import OK, recording, require
from egozones.study.stored import stored_cover, stored_network

NOT_IN_SUMMARY = ("series", "by_seed", "seconds")


@recording
def measure_zones(
    network: str, louvain: str, record: str, threshold: float, overlap_min_size: int | None
) -> None:
    stored = require(network)
    net = stored_network(stored)
    zones, seconds = _timed_zones(net, threshold)
    figures, series = zone_figures(zones, stored_cover(stored, "truth", net), overlap_min_size)
    by_seed = [partition_figures(zones, row) for row in require(louvain)["assignments"]]
    figures = {"status": OK, **figures, **by_seed[0], "origins": stored["origins"]}
    save(record, {**figures, "series": series, "by_seed": by_seed, "seconds": seconds})


def _timed_zones(net: Network, threshold: float) -> tuple[Zones, list[float]]:
    """Time both steps. The first round loads the kernels, and the best of all rounds counts."""
    if net.n_edges >= COMPILED_FROM:
        interpreter.retire()
    rounds = []
    for _ in range(3 if COMPILED_FROM <= net.n_edges < 10**7 else 1):
        start = perf_counter()
        arcs = dependency_arcs(net, threshold)
        middle = perf_counter()
        zones = Zones(net, threshold, arcs)
        rounds.append((middle - start, perf_counter() - middle))
    return zones, [min(step) for step in zip(*rounds, strict=True)]


def write_zones(
    network: str, louvain: str, zones: str, summary: str, matches: str, **tables: str
) -> None:
    """Zones are found again, which is quicker than storing them."""
    figures, stored = require(zones), require(network)
    net = stored_network(stored)
    found, known = ego_zones(net, figures["threshold"]), stored_cover(stored, "truth", net)
    if known is None:
        known = Partition(net, require(louvain)["assignments"][0])
    write_cover_table(found, "nodes", tables["nodes"])
    write_cover_table(found, "groups", tables["groups"])
    write_cover_table(found, "memberships", tables["memberships"])
    write_table(found.best_matches(known), matches)
    write_json({key: figures[key] for key in figures if key not in NOT_IN_SUMMARY}, summary)
