"""Each measure of a cover beside its plain-Python definition.

It times the overlaps of com-dblp's zones. `--all` adds the other measures and a dense network, and
takes minutes.
"""

import sys
from collections.abc import Callable
from functools import partial

import egozones as ez
from benchmarks.common import best, heading, network, row
from egozones.kernels import interpreter
from tests import reference


def compare(name: str, everything: bool) -> None:
    net = network(name)
    zones = ez.ego_zones(net)
    partition = ez.louvain_communities(net) if everything else zones
    graph = reference.graph_of(net.to_networkx().edges(data="weight", default=1), net.labels)
    groups, truth = list(zones), list(partition)
    mcc = partial(reference.mcc, n=net.n_nodes)

    def inside_edges() -> object:
        fresh = ez.Cover(net, zones.indptr, zones.indices)
        return fresh.embeddedness, fresh.density

    measures: dict[str, tuple[Callable[[], object], Callable[[], object]]] = {
        "embeddedness and density": (
            inside_edges,
            lambda: [
                (reference.embeddedness(graph, g), reference.density(graph, g)) for g in groups
            ],
        ),
        "overlaps": (partial(zones.overlaps, 10), partial(reference.overlaps, graph, groups, 10)),
        "nesting": (zones.nesting, partial(reference.nesting, groups)),
        "best matches": (
            partial(zones.best_matches, partition),
            partial(reference.best_scores, groups, truth, mcc),
        ),
    }
    for measure, (ours, plain) in measures.items():
        targeted = (name, measure) == ("com-dblp", "overlaps")
        if everything or targeted:
            ours()
            fast, slow = best(ours), best(plain)
            row(name, measure, fast, slow, slow / fast, 100 if targeted else "")


if __name__ == "__main__":
    heading("Network", "Measure", "egozones, s", "Plain Python, s", "Times faster", "Target")
    interpreter.retire()
    for each in ["com-dblp", "PP-Decagon"] if "--all" in sys.argv else ["com-dblp"]:
        compare(each, "--all" in sys.argv)
