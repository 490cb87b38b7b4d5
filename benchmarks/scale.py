"""The time and memory of `egozones zones --out`, from a file to its tables.

It takes 10 million random edges among many nodes and among few, and from the two derives the cost
of a node. Sizes as arguments, in millions of edges, time clustered networks instead.

`--hubs FOLDER` writes a study of a stand-in for com-youtube, of its size and with a hub of degree
29,000.
"""

import multiprocessing
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import polars as pl

import egozones as ez
from benchmarks.common import heading, row, run_command


def write_edges(net: ez.Network, path: Path) -> None:
    source, target, _ = net.edges()
    pl.DataFrame([source, target]).write_csv(path, include_header=False, separator=" ")


def write_clustered(edges: int, path: Path) -> None:
    """Degrees follow a power law up to 2,000, inside overlapping communities."""
    n = edges // 10
    write_edges(ez.generate.lfr(n, 20, 2000, 0.1, 2.1, 2, 10, 4000, n // 10)[0], path)


def write_hubs(folder: Path) -> None:
    """Draw ends by a power law, give every node an edge, and close some triangles."""
    n, edges, rng = 1_134_890, 2_987_624, np.random.default_rng(0)
    appeal = (np.arange(n) + 1.0) ** -0.742
    ends = rng.choice(n, (1_500_000 + n // 2 + 1, 2), p=appeal / appeal.sum())
    drawn = np.vstack(
        [ends[:1_500_000], np.column_stack([np.arange(n), ends[1_500_000:].ravel()[:n]])]
    )
    net = ez.as_network(pl.DataFrame(drawn))
    tries = int(1.27 * (edges - net.n_edges))  # some repeat an edge
    via = net.sources[rng.integers(len(net.indices), size=tries)]
    closing = [net.indices[net.indptr[via] + rng.integers(net.degrees[via])] for _ in range(2)]
    net = ez.as_network(pl.DataFrame(np.vstack([drawn, np.column_stack(closing)])))
    folder.mkdir(parents=True, exist_ok=True)
    write_edges(net, folder / "hubs.txt")
    groups = (net.neighbours(node)[:100] for node in rng.integers(50_000, size=5000))
    (folder / "groups.txt").write_text("".join(" ".join(map(str, g)) + "\n" for g in groups))
    network = "{name: hubs, path: hubs.txt, ground_truth: {path: groups.txt, layout: lines}}"
    (folder / "hubs.yaml").write_text(f"name: hubs\ncliques: 4\nnetworks: [{network}]\n")
    print(f"{net}, largest degree {net.degrees.max():,}")


def write_random(nodes: int, edges: int, prefix: str, path: Path) -> None:
    rng = np.random.default_rng(0)
    ends = pl.DataFrame([np.arange(edges) % nodes, rng.integers(nodes, size=edges)])
    named = ends.select(
        (prefix + pl.col(name).cast(pl.String)).alias(name) for name in ends.columns
    )
    named.write_csv(path, include_header=False, separator=" ")


def measure(write: Callable[[Path], None], command: str = "zones") -> tuple[float, int]:
    """Return the command's seconds and peak bytes."""
    with TemporaryDirectory() as folder:
        path = Path(folder, "edges.txt")
        with multiprocessing.get_context("spawn").Pool(
            1
        ) as pool:  # so that its memory is free again
            pool.apply(write, (path,))
        return run_command(command, str(path), "--out", str(Path(folder, "out")))


def sparse(edges: int = 10**7, many: int = 5 * 10**6, few: int = 2_500_000) -> None:
    measure(partial(write_random, 10**5, 10**5, ""))  # which compiles
    heading("Labels", "Nodes", "Edges", "Time, s", "Peak memory, GB", "Bytes an edge", "Target")
    peaks = {}
    for kind, nodes in ("numbers", many), ("numbers", few), ("names", many):
        seconds, peak = measure(partial(write_random, nodes, edges, "n" * (kind == "names")))
        peaks[kind, nodes], target = peak, 100 if (kind, nodes) == ("numbers", many) else ""
        row(kind, f"{nodes:,}", f"{edges:,}", seconds, peak / 1e9, peak / edges, target)
    a_node = (peaks["numbers", many] - peaks["numbers", few]) / (many - few)
    a_name = (peaks["names", many] - peaks["numbers", many]) / many
    print(f"\nA further node costs {a_node:.0f} bytes, and a name {a_name:.0f} more than a number.")


def clustered(millions: list[int]) -> None:
    heading("Edges", "Time, s", "µs an edge", "Peak memory, GB", "Bytes an edge")
    for edges in (size * 10**6 for size in millions):
        seconds, peak = measure(partial(write_clustered, edges))
        row(f"{edges:,}", seconds, 1e6 * seconds / edges, peak / 1e9, peak / edges)


if __name__ == "__main__":
    if sys.argv[1:2] == ["--hubs"]:
        write_hubs(Path(sys.argv[2]))
    elif sys.argv[1:]:
        clustered(list(map(int, sys.argv[1:])))
    else:
        sparse()
