"""The threads, memory and time that a job asks for, from the size of its network."""

import os
from pathlib import Path

from egozones.study.cases import Case

UNKNOWN_EDGES = 5_000_000
# For each million edges: megabytes and minutes, each a few times what was measured.
COSTS = {
    "light": (400, 1.0),
    "usual": (600, 3.0),
    "heavy": (1500, 10.0),
    "repeated": (1500, 200.0),
}


def edges(case: Case) -> int:
    """Estimate a network's edges before it is read."""
    if case.entry.dataset:
        return case.entry.dataset.edges
    for model in case.models:
        per_node = model.get("m") or model.get("p", 0) * model["n"] or model.get("mean_degree", 20)
        return int(model["n"] * per_node)
    return sum(map(_edges_in, case.entry.files))


def _edges_in(path: str) -> int:
    if not os.path.isfile(path):  # a URL, or a file that a rule has yet to make
        return UNKNOWN_EDGES
    packed = Path(path).suffix.lower() in (".gz", ".bz2", ".xz", ".zip", ".tgz", ".xlsx")
    return Path(path).stat().st_size // (3 if packed else 10)


def threads(edges: int) -> int:
    """Small networks do better side by side than each on several threads."""
    return min(1 + edges // 2_000_000, 16)


def demand(cost: str, edges: int) -> dict[str, int]:
    """Return the `mem_mb` and `runtime` of a job's first attempt."""
    megabytes, minutes = COSTS[cost]
    return {
        "mem_mb": int(2000 + megabytes * edges / 1e6),
        "runtime": int(15 + minutes * edges / 1e6),
    }
