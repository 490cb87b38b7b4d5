"""`overlapping_communities`: its accuracy, what zones add to it, its time and its memory.

FOLDER holds a folder for each network, with `network.txt.gz` and `truth.txt.gz`, and other
programs' results in `peers.tsv`. Planted networks are those whose names start with `lfr`.
"""

import gzip
import os
import subprocess
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator
from functools import partial
from math import inf
from pathlib import Path
from statistics import geometric_mean, mean
from tempfile import TemporaryDirectory
from unittest.mock import patch

import pandas as pd

import egozones as ez
from benchmarks.common import best, heading, network_file, row
from benchmarks.scale import measure, write_edges
from egozones.kernels import interpreter
from egozones.methods import communities
from egozones.methods.communities.search import Search

SEEDS = range(5)
COMPLEX_SCORES = ["mmr", "accuracy", "fraction", "precision"]
# Mean degree, mu, least and largest size, overlapping nodes, their memberships, and mu by weight.
FRESH = [
    (15, 0.4, 15, 80, 800, 2, None),
    (12, 0.2, 10, 40, 400, 5, None),
    (25, 0.3, 20, 80, 2000, 3, None),
    (25, 0.65, 20, 80, 0, 2, None),
    (20, 0.3, 200, 800, 400, 2, None),
    (6, 0.3, 20, 60, 0, 2, None),
    (16, 0.5, 15, 80, 800, 2, 0.3),
    (16, 0.3, 15, 80, 800, 3, 0.3),
]


def known(folder: Path) -> Iterator[tuple[str, ez.Network, ez.Cover]]:
    for path in sorted(
        folder.glob("*/network.txt.gz"), key=lambda path: ("lfr" not in path.parent.name, path)
    ):
        net = ez.read_network(path)
        with gzip.open(path.with_name("truth.txt.gz"), "rt") as lines:
            yield path.parent.name, net, ez.as_cover(net, [line.split() for line in lines])


def onmi(found: ez.Cover, truth: ez.Cover) -> float:
    return found.scores(truth, ["onmi_mcdaid"], min_size=3)["onmi_mcdaid"]


def over_seeds(net: ez.Network, truth: ez.Cover) -> list[float]:
    return [onmi(ez.overlapping_communities(net, seed=seed), truth) for seed in SEEDS]


def means(table: dict[str, list[float]]) -> Iterator[tuple[str, list[float]]]:
    for kind, planted in (("Mean, planted", True), ("Mean, real", False)):
        rows = [cells for name, cells in table.items() if name.startswith("lfr") == planted]
        yield kind, list(map(mean, zip(*rows, strict=True)))


def accuracy(args: Namespace) -> None:
    """Targets: 0.88 for the planted, 0.55 for the real, and never 0.1 behind the best."""
    peers = pd.read_csv(args.folder / "peers.tsv", sep="\t").query("method != 'informed'")
    heading("Network", "ONMI", "Lowest of 5 seeds", "Highest", "Best other", "Lead", "Which")
    table, complexes = {}, []
    for name, net, truth in known(args.folder):
        others, ours = peers[peers.network == name].set_index("method"), over_seeds(net, truth)
        table[name] = [ours[0], min(ours), max(ours), others.onmi.max()]
        row(name, *table[name], f"{ours[0] - others.onmi.max():+.2f}", others.onmi.idxmax())
        if others.mmr.notna().any():
            complexes.append(
                (name, "ClusterONE", *others.loc["clusterone", ["groups", *COMPLEX_SCORES]])
            )
            for resolution in (1, 2):
                found = ez.overlapping_communities(net, resolution)
                scores = found.scores(truth, COMPLEX_SCORES, min_size=3).values()
                complexes.append((name, f"resolution {resolution}", len(found), *scores))
    for kind, cells in means(table):
        row(kind, *cells, "", "")
    heading("Network", "Method", "Groups", *COMPLEX_SCORES)
    for scored in complexes:
        row(*scored)


