"""The time of names, a map and each export, beside igraph writing the same GraphML."""

import tempfile
from functools import partial
from pathlib import Path

import igraph

import egozones as ez
from benchmarks.common import best, heading, row

SUFFIXES = "graphml", "gexf", "cx2", "json"


def measure(n: int, folder: Path) -> None:
    """Each of our times includes the names and the layout, since it starts from the bare cover."""
    net, _ = ez.generate.lfr(n, mean_degree=10, max_degree=50, overlapping_nodes=n // 10)
    found = ez.overlapping_communities(net)
    works = [partial(ez.describe, found)]
    works.append(partial(ez.plot.write_map, found, folder / "map.pdf", folder / "map.png"))
    works += [partial(ez.export.write_graph, found, folder / f"a.{end}") for end in SUFFIXES]
    for work in works:
        work()
    graph = igraph.Graph.Read_GraphML(str(folder / "a.graphml"))
    works.append(partial(graph.write_graphml, str(folder / "b.graphml")))
    row(f"{net.n_edges:,}", f"{len(found):,}", *map(best, works))


if __name__ == "__main__":
    heading("Edges", "Groups", "Names, s", "Map, s", *(f"{s}, s" for s in SUFFIXES), "igraph, s")
    for nodes in (20_000, 200_000):
        with tempfile.TemporaryDirectory() as scratch:
            measure(nodes, Path(scratch))
