"""The scores beside NetworKit's and cdlib's, and the time of each on com-dblp."""

from functools import partial
from typing import Any

import networkit as nk
from cdlib import NodeClustering, evaluation

import egozones as ez
from benchmarks.common import best, heading, input_of, row, to_networkit
from egozones.core.measures import MEASURES
from egozones.kernels import interpreter


def networkit_cover(cover: ez.Cover) -> Any:
    made = nk.Cover(cover.network.n_nodes)
    made.setUpperBound(len(cover))
    for group, node in zip(cover.owners.tolist(), cover.indices.tolist(), strict=True):
        made.addToSubset(group, node)
    return made


def by_networkit(graph: Any, found: Any, truth: Any) -> list[float]:
    f1 = (
        nk.community.CoverF1Similarity(graph, one, other).run().getUnweightedAverage()
        for one, other in ((truth, found), (found, truth))
    )
    return [*f1, 1 - nk.community.OverlappingNMIDistance().getDissimilarity(graph, found, truth)]


def check(name: str, net: ez.Network, truth: ez.Cover, with_cdlib: bool) -> None:
    zones = ez.ego_zones(net)
    converted = to_networkit(net), networkit_cover(zones), networkit_cover(truth)

    def values(scores: list[float]) -> list[str]:
        return [f"{score:.9f}" for score in scores]

    ours = list(zones.scores(truth).values())[1:]
    row(name, "egozones", *values(ours), best(lambda: zones.scores(truth)))
    row(
        name, "NetworKit", *values(by_networkit(*converted)), best(lambda: by_networkit(*converted))
    )
    if with_cdlib:  # it compares all pairs of groups, which is out of reach on com-dblp
        pair = [NodeClustering(cover.to_lists(), None, overlap=True) for cover in (zones, truth)]
        onmi = evaluation.overlapping_normalized_mutual_information_MGH
        row(name, "cdlib", "", "", *values([onmi(*pair).score]), best(lambda: onmi(*pair)))


def check_omega(net: ez.Network, truth: ez.Cover) -> None:
    zones = ez.ego_zones(net)
    pair = [NodeClustering(cover.to_lists(), None, overlap=True) for cover in (zones, truth)]
    ours, theirs = lambda: zones.scores(truth, "omega"), lambda: evaluation.omega(*pair)
    row("egozones", f"{ours()['omega']:.9f}", best(ours))
    row("cdlib", f"{theirs().score:.9f}", best(theirs))


if __name__ == "__main__":
    interpreter.retire()
    planted = ez.generate.lfr(1000, 10, 40, overlapping_nodes=100)
    heading("Program", "Omega on LFR, 1,000 nodes", "Time, s")
    check_omega(*planted)
    heading("Network", "Program", "F1 of truth", "F1 of found", "ONMI", "Time, s")
    check("LFR, 1,000 nodes", *planted, True)
    dblp = input_of("com-dblp")
    check("com-dblp", dblp.network, dblp.covers["truth"], False)
    heading("Measure", "Zones of com-dblp, s")
    zones = ez.ego_zones(dblp.network)
    for name in MEASURES:
        row(name, best(partial(zones.scores, dblp.covers["truth"], name)))
