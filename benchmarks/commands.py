"""Each command as a whole process: its first call, with nothing compiled, and later calls.

`small` times them on lesmis against `egozones info`. `large` times the compiling that com-amazon
needs, and takes some minutes. Name one of these parts, or none for `small`.
"""

import os
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import networkx as nx

from benchmarks.common import heading, network_file, row, run_command

TURNS = 5


def commands(path: Path, node: str, folder: Path) -> dict[str, list[object]]:
    return {
        "zones": ["zones", path],
        "cliques": ["cliques", path],
        "explain": ["explain", path, node],
        "explore": ["explore", path, "--out", folder / "page.html"],
        "communities": ["communities", path],
    }


def seconds(words: list[object], cache: Path) -> float:
    os.environ["NUMBA_CACHE_DIR"] = str(cache)
    return run_command(*map(str, words))[0]


def write_small(path: Path, truth: Path, timed: Path) -> None:
    graph = nx.les_miserables_graph()
    nx.write_weighted_edgelist(graph, path)
    truth.write_text("\n".join(map(" ".join, nx.community.louvain_communities(graph, seed=0))))
    years = (f"{x},{y},{2020 + at % 3}\n" for at, (x, y) in enumerate(graph.edges))
    timed.write_text("from,to,year\n" + "".join(years))


def small(folder: Path) -> None:
    """Every call takes turns with one of `info`, so that a busy spell falls on both."""
    heading("Command on lesmis", "First, s", "Later, s", "First ÷ info", "Later ÷ info", "Target")
    path, truth, timed = (folder / name for name in ("lesmis.txt", "truth.txt", "years.csv"))
    write_small(path, truth, timed)
    further: dict[str, list[object]] = {
        "zones --out": ["zones", path, "--out", folder / "tables"],
        "compare": ["compare", path, "--truth", truth],
        "track": ["track", timed, "--time", "year"],
    }
    for name, words in (commands(path, "Cosette", folder) | further).items():
        turns = [[seconds(w, folder / name) for w in (["info", path], words)] for _ in range(TURNS)]
        info, (first, *rest) = median(turn[0] for turn in turns), (turn[1] for turn in turns)
        target = "1.5" if name in ("zones", "cliques", "explain", "explore") else ""
        row(name, first, median(rest), first / info, median(rest) / info, target)


def large(folder: Path) -> None:
    heading("Command on com-amazon", "First, s", "Later, s", "Ratio", "Target")
    for name, words in commands(network_file("com-amazon"), "1", folder).items():
        first, later = (seconds(words, folder / name) for _ in range(2))
        row(name, first, later, first / later, 3)


if __name__ == "__main__":
    for part in (small, large):
        if part.__name__ in (sys.argv[1:] or ["small"]):
            with TemporaryDirectory() as scratch:
                part(Path(scratch))
