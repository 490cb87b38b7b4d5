"""Each command and a whole study, on a weighted network and on one that is ten times as large."""

import json
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pandas as pd

import egozones as ez
from benchmarks.common import heading, row, run_command

NODES = 10_000, 100_000
COMMANDS = [
    "info edges.tsv",
    "communities edges.tsv",
    "communities edges.tsv --out out",
    "communities edges.tsv --support",
    "zones edges.tsv --out out",
    "cliques edges.tsv --min-intensity 3 --out out",
    "cliques edges.tsv --directed-cliques --out out",
    "leiden edges.tsv --out out",
    "explain edges.tsv 7",
    "explore edges.tsv --out page.html",
    "compare edges.tsv --truth truth.txt",
    "compare edges.tsv --truth truth.txt --measures omega mmr",
    "track edges.tsv --window 3 --out out",
    "run study.yaml",
]


def write_inputs(folder: Path, n: int) -> None:
    net, truth = ez.generate.lfr(n, 20, 50, mu=0.3, overlapping_nodes=n // 10, weight_mu=0.2)
    edges = pd.DataFrame(dict(zip(("source", "target", "weight"), net.edges(), strict=True)))
    edges["year"] = np.random.default_rng(0).integers(2010, 2019, len(edges))
    edges.to_csv(folder / "edges.tsv", sep="\t", index=False)
    lines = (" ".join(map(str, group)) + "\n" for group in truth.to_lists())
    (folder / "truth.txt").write_text("".join(lines))
    entry = {"name": "net", "path": "edges.tsv", "ground_truth": "truth.txt"}
    entry |= {"time": "year", "window": "3"}
    study = {"name": "growth", "methods": ["communities", "cliques"], "networks": [entry]}
    (folder / "study.yaml").write_text(json.dumps(study))


if __name__ == "__main__":
    with TemporaryDirectory() as small, TemporaryDirectory() as large:
        with ProcessPoolExecutor(1) as pool:  # a command's peak memory counts this process's too
            list(pool.map(write_inputs, map(Path, (small, large)), NODES))
        heading("Command", "100,000 edges, s", "A million, s", "100,000, MB", "A million, MB")
        for command in COMMANDS:
            if not command.startswith("run"):
                run_command(*command.split(), cwd=small)  # so that the kernels are compiled
            (first, least), (second, most) = (
                run_command(*command.split(), cwd=folder) for folder in (small, large)
            )
            row(f"`{command}`", first, second, least / 1e6, most / 1e6)
