"""`ego_zones`, with roles, beside NetworKit's count of common neighbours.

It takes the networks of 100,000 edges and more. `--all` adds the smaller ones, some extreme shapes
and the time of plain Python, and takes minutes.
"""

import sys
from functools import partial
from statistics import geometric_mean

import numpy as np
from networkit.sparsification import TriangleEdgeScore

import egozones as ez
from benchmarks.common import best, heading, networks, row, to_networkit
from egozones.core.network import numbered
from egozones.kernels import interpreter
from tests import reference

LARGE = 100_000  # edges
TARGETS = {"unweighted": 0.15, "weighted": 0.25}


def against_networkit(net: ez.Network) -> tuple[float, float]:
    """Time both in turns, so that a busy spell of the machine falls on both."""
    graph = to_networkit(net)
    ez.ego_zones(net)
    turns = [
        (best(lambda: ez.ego_zones(net), 0.25), best(lambda: TriangleEdgeScore(graph).run(), 0.25))
        for _ in range(3)
    ]
    ours, theirs = zip(*turns, strict=True)
    return min(ours), min(theirs)


def plain_python(net: ez.Network) -> float:
    graph = reference.graph_of(net.to_networkx().edges(data="weight", default=1), net.labels)
    return best(partial(reference.zones, graph, 0.5), 0.3)


def shapes() -> dict[str, ez.Network]:
    leaves = np.arange(1, 1_000_001)
    hub = ez.Network.from_edges(numbered(len(leaves) + 1), 0 * leaves, leaves)
    clique = numbered(2000), *np.triu_indices(2000, 1)
    weights = np.random.default_rng(0).uniform(1, 10, len(clique[1]))
    return {
        "hub of a million leaves": hub,
        "clique of 2,000": ez.Network.from_edges(*clique),
        "clique of 2,000, random weights": ez.Network.from_edges(*clique, weights),
        "clique of 2,000, equal weights": ez.Network.from_edges(*clique, 0 * weights + 0.7),
    }


def main(everything: bool) -> None:
    heading("Network", "Edges", "egozones, ms", "NetworKit, ms", "÷ NetworKit", "Python ÷")
    ratios: dict[str, list[float]] = {kind: [] for kind in TARGETS}
    for name, read in networks():
        if read.n_edges < LARGE and not everything:
            continue
        for net in [read, read.unweighted()] if read.weighted else [read]:
            ours, theirs = against_networkit(net)
            if net.n_edges >= LARGE:
                ratios["weighted" if net.weighted else "unweighted"].append(ours / theirs)
            title = name + (", weighted" if net.weighted else "")
            gain = plain_python(net) / ours if everything else ""
            row(title, f"{net.n_edges:,}", 1e3 * ours, 1e3 * theirs, ours / theirs, gain)
    for name, net in shapes().items() if everything else ():
        ours, theirs = against_networkit(net)
        row(name, f"{net.n_edges:,}", 1e3 * ours, 1e3 * theirs, ours / theirs, "")
    heading(f"Geometric mean, {LARGE:,} edges and more", "Networks", "÷ NetworKit", "Target")
    for kind, values in ratios.items():
        row(kind, len(values), geometric_mean(values), TARGETS[kind])


if __name__ == "__main__":
    interpreter.retire()
    main("--all" in sys.argv)
