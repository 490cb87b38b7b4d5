"""Following groups through 30 snapshots of 100,000 edges, beside finding them, and beside cdlib."""

from collections.abc import Iterable
from functools import partial

import numpy as np
from cdlib import LifeCycle, NodeClustering, TemporalClustering

import egozones as ez
from benchmarks.common import best, heading, network, row
from egozones.kernels import interpreter
from egozones.methods.table import METHODS
from tests.histories import planted_history, shares_found_and_false

SNAPSHOTS = 30
QUICK = "zones", "cliques"  # beside the slower methods, the matching hardly shows
CDLIB_SNAPSHOTS = 3  # it compares all pairs of groups


def planted() -> list[ez.Network]:
    """Groups grow by merging, so short histories follow each other to keep the size."""
    histories = (planted_history(490, 3, seed)[0] for seed in range(SNAPSHOTS // 3))
    return [ez.as_network(edges) for history in histories for edges in history.values()]


def sampled() -> list[ez.Network]:
    net, rng = network("cond-mat-2005"), np.random.default_rng(0)
    return [net.subnetwork(rng.random(net.n_nodes) < 0.765) for _ in range(SNAPSHOTS)]


def find_each(snapshots: list[ez.Network], method: str) -> list[ez.Cover]:
    return list(map(METHODS[method].find, snapshots))


def follow(snapshots: list[ez.Network] | list[ez.Cover], method: str) -> None:
    ez.track(snapshots, method).events()


def by_cdlib(covers: list[ez.Cover]) -> None:
    clusterings = TemporalClustering()
    for time, cover in enumerate(covers):
        clusterings.add_clustering(NodeClustering(cover.to_lists(), None, overlap=True), time)
    LifeCycle(clusterings).compute_events("greene", {"threshold": 0.3})


def time_tracking(name: str, snapshots: list[ez.Network], methods: Iterable[str]) -> None:
    edges = sum(net.n_edges for net in snapshots) // SNAPSHOTS
    for method in methods:
        follow(snapshots[:2], method)
        apart, whole = (best(partial(work, snapshots, method)) for work in (find_each, follow))
        row(name, f"{edges:,}", method, apart, whole, whole / apart, "≤ 2")


def check_events(noise: float) -> None:
    histories = [planted_history(100, 8, seed, noise) for seed in range(10, 13)]
    for method in (name for name in METHODS if name != "zones"):  # a zone is no planted group
        shares = [shares_found_and_false(ez.track(s, method), events) for s, events in histories]
        row(f"{noise:.0%}", method, *(f"{share:.1%}" for share in np.mean(shares, axis=0)))


if __name__ == "__main__":
    interpreter.retire()
    series = planted()
    heading("Snapshots", "Mean edges", "Method", "Finding, s", "Tracking, s", "Ratio", "Target")
    time_tracking("planted", series, METHODS)
    time_tracking("samples of cond-mat-2005", sampled(), QUICK)

    heading("Snapshots", "Groups in each", "Our matching, s", "cdlib's, s", "Ratio")
    covers = find_each(series[:CDLIB_SNAPSHOTS], "cliques")
    plain = [ez.Cover(cover.network, cover.indptr, cover.indices) for cover in covers]
    ours, theirs = best(partial(follow, plain, "cliques")), best(partial(by_cdlib, plain))
    row(CDLIB_SNAPSHOTS, len(covers[0]), ours, theirs, theirs / ours)

    heading("Nodes with a stray edge", "Method", "Events found (≥ 95%)", "False (≤ 5%)")
    check_events(0)
    check_events(0.5)
