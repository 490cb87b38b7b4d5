"""`overlapping_communities`: its accuracy, its time beside Infomap's, and its memory.

FOLDER holds `benchmark/` and `scales/`. Each has a folder for each network, with `network.txt.gz`
and `truth.txt.gz`, and other programs' results in `peers.tsv`.
"""

import gzip
import os
from argparse import ArgumentParser, Namespace
from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from statistics import geometric_mean, mean
from time import perf_counter

import numpy as np
import pandas as pd

import egozones as ez
from benchmarks.common import best, heading, network_file, row
from benchmarks.scale import measure, write_edges
from egozones.kernels import interpreter

SEEDS = range(5)
COMPLEX_SCORES = ["mmr", "accuracy", "fraction", "precision"]


def lines(path: Path) -> list[list[str]]:
    with gzip.open(path, "rt") as stream:
        return [line.split() for line in stream]


def known(folder: Path) -> Iterator[tuple[str, str, ez.Network, dict[str, ez.Cover]]]:
    """Yield each network's collection and name, the network, and its truths."""
    for path in sorted(folder.glob("[bs]*/**/network.txt.gz")):
        home, papers = path.parent, path.with_name("papers.txt.gz")
        if papers.exists():
            rows = [{"paper": p, "author": a} for p, by in enumerate(lines(papers)) for a in by]
            net = ez.as_network(rows, source="paper", target="author", two_mode="full")
        else:
            net = ez.read_network(path)
        files = (file for name in ("truth", "coarse") for file in home.glob(f"{name}.txt.gz"))
        truths = {file.name[: -len(".txt.gz")]: ez.as_cover(net, lines(file)) for file in files}
        kind = "lfr" if home.name.startswith("lfr") else home.parent.name
        yield kind, home.name, net, truths


def onmi(found: ez.Cover, truth: ez.Cover) -> float:
    return found.scores(truth, ["onmi_mcdaid"], min_size=3)["onmi_mcdaid"]


def best_onmi(found: ez.Cover, truth: ez.Cover) -> float:
    """Score the best level, or all levels together if that is higher."""
    together = ez.as_cover(found.network, [group for level in found.levels for group in level])
    return max(onmi(level, truth) for level in (*found.levels, together))


def accuracy(args: Namespace) -> None:
    """ONMI at seed 0 and over five seeds. The default level is scored on the truth it fits best."""
    tables = (pd.read_csv(path, sep="\t") for path in args.folder.glob("*/peers.tsv"))
    peers = pd.concat(tables).fillna({"truth": "truth"})
    peers = peers[~peers.method.isin(["informed", "4ca6122"])].set_index("method")
    heading(
        "Network", "Levels", "Default", "Best level", "Lowest", "Highest", "Best other", "Which"
    )
    columns: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    for kind, name, net, truths in known(args.folder):
        runs = [ez.overlapping_communities(net, seed=seed) for seed in SEEDS]
        default = max(onmi(runs[0], truth) for truth in truths.values())
        columns[kind]["default"].append(default)
        for scale, truth in truths.items():
            others = peers[(peers.network == name) & (peers.truth == scale)].onmi
            ours = [best_onmi(found, truth) for found in runs]
            title = name if scale == "truth" else f"{name}, {scale}"
            figures = default, ours[0], min(ours), max(ours), others.max()
            row(title, len(runs[0].levels), *(f"{x:.2f}" for x in figures), others.idxmax())
            for key, value in (("best", ours[0]), ("seeds", mean(ours)), ("other", others.max())):
                columns[kind][key].append(value)
    heading("Mean", "Default level", "Best level", "Over five seeds", "Best other for each")
    for kind, column in columns.items():
        row(kind, *(f"{mean(values):.3f}" for values in column.values()))


