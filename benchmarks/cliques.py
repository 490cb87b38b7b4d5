"""Clique percolation: its variants, a dense network, its peers, and time against edges.

Name the parts to run, or none for all. `files` needs Danisch's `cpm` on the PATH, and `networkx`
takes several minutes.
"""

import multiprocessing
import os
import shutil
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

import networkx as nx
import numpy as np

import egozones as ez
from benchmarks.common import best, heading, network, row
from egozones.core.network import Network, numbered
from egozones.kernels import interpreter

PATIENCE = 60  # seconds


def _networkx_seconds(name: str, k: int) -> float:
    graph = network(name).to_networkx()
    return best(lambda: list(nx.community.k_clique_communities(graph, k)), 0)


def networkx_seconds(name: str, k: int) -> float | None:
    with multiprocessing.get_context("spawn").Pool(1) as pool:  # Polars does not survive a fork
        try:
            return pool.apply_async(_networkx_seconds, (name, k)).get(PATIENCE)
        except multiprocessing.TimeoutError:
            return None


def curve(name: str = "com-dblp") -> None:
    """Fit t = A M^(B ln M) over the networks among a network's first nodes, as it grew."""
    whole = network(name)
    parts = [whole.subnetwork(np.arange(whole.n_nodes) < whole.n_nodes >> i) for i in range(7)]
    edges = np.array([part.n_edges for part in parts])
    times = np.array([best(partial(ez.clique_communities, part, 4), 0.5) for part in parts])
    b, log_a = np.polyfit(np.log(edges) ** 2, np.log(times), 1)
    power = np.polyfit(np.log(edges), np.log(times), 1)[0]
    print(f"\n{name}, k = 4, M from {edges.min():,} to {edges.max():,}:")
    print(f"A = {np.exp(log_a):.2g} s, B = {b:.3f}; as a power law, t ~ M^{power:.2f}")


def networkx() -> None:
    heading("Network", "k", "Communities", "egozones, s", "NetworkX, s", "Times faster")
    for name in ("as-22july06", "Email-Enron", "com-dblp", "facebook"):
        net, hopeless = network(name), False
        for k in range(3, 7):
            count = len(ez.clique_communities(net, k))
            ours = best(partial(ez.clique_communities, net, k))
            theirs = None if hopeless else networkx_seconds(name, k)
            hopeless = theirs is None
            row(name, k, count, ours, theirs or f"over {PATIENCE}", theirs / ours if theirs else "")


def files() -> None:
    """Time both programs from the same plain file. `cpm` only counts the communities."""
    cpm = shutil.which("cpm")
    heading("com-amazon, from file: k", "egozones, s", "cpm, s", "Times faster")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "edges.txt")
        np.savetxt(path, np.column_stack(network("com-amazon").edges()[:2]), "%d")
        for k in (3, 4):
            ours = best(partial(ez.clique_communities, path, k), 3)
            if cpm:
                run = partial(subprocess.run, [cpm, str(k), path], check=True, capture_output=True)
                theirs = best(run, 3)
                row(k, ours, theirs, theirs / ours)
            else:
                row(k, ours, "not found", "")


def dense() -> None:
    heading("G(2000, 0.5): k", "Seconds")
    linked = np.triu(np.random.default_rng(0).random((2000, 2000)) < 0.5, 1)
    net = Network.from_edges(numbered(2000), *linked.nonzero())
    for k in (3, 4):
        row(k, best(partial(ez.clique_communities, net, k)))


def weights() -> None:
    intensities = 1, 0.5, 0.25, 0.1
    heading("Network", "k", "Plain, s", *(f"Intensity {each}, s" for each in intensities))
    for name in ("cond-mat-2005", "astro-ph"):
        for k in (4, 5):
            find = partial(ez.clique_communities, network(name), k)
            row(name, k, *(best(partial(find, None, each), 0.5) for each in (None, *intensities)))


def directions() -> None:
    """Time CPMd on the directed networks among the tests' data."""
    heading("Network, k = 4", "Plain, s", "Directed cliques, s")
    for name in ("cfinder/word_association_graph_DSF.txt.gz", "other/email-Eu-core.txt.gz"):
        path = Path(os.environ.get("EGOZONES_TEST_DATA", ""), name)
        if path.exists():
            find = partial(ez.clique_communities, ez.read_network(path, directed="keep"), 4)
            row(path.name, best(find, 0.5), best(partial(find, directed_cliques=True), 0.5))


def main() -> None:
    interpreter.retire()
    for part in (weights, directions, dense, files, curve, networkx):
        if part.__name__ in sys.argv[1:] or not sys.argv[1:]:
            part()


if __name__ == "__main__":
    main()
