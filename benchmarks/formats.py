"""Reading graph files beside igraph, and reading files of groups. The times are CPU times."""

import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import igraph
import networkx as nx

import egozones as ez
from benchmarks.common import heading, network, row

FORMATS = {
    "GraphML": (nx.write_graphml, igraph.Graph.Read_GraphML),
    "GEXF": (nx.write_gexf, None),
    "GML": (nx.write_gml, igraph.Graph.Read_GML),
    "Pajek": (nx.write_pajek, igraph.Graph.Read_Pajek),
}


def milliseconds(work: Callable[[], object]) -> float:
    times = []
    for _ in range(5):
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    return 1e3 * min(times)


def graph_files(path: Path) -> None:
    heading("Network", "Format", "egozones, ms", "igraph, ms", "Ratio")
    for name in ("netscience", "cond-mat-2005"):
        graph = nx.convert_node_labels_to_integers(network(name).to_networkx())
        for title, (write, by_igraph) in FORMATS.items():
            write(graph, path)
            ours = milliseconds(partial(ez.read_network, path))
            theirs = milliseconds(partial(by_igraph, str(path))) if by_igraph else None
            row(name, title, ours, theirs or "", ours / theirs if theirs else "")


def group_files(path: Path, genes: int = 20_000) -> None:
    net = ez.as_network([(f"G{gene}", f"G{gene + 1}") for gene in range(genes)])
    lines = {
        "node and group": "G{0}\tGO:{1}\n",
        "GAF": "DB\tP{0}\tG{0}\t\tGO:{1}\tref\tIDA\t\tP\tn\tA{0}|B{0}\tprotein\ttaxon:1\t1\tDB\n",
    }
    heading("Groups", "Rows", "ms")
    for title, line in lines.items():
        for rows in (genes, 10 * genes):
            path.write_text("".join(line.format(at % genes, at % 997) for at in range(rows)))
            row(title, rows, milliseconds(partial(ez.read_groups, path, net)))


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        graph_files(Path(folder, "network"))
        group_files(Path(folder, "groups"))