def complexes(args: Namespace) -> None:
    """The scores for protein complexes, beside ClusterONE's."""
    peers = pd.read_csv(args.folder / "benchmark/peers.tsv", sep="\t").query(
        "method == 'clusterone'"
    )
    heading("Network", "Method", "Groups", *COMPLEX_SCORES)
    for _, name, net, truths in known(args.folder):
        for theirs in peers[peers.network == name].dropna(subset="mmr").to_dict("records"):
            found = ez.overlapping_communities(net)
            row(
                name, "ours", len(found), *found.scores(truths["truth"], COMPLEX_SCORES, 3).values()
            )
            row(name, "ClusterONE", *(theirs[key] for key in ("groups", *COMPLEX_SCORES)))


def infomap_seconds(net: ez.Network) -> tuple[float, float]:
    """Return the time of its search, and that with handing it the edges."""
    from infomap import Infomap

    source, target, weights = net.edges()
    ends = source, target, np.ones(len(source)) if weights is None else weights
    links, program = list(zip(*(end.tolist() for end in ends), strict=True)), Infomap(silent=True)
    start = perf_counter()
    program.add_links(links)
    loaded = perf_counter()
    program.run()
    return perf_counter() - loaded, perf_counter() - start


def time(args: Namespace) -> None:
    """From a network in memory to all levels. Target: no longer than Infomap, in geometric mean."""
    heading("Network", "Edges", "Ours, ms", "Over Infomap's search", "Over that and its loading")
    ratios = []
    ez.overlapping_communities(ez.generate.nested(3000)[0])  # which compiles
    for _, name, net, _ in known(args.folder):
        if net.n_edges >= 20_000:
            ours = best(partial(ez.overlapping_communities, net), 0.5)
            ratios.append([ours / theirs for theirs in min(infomap_seconds(net) for _ in range(3))])
            row(name, net.n_edges, 1000 * ours, *ratios[-1])
    row("Geometric mean", "", "", *map(geometric_mean, zip(*ratios, strict=True)))


def planted(edges: int) -> ez.Network:
    return ez.generate.lfr(edges // 10, 20, 50, 0.3, 2, 1, 20, 100, edges // 100)[0]


def growth(_: Namespace) -> None:
    """Targets: 12 times the time for 10 times the edges, 1.5 for two cores, com-dblp in 5 s."""
    heading("Network", "Time, s", "Times the one before", "On one core, s", "Gain from the others")
    before = None
    for edges in (10**5, 10**6, 10**7):
        work = partial(ez.overlapping_communities, planted(edges))
        seconds = best(work, 2)
        os.environ["NUMBA_NUM_THREADS"] = "1"
        alone = best(work, 2)
        del os.environ["NUMBA_NUM_THREADS"]
        row(
            f"LFR, {edges:,} edges",
            seconds,
            seconds / before if before else "",
            alone,
            alone / seconds,
        )
        before = seconds
    work = partial(ez.overlapping_communities, network_file("com-dblp"))
    row("com-dblp, file to groups", best(work, 5), "", "", "")


def write_planted(edges: int, path: Path) -> None:
    write_edges(planted(edges), path)


def memory(args: Namespace) -> None:
    """The whole command. Target: a hundred million edges in 10 minutes and 12 GB."""
    heading("Edges", "Time, s", "Peak memory, GB")
    seconds, peak = measure(partial(write_planted, args.edges), "communities")
    row(f"{args.edges:,}", seconds, peak / 1e9)


if __name__ == "__main__":
    parts = {part.__name__: part for part in (accuracy, complexes, time, growth, memory)}
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(parts)}")
    data = Path(os.environ.get("EGOZONES_TEST_DATA", "."))
    parser.add_argument("--folder", type=Path, default=data, help="default: %(default)s")
    parser.add_argument("--edges", type=int, default=10**7, help="for memory (default: 10 million)")
    arguments = parser.parse_args()
    interpreter.retire()
    for name in arguments.parts or ["accuracy", "time", "growth"]:
        print(f"\n{name}: {parts[name].__doc__}")
        parts[name](arguments)