def fresh(_: Namespace) -> None:
    """Settings other than those of the folder's networks."""
    heading("Degree", "mu", "Sizes", "Overlap", "mu by weight", "ONMI", "Leiden", "Cliques")
    for seed, (degree, mu, least, most, nodes, each, weight_mu) in enumerate(FRESH, 100):
        net, truth = ez.generate.lfr(
            4000, degree, 50, mu, 2, 1, least, most, nodes, each, seed, weight_mu
        )
        methods = ez.overlapping_communities, ez.leiden_communities, ez.clique_communities
        setting = (
            degree,
            mu,
            f"{least}-{most}",
            f"{nodes} × {each}" if nodes else "",
            weight_mu or "",
        )
        row(*setting, *(f"{onmi(method(net), truth):.2f}" for method in methods))


def ablation(args: Namespace) -> None:
    """ONMI with each kind of seed, as the mean of five runs."""
    heading("Network", "Zones and triangles", "Triangles alone", "Zones alone")
    table = {}
    for name, net, truth in known(args.folder):
        table[name] = [mean(over_seeds(net, truth))]
        with patch.object(communities, "DENSE", inf):
            table[name].append(mean(over_seeds(net, truth)))
        with patch.object(Search, "plant_triangles", return_value=0):  # so no seed matters
            table[name].append(onmi(ez.overlapping_communities(net), truth))
        row(name, *(f"{cell:.3f}" for cell in table[name]))
    for kind, cells in means(table):
        row(kind, *(f"{cell:.3f}" for cell in cells))


def time(args: Namespace) -> None:
    """From an uncompressed file to groups. Target: half of GCE's time, in geometric mean."""
    heading("Network", "Reading, ms", "File to groups, ms", *["GCE, ms", "Ratio"] * bool(args.gce))
    ratios = []
    for name, net, _ in known(args.folder):
        with TemporaryDirectory() as folder:
            ours, theirs = Path(folder, "network.txt"), Path(folder, "numbers.txt")
            ours.write_bytes(gzip.decompress((args.folder / name / "network.txt.gz").read_bytes()))
            write_edges(net, theirs)  # GCE reads only numbers, and no weights
            ez.overlapping_communities(ours)
            works: list[Callable[[], object]] = [
                partial(ez.read_network, ours),
                partial(ez.overlapping_communities, ours),
            ]
            if args.gce:
                works.append(
                    partial(subprocess.run, [args.gce, theirs], capture_output=True, check=True)
                )
            times = [1000 * best(work, 0.3) for work in works]
        ratios += [times[1] / times[2]] if args.gce else []
        row(name, *times, *ratios[-1:])
    if ratios:
        row("Geometric mean", "", "", "", geometric_mean(ratios))


def planted(edges: int) -> ez.Network:
    return ez.generate.lfr(edges // 10, 20, 50, 0.3, 2, 1, 20, 100, edges // 100)[0]


def growth(_: Namespace) -> None:
    """Targets: ten times the edges in at most 13 times the time, and com-dblp in 3 s."""
    heading("Network", "Time, s", "Times the one before")
    before = None
    for edges in (10**4, 10**5, 10**6):
        seconds = best(partial(ez.overlapping_communities, planted(edges)), 2)
        row(f"LFR, {edges:,} edges", seconds, seconds / before if before else "")
        before = seconds
    work = partial(ez.overlapping_communities, network_file("com-dblp"))
    row("com-dblp, file to groups", best(work, 5), "")


def write_planted(edges: int, path: Path) -> None:
    write_edges(planted(edges), path)


def memory(_: Namespace) -> None:
    """The whole command. Target: 10 million edges in 2 GB."""
    heading("Edges", "Time, s", "Peak memory, GB")
    seconds, peak = measure(partial(write_planted, 10**7), "communities")
    row("10,000,000", seconds, peak / 1e9)


if __name__ == "__main__":
    parts = {part.__name__: part for part in (accuracy, fresh, ablation, time, growth, memory)}
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(parts)}")
    data = Path(os.environ.get("EGOZONES_TEST_DATA", "."), "benchmark")
    parser.add_argument("--folder", type=Path, default=data, help="default: %(default)s")
    parser.add_argument("--gce", metavar="PROGRAM", help="GCE's executable, to time beside")
    arguments = parser.parse_args()
    interpreter.retire()
    for name in arguments.parts or ["accuracy", "time", "growth"]:
        print(f"\n{name}: {parts[name].__doc__}")
        parts[name](arguments)
