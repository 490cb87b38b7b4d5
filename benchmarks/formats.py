"""Reading graph files beside igraph, and reading files of groups."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import igraph
import networkx as nx

import egozones as ez
from benchmarks.common import best, heading, network, row

FORMATS = {
    "GraphML": (nx.write_graphml, igraph.Graph.Read_GraphML),
    "GEXF": (nx.write_gexf, None),
    "GML": (nx.write_gml, igraph.Graph.Read_GML),
    "Pajek": (nx.write_pajek, igraph.Graph.Read_Pajek),
}


TARGETS = {"GraphML": 1.2}  # times igraph's, on large files


def graphs() -> Iterator[tuple[str, nx.Graph]]:
    for name in ("netscience", "cond-mat-2005"):
        yield name, nx.convert_node_labels_to_integers(network(name).to_networkx())
    yield "random, unweighted", nx.gnm_random_graph(40_000, 200_000, seed=0)


def graph_files(path: Path) -> None:
    heading("Network", "Edges", "Format", "egozones, ms", "igraph, ms", "Ratio", "Target")
    for name, graph in graphs():
        for title, (write, by_igraph) in FORMATS.items():
            write(graph, path)
            cells = [1e3 * best(partial(ez.read_network, path))]
            if by_igraph:
                theirs = 1e3 * best(partial(by_igraph, str(path)))
                cells += [theirs, cells[0] / theirs]
            padded = [*cells, "", ""][:3]
            row(name, graph.number_of_edges(), title, *padded, TARGETS.get(title, ""))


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
            row(title, rows, 1e3 * best(partial(ez.read_groups, path, net)))


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        graph_files(Path(folder, "network"))
        group_files(Path(folder, "groups"))
