"""Reading lists of edges beside NetworkX and igraph, and converting their graphs.

The word `large` adds a file of a hundred million edges, which takes 7 GB to read.
"""

import gzip
import re
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from unittest import mock

import igraph
import networkx as nx
import numpy as np
import polars as pl

import egozones as ez
from benchmarks.common import best, heading, network, network_file, row, run_command

Reader = Callable[[str], object]
ncol = partial(igraph.Graph.Read_Ncol, directed=False)
FORMATS: dict[str, tuple[Callable[[Any, str], None], Reader, Reader | None]] = {
    "edge list, weighted": (nx.write_weighted_edgelist, nx.read_weighted_edgelist, ncol),
    "edge list": (partial(nx.write_edgelist, data=False), nx.read_edgelist, ncol),
    "NetworkX's edge list": (nx.write_edgelist, nx.read_edgelist, None),
    "adjacency list": (nx.write_adjlist, nx.read_adjlist, None),
}


def formats(graph: nx.Graph, path: str) -> None:
    heading("Format", "egozones, ms", "NetworkX, ms", "igraph, ms", "Times faster than the faster")
    for name, (write, by_networkx, by_igraph) in FORMATS.items():
        write(graph, path)
        ours, first = (1e3 * best(partial(read, path)) for read in (ez.read_network, by_networkx))
        second = 1e3 * best(partial(by_igraph, path)) if by_igraph else None
        row(name, ours, first, second or "", min(first, second or first) / ours)


def conversions(graph: nx.Graph) -> None:
    """The peer's time is that of listing the edges, with their weights if there are any."""
    weighted, plain = igraph.Graph.from_networkx(graph), network("com-dblp").to_igraph()
    heading("Graph", "as_network, ms", "Listing its edges, ms", "Ratio", "Target")
    for name, given, listing, target in (
        ("NetworkX, weighted", graph, lambda: list(graph.edges(data="weight")), ""),
        (
            "igraph, weighted",
            weighted,
            lambda: (weighted.get_edgelist(), weighted.es["weight"]),
            1.2,
        ),
        ("igraph, com-dblp", plain, plain.get_edgelist, 1.2),
    ):
        ours, theirs = best(partial(ez.as_network, given)), best(listing)
        row(name, 1e3 * ours, 1e3 * theirs, ours / theirs, target)


def splitters(path: Path) -> None:
    """Polars, with its own class of column, beside the csv module that small files need."""
    heading("Edges", "With Polars, ms", "With csv alone, ms", "Ratio")
    for count in (10**3, 10**4, 10**5, 10**6):
        write_edges(path, count)
        ours = best(partial(ez.read_network, path))
        with mock.patch("egozones.io.tables.column.polars_works", lambda: False):
            plain = best(partial(ez.read_network, path))
        row(count, 1e3 * ours, 1e3 * plain, plain / ours)


def write_edges(path: Path, count: int) -> None:
    rng = np.random.default_rng(0)
    with path.open("wb") as stream:
        for start in range(0, count, 10**7):
            ends = rng.integers(count // 10, size=(min(count - start, 10**7), 2))
            pl.DataFrame(ends, orient="row").write_csv(stream, separator="\t", include_header=False)


def large(path: Path, count: int = 10**8) -> None:
    write_edges(path, count)
    seconds, peak = run_command("info", str(path))
    print(f"\n`info` on {count:,} edges: {seconds:.0f} s, {peak / 1e9:.1f} GB")


def file_to_zones(path: Path) -> None:
    packed = network_file("com-dblp")
    lines = gzip.decompress(packed.read_bytes()).splitlines(keepends=True)
    path.write_bytes(b"".join(line for line in lines if not line.startswith(b"#")))
    ez.ego_zones(path)
    ours, theirs = best(lambda: ez.ego_zones(packed), 3), best(lambda: ncol(str(path)), 3)
    print(f"\ncom-dblp, gzipped file to zones: {ours:.2f} s; Read_Ncol, unpacked: {theirs:.2f} s")


if __name__ == "__main__":
    authors = network("cond-mat-2005").to_networkx()
    authors = nx.relabel_nodes(authors, {name: re.sub(r"\W+", "_", name) for name in authors})
    with TemporaryDirectory() as folder:
        formats(authors, f"{folder}/network")
        conversions(authors)
        file_to_zones(Path(folder, "dblp"))
        splitters(Path(folder, "edges"))
        if "large" in sys.argv:
            large(Path(folder, "edges"))
