"""The reading options, stated once for the library, the command and the configuration."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field, fields
from numbers import Real
from typing import Any, Self

from egozones.advice import option
from egozones.core.checks import whole
from egozones.core.wording import nearest
from egozones.errors import InputError

AUTO = "auto"
FORMATS = ("edges", "matrix", "adjlist", "sif", "gml", "graphml", "gexf", "pajek", "mtx")
MAPS = ("authors", "keywords", "references", "papers", "institutions")
# What an option of each type must be. pandas means by header=0 what we mean by header=True.
TYPES: dict[Any, tuple[str, Callable[[Any], bool]]] = {
    bool: ("true or false", lambda value: value in (True, False)),
    bool | None: ("true or false", lambda value: isinstance(value, bool)),
    str | None: ("text", lambda value: isinstance(value, str)),
    float | None: ("a number", lambda value: isinstance(value, Real) and math.isfinite(value)),
}


def declare(text: str, default: Any = None, **argument: Any) -> Any:
    """Declare an option. `argument` is what argparse needs beyond the help text."""
    return field(default=default, metadata={"help": text, **argument})


def _flag(text: str) -> Any:
    return declare(text, False, action="store_true")


@dataclass(frozen=True)
class Options:
    """What the options for networks, for groups and for times have in common."""

    def __post_init__(self) -> None:
        for each in fields(self):
            value, choices = getattr(self, each.name), each.metadata.get("choices")
            if value is None or each.metadata.get("metavar") == "FILE":
                continue
            if choices and value not in choices:
                raise InputError(f"{each.name} is one of {', '.join(choices)}; not {value!r}.")
            wanted, fits = TYPES.get(each.type, ("", lambda value: True))
            if not fits(value):
                raise InputError(f"{option(each.name)} must be {wanted}, not {value!r}.")

    @classmethod
    def from_keywords(cls, keywords: dict[str, Any]) -> Self:
        known = [each.name for each in fields(cls)]
        for name in keywords.keys() - known:
            raise InputError(f"Unknown option {name!r}.{nearest(name, known)}")
        return cls(**keywords)


@dataclass(frozen=True)
class ReadOptions(Options):
    """How to read a network. A column is a name, or a number counted from 1."""

    weight: str | int | None = declare("column or attribute of the weights", AUTO, metavar="COLUMN")
    unweighted: bool = _flag("ignore weights")
    min_weight: float | None = declare("keep edges of this weight or more", metavar="W", type=float)
    infinite_weights: str | None = declare(
        "give infinite weights the largest finite one, or drop their edges",
        choices=("largest", "drop"),
    )
    duplicates: str | None = declare(
        "combine the rows of one pair", choices=("sum", "max", "min", "mean")
    )
    directed: str | None = declare(
        "rows are arcs: sum opposite ones, keep only the mutual ones, or keep directions",
        choices=("merge", "mutual", "keep"),
    )
    largest_component: bool = _flag("keep only the largest connected component")
    drop_isolated: bool = _flag("drop nodes without edges")
    source: str | int | None = declare("column of the first node", metavar="COLUMN")
    target: str | int | None = declare("column of the second node", metavar="COLUMN")
    where: str | None = declare("keep the rows that meet it, as in 'year >= 2015'", metavar="TEST")
    interactions: str | None = declare(
        "which to keep of BioGRID's or PSI-MITAB's (default: physical)",
        choices=("physical", "genetic", "all"),
    )
    between_organisms: bool = _flag("keep interactions between proteins of two organisms")
    two_mode: str | None = declare(
        "rows pair a paper (source) with its authors (target); link the authors, counting each "
        "paper as 1 or as 1/(n - 1), or keep both kinds of node",
        choices=("full", "fractional", "keep"),
    )
    max_authors: int | None = declare("leave out papers with more authors", metavar="N", type=int)
    map: str | None = declare(
        "what to link in a bibliography; papers are linked by their references", choices=MAPS
    )
    min_occurrences: int | None = declare(
        "leave out the items of fewer papers", metavar="N", type=int
    )
    thesaurus: str | None = declare("labels to replace or drop, as for VOSviewer", metavar="FILE")
    format: str | None = declare("the file's format", choices=FORMATS)
    member: str | None = declare(
        "file or files in an archive, or sheet in a workbook", metavar="NAME"
    )
    encoding: str | None = declare("text encoding, if not Unicode or Windows-1252", metavar="NAME")
    delimiter: str | None = declare(
        "what separates columns: a character, tab or space", metavar="C"
    )
    decimal: str | None = declare("the decimal mark", choices=("point", "comma"))
    header: bool | None = declare("whether the first row names the columns", action="boolean")
    skip: int | None = declare("lines to skip at the top", metavar="N", type=int)
    comments: str | None = declare("what starts a comment line, or none", metavar="C")

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.map and not self.two_mode:
            object.__setattr__(self, "two_mode", "full")
        if (self.min_occurrences is not None or self.thesaurus) and not (self.map or self.projects):
            raise InputError(
                f"{option('min_occurrences')} and {option('thesaurus')} go with {option('map')}."
            )
        for name, least in {"min_occurrences": 1, "max_authors": 2, "skip": 0}.items():
            if (value := getattr(self, name)) is not None:
                whole(least, **{name: value})
        if self.map == "papers" and not self.projects:
            raise InputError(f"Papers beside their references need {option('map', 'references')}.")
        if self.max_authors is not None and not self.projects:
            raise InputError(f"{option('max_authors')} goes with a projection or a map.")

    @property
    def column_names(self) -> set[str]:
        """The columns that the options ask for by name."""
        names = {self.source, self.target, self.weight, self.map} - {AUTO, "weight"}
        return {name for name in names if isinstance(name, str) and not name.isdecimal()}

    @property
    def projects(self) -> bool:
        """Whether papers become links between their authors."""
        return self.two_mode in ("full", "fractional")

    @property
    def reads_weights(self) -> bool:
        """Whether weights matter: for the result, or only to apply `min_weight`."""
        if self.projects:  # its weights are counted, not read
            return False
        return self.weight is not None and (not self.unweighted or self.min_weight is not None)
