"""The options for describing groups, stated once for the library, the command and a study."""

from dataclasses import dataclass, fields
from numbers import Real
from typing import Any

from egozones.advice import option
from egozones.errors import InputError
from egozones.io.options import Options, declare

NEEDS = {"ontology": "annotations", "nodes_key": "nodes", "nodes_sheet": "nodes"}


@dataclass(frozen=True)
class DescribeOptions(Options):
    """What is known about the nodes. In the library, each FILE may be an object instead."""

    truth: Any = declare("known groups, which name the groups that match them", metavar="FILE")
    annotations: Any = declare("terms and their nodes, as in a GAF or GMT file", metavar="FILE")
    ontology: Any = declare("an OBO file with the terms' names and parents", metavar="FILE")
    nodes: Any = declare("a table with a row for each node", metavar="FILE")
    nodes_key: str | int | None = declare("that table's column of nodes", metavar="COLUMN")
    nodes_sheet: str | None = declare(
        "that table's sheet, or its file in an archive", metavar="NAME"
    )
    label: str | None = declare("the nodes' column to show as their labels", metavar="COLUMN")
    hits: Any = declare("a list of nodes, to rank the groups by", metavar="FILE")
    colour: str | None = declare(
        "what colours the map: hits, or a column of the nodes or the groups", metavar="COLUMN"
    )
    support: Any = declare(
        "tell how well each group comes back, by running the method 20 times more",
        False,
        action="store_true",
    )
    fdr: float = declare("false discovery rate (default: 0.05)", 0.05, metavar="Q", type=float)

    def __post_init__(self) -> None:
        super().__post_init__()
        check_fdr(self.fdr)
        for name, needed in NEEDS.items():
            if getattr(self, name) is not None and getattr(self, needed) is None:
                raise InputError(f"{option(name)} needs {option(needed)}.")

    def for_description(self) -> dict[str, Any]:
        """Return these options as keywords, without `support` and those that a subclass adds."""
        names = (each.name for each in fields(DescribeOptions) if each.name != "support")
        return {name: getattr(self, name) for name in names}


def check_fdr(fdr: float) -> None:
    if not (isinstance(fdr, Real) and 0 < fdr <= 1):
        raise InputError(f"The false discovery rate must be above 0 and at most 1, not {fdr}.")
