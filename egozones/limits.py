"""Sizes past which a job is refused before it can exhaust the machine.

To move one, set its environment variable, or assign to its `value`, as in
`ez.limits.CLIQUES.value = 5 * 10**8`.
"""

import os
import re
from dataclasses import dataclass

from egozones.advice import option
from egozones.errors import InputError, LimitError


@dataclass
class Limit:
    """A ceiling, which the environment variable of its name or an assignment to `value` moves."""

    variable: str
    value: int
    what: str
    way_on: str  # {name} stands for an option

    def __post_init__(self) -> None:
        text = os.environ.get(self.variable, self.value)
        try:
            self.value = int(float(text))
        except (ValueError, OverflowError):
            raise InputError(f"{self.variable} must be a number, not {text!r}.") from None

    def check(self, amount: float) -> None:
        """Refuse an amount above the ceiling."""
        if amount > self.value:
            way_on = re.sub(r"\{(\w+)\}", lambda name: option(name[1]), self.way_on)
            raise LimitError(
                f"Over the limit of {self.value:,} {self.what}. {way_on}, "
                f"or raise {self.variable} if the machine has the memory."
            )


UNPACKED_BYTES = Limit("EGOZONES_MAX_BYTES", 4 * 10**9, "unpacked bytes", "Cut the file down")
MARKUP_BYTES = Limit(
    "EGOZONES_MAX_MARKUP", 7 * 10**8, "bytes of GML, GraphML or GEXF", "Save it as an edge list"
)
NODES = Limit("EGOZONES_MAX_NODES", 10**8, "nodes", "Check the count that the file declares")
MEMBERSHIPS = Limit(
    "EGOZONES_MAX_MEMBERSHIPS",
    3 * 10**8,
    "zone memberships",
    "Use a higher threshold or ignore the weights",
)
MADE_EDGES = Limit(
    "EGOZONES_MAX_EDGES", 15 * 10**7, "generated or projected edges", "Ask for a smaller network"
)
PAIRS = Limit(
    "EGOZONES_MAX_PAIRS",
    2 * 10**8,
    "overlapping or nested pairs of groups",
    "Compare only larger groups (min_size, or overlap_min_size in a study)",
)
DRAWN_NODES = Limit("EGOZONES_MAX_DRAWN", 3000, "nodes in a drawing", "Draw one neighbourhood")
CLIQUES = Limit(
    "EGOZONES_MAX_CLIQUES",
    10**8,
    "cliques held in the search",
    "Use a higher {min_weight} or a smaller k",
)
PAGE_ITEMS = Limit(
    "EGOZONES_MAX_PAGE",
    3 * 10**7,
    "edge ends and memberships in a page",
    "Explore a part of the network, or use `egozones explain`",
)
CELLS = Limit(
    "EGOZONES_MAX_CELLS",
    200_000,
    "runs of a method in one study",
    "Use fewer values, methods or repeats",
)
SWEEP_MEMBERSHIPS = Limit(
    "EGOZONES_MAX_SWEEP", 5 * 10**7, "zone memberships at one point of a sweep", "Start it higher"
)
