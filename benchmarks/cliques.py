"""Clique percolation: its variants, a dense network, its peers, and time against edges.

Name the parts to run, or none for all but `curve` and `networkx`, which takes several minutes.
`files` needs Danisch's `cpm` on the PATH.
"""

import multiprocessing
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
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
    heading("com-amazon, from file: k", "egozones, s", "cpm, s", "Times faster", "Target")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "edges.txt")
        np.savetxt(path, np.column_stack(network("com-amazon").edges()[:2]), "%d")
        for k in (3, 4):
            count = len(ez.clique_communities(path, k))
            ours = best(partial(ez.clique_communities, path, k), 3)
            if cpm:
                run = partial(subprocess.check_output, [cpm, str(k), path], text=True)
                assert f"communities = {count}\n" in run()
                theirs = best(run, 3)
                row(k, ours, theirs, theirs / ours, 2.5)
            else:
                row(k, ours, "not found", "", 2.5)


def dense() -> None:
    heading("G(2000, 0.5): k", "Seconds", "Target, s")
    source, target = np.triu(np.random.default_rng(0).random((2000, 2000)) < 0.5, 1).nonzero()
    net = Network.from_edges(numbered(2000), source, target)
    for k in (3, 4):
        row(k, warm(partial(ez.clique_communities, net, k)), 5 if k == 4 else "")


def warm(work: Callable[[], object]) -> float:
    work()
    return best(work, 0.5)


def allowed(plain: float) -> float:
    """Return the target of a variant, in seconds."""
    return max(5 * plain, 0.2)


def weights() -> None:
    intensities = 1, 0.5, 0.25, 0.1, 0.05
    titles = (f"Intensity {each}, s" for each in intensities)
    heading("Network", "k", "Plain, s", *titles, "Target, s")
    for name in ("cond-mat-2005", "astro-ph"):
        net = network(name)
        for k in (4, 5):
            find = partial(ez.clique_communities, net, k, None)
            times = [warm(partial(find, each)) for each in (None, *intensities)]
            row(name, k, *times, allowed(times[0]))


def directions() -> None:
    """Time CPMd on the directed networks among the tests' data."""
    heading("Network, k = 4", "Plain, s", "Directed cliques, s", "Target, s")
    for name in ("cfinder/word_association_graph_DSF.txt.gz", "other/email-Eu-core.txt.gz"):
        path = Path(os.environ.get("EGOZONES_TEST_DATA", ""), name)
        if path.exists():
            find = partial(ez.clique_communities, ez.read_network(path, directed="keep"), 4)
            plain = warm(find)
            row(path.name, plain, warm(partial(find, directed_cliques=True)), allowed(plain))


def main() -> None:
    interpreter.retire()
    for part in (weights, directions, dense, files, curve, networkx):
        if part.__name__ in (sys.argv[1:] or ["weights", "directions", "dense", "files"]):
            part()


if __name__ == "__main__":
    main()
