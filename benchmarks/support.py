"""How well a group's support predicts that it is a true one.

    python -m benchmarks.support METHOD FOLDER ...

Each folder has `network.txt.gz` or `papers.txt.gz`, and `truth.txt.gz`, with a group on each line,
and perhaps `coarse.txt.gz`. A group is true if its Jaccard index with a known one is at least 0.5.
"""

import logging
import sys
from pathlib import Path

import numpy as np
import pandas as pd
from scipy.stats import mannwhitneyu

import egozones as ez
from benchmarks.common import heading, row
from egozones.analysis.support import WEAK
from egozones.methods.table import METHODS

DRAWS = 10
BANDS = [0, 0.5, WEAK, 0.9, 1.01]


def judged(folder: Path, method: str) -> pd.DataFrame:
    """Return the support of the groups of three nodes or more, and whether each is true."""
    if (folder / "papers.txt.gz").exists():
        papers = pd.read_csv(folder / "papers.txt.gz", sep="\0", header=None)[0].str.split()
        net = ez.as_network(
            [(f"paper {p}", a) for p, a in papers.explode().items()], two_mode="full"
        )
    else:
        net = ez.read_network(folder / "network.txt.gz", header=False)
    found = METHODS[method].find(net)
    table = ez.support(net, method, DRAWS, found=found, all_levels=True)
    truths = [path for name in ("truth", "coarse") if (path := folder / f"{name}.txt.gz").exists()]
    known = ez.as_cover(net, [g for path in truths for g in ez.read_groups(path, net, "lines")])
    best = pd.concat(known.best_matches(level) for level in found.levels)
    true = best.eval("2 * shared >= size + match_size - shared").to_numpy()
    return table.assign(true=true).query("size >= 3")


def auc(scores: pd.Series, true: pd.Series) -> float:
    """Return the chance that a true group scores above another."""
    if min(true.sum(), (~true).sum()) < 5:
        return np.nan
    return float(mannwhitneyu(scores[true], scores[~true]).statistic / true.sum() / (~true).sum())


def main(method: str, *folders: str) -> None:
    logging.disable(logging.WARNING)
    heading("Network", "Groups", "True", "AUC of support", "AUC of size")
    tables = []
    for folder in map(Path, folders):
        tables.append(table := judged(folder, method))
        areas = (auc(table[column], table["true"]) for column in ("support", "size"))
        row(folder.name, len(table), table["true"].sum(), *areas)
    heading("Support", "Groups", "True, %", "True, mean % of the networks")
    whole = pd.concat(tables, keys=folders, names=["network", None]).reset_index("network")
    for band, rows in whole.groupby(
        pd.cut(whole["support"].to_numpy(), BANDS, right=False), observed=True
    ):
        each = rows.groupby("network")["true"].mean()
        row(band, len(rows), 100 * rows["true"].mean(), 100 * each.mean())


if __name__ == "__main__":
    main(*sys.argv[1:])
