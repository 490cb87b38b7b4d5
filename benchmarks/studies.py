"""Studies from an empty folder: a grid of methods, many small files, and one large network."""

import json
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import networkx as nx

from benchmarks.common import heading, network_file, row, run_command

MIXING = [0.1, 0.2, 0.3, 0.4, 0.5, 0.6]
LFR = {"model": "lfr", "n": 1000, "mean_degree": 15, "max_degree": 40, "mu": MIXING}


def seconds(folder: str, name: str, study: dict[str, Any], *options: str) -> float:
    Path(folder, "study.yaml").write_text(json.dumps({"name": name, **study}))
    return run_command("run", "study.yaml", "--cores", "2", *options, cwd=folder)[0]


def files(folder: str, count: int) -> dict[str, Any]:
    """Write clustered networks of 60 to 200 nodes, and return the study of them."""
    for seed in range(count):
        graph = nx.powerlaw_cluster_graph(60 + 7 * seed % 140, 3, 0.6, seed)
        nx.write_edgelist(graph, Path(folder, f"{count}-{seed}.txt"), data=False)
    return {"networks": [{"name": "files", "path": f"{count}-*.txt"}]}


def commands(folder: str, path: str) -> float:
    """Time what a study does of one network, as commands, one after another."""
    outs = {name: name for name in ("communities", "zones", "louvain")} | {"explore": "page.html"}
    return sum(run_command(name, path, "--out", outs[name], cwd=folder)[0] for name in outs)


if __name__ == "__main__":
    heading("Study", "Time, s")
    methods = ["communities", "zones", "cliques", "louvain", "leiden"]
    grid = {"methods": methods, "networks": [{"name": "lfr", "generate": LFR, "repeats": 5}]}
    with TemporaryDirectory() as folder:
        row("6 values × 5 seeds × 5 methods, on 1,000 nodes", seconds(folder, "grid", grid))
        row("60 small files", seconds(folder, "small", files(folder, 60)))
        row("A dry run of 1,000 files", seconds(folder, "many", files(folder, 1000), "--dry-run"))
        large = str(network_file("com-dblp").resolve())
        study = {"networks": [{"name": "dblp", "path": large}]}
        row("com-dblp, with a million edges", seconds(folder, "large", study))
        row("Its three methods' commands and `explore`", commands(folder, large))
        for method, names in product(("communities", "leiden", "zones"), ("--no-names", "--names")):
            took = run_command(method, large, names, "--out", method + names, cwd=folder)[0]
            row(f"`{method} --out {names}` on it", took)
