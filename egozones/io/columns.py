"""Which columns of a table hold the two nodes and the weight, going by names and options."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

from egozones.core.wording import listed, nearest
from egozones.errors import InputError
from egozones.io.options import AUTO, ReadOptions

_END = r"(node|vertex|gene|protein|id|name|label|user|index)*"
SOURCE = re.compile(rf"{_END}(source|src|from|origin|sender|bait|citing){_END}")
TARGET = re.compile(rf"{_END}(target|tgt|trg|dst|dest|destination|to|receiver|prey|cited){_END}")
NODE = re.compile(
    r"(officialsymbol)?(node|vertex|gene|protein|interactor|author|user|person|character|id|name|v)"
    r"(id|name|symbol)?[12ab]"
)
PAPER = re.compile(r"(paper|article|publication|work|document|doi|eid|pmid|title)s?(id|title)?")
AUTHOR = re.compile(r"(co)?authors?(full)?(ids?|names?)?")
PAIRS = (["u", "v"], ["head", "tail"], ["ego", "alter"], ["start", "end"])
# In order of preference. Any other name is not taken for a weight unless the user says so.
WEIGHTS = ("weight", "weights", "edgeweight", "combinedscore", "value", "score", "strength", "w")
NOT_NODES = {"", "id", "index", "type", "interaction", "unnamed0", *WEIGHTS}


def plain(name: object) -> str:
    """Return a column's name without case, punctuation or a bracketed unit."""
    return re.sub(r"\(.*\)|[\W_]", "", str(name or "").casefold())


def named_ends(names: Sequence[str | None]) -> tuple[int, int] | None:
    """Return the two columns whose names say that they are an edge's ends, if there are two."""
    keys = [plain(name) for name in names]
    source, target, node = (
        [at for at, key in enumerate(keys) if pattern.fullmatch(key)]
        for pattern in (SOURCE, TARGET, NODE)
    )
    if source and target:
        return min(source, key=lambda at: len(keys[at])), min(target, key=lambda at: len(keys[at]))
    for one, other in combinations(node, 2):
        if keys[one][:-1] == keys[other][:-1] and keys[one] != keys[other]:
            return one, other
    return (0, 1) if keys[:2] in PAIRS else two_mode_ends(names)


def two_mode_ends(names: Sequence[str | None]) -> tuple[int, int] | None:
    """Return the columns of the papers and of their authors, if the names show them."""
    keys = [plain(name) for name in names]
    papers = [at for at, key in enumerate(keys) if PAPER.fullmatch(key)]
    authors = [at for at, key in enumerate(keys) if AUTHOR.fullmatch(key)]
    if not (papers and authors):
        return None
    # Titles repeat and DOIs go missing, so a database's own identifier is the best.
    return min(papers, key=lambda at: (not keys[at].endswith("id"), "title" in keys[at])), authors[
        0
    ]


def find_column(wanted: str | int, names: Sequence[str] | None, width: int, option: str) -> int:
    """Return the index of the column that an option gives by name or by number."""
    for same in (str, str.casefold):
        known = [same(name) for name in names or ()]
        if isinstance(wanted, str) and same(wanted) in known:
            return known.index(same(wanted))
    if str(wanted).isdecimal():
        if 1 <= int(wanted) <= width:
            return int(wanted) - 1
        raise InputError(f"{option} {wanted}: the columns are numbered 1 to {width}.")
    if names is None:
        raise InputError(f"{option} {wanted}: the columns have no names. Give a number from 1.")
    raise InputError(f"{option} {wanted}: no such column.{nearest(wanted, names)}")


def named_weight(names: Sequence[str]) -> int | None:
    """Return the column or attribute whose name says that it is the weight."""
    keys = [plain(name) for name in names]
    return next((keys.index(name) for name in WEIGHTS if name in keys), None)


@dataclass
class Columns:
    source: int
    target: int
    weight: int | None
    notes: list[str]


def choose_columns(names: Sequence[str] | None, width: int, options: ReadOptions) -> Columns:
    """Choose among `width` columns. Without names, a third column is taken for the weight."""
    if width < 2:
        raise InputError(
            "an edge list needs two columns, and this has one. "
            "If a character separates the nodes, name it with --delimiter."
        )
    source, target, weight = (
        None if wanted in (None, AUTO) else find_column(wanted, names, width, f"--{option}")
        for option in ("source", "target", "weight")
        for wanted in [getattr(options, option)]
    )
    likely = list(range(width))
    if names is not None:
        likely.sort(key=lambda at: width > 2 and plain(names[at]) in NOT_NODES)
        ends = (options.two_mode and two_mode_ends(names)) or named_ends(names) or ()
        if (
            ends
            and ends == two_mode_ends(names)
            and not options.two_mode
            and None in (source, target)
        ):
            raise InputError(
                "the columns are papers and their authors. Pass --two-mode full or fractional to "
                "link the authors, or --source and --target to keep papers as nodes."
            )
        likely = list(dict.fromkeys([*ends, *likely]))
    free = [at for at in likely if at not in (source, target, weight)]
    if (source is None) + (target is None) > len(free) or (source == target is not None):
        raise InputError("--source, --target and --weight must be different columns.")
    source = free.pop(0) if source is None else source
    target = free.pop(0) if target is None else target
    if (
        names
        and options.source is None
        and {plain(names[source]), plain(names[target])} & {"weight"}
    ):
        raise InputError(f"the columns {listed(names)} are not two of nodes and one of weights.")
    if options.weight == AUTO and names is None:
        weight = 2 if 2 in free and {source, target} == {0, 1} else None
    elif options.weight == AUTO and names is not None:
        weight = named_weight([name if at in free else "" for at, name in enumerate(names)])
    if not options.reads_weights:
        weight = None

    def title(at: int) -> str:
        return repr(names[at]) if names and names[at] else f"column {at + 1}"

    notes = [f"nodes from {title(source)} and {title(target)}"]
    unused = [title(at) for at in sorted(free) if at != weight and not (names and not names[at])]
    if weight is not None:
        notes.append(f"weights from {title(weight)}")
    if unused:
        hint = " (--weight takes weights from one)" if weight is None else ""
        notes.append(f"ignored {listed(unused, 3)}{hint if options.reads_weights else ''}")
    return Columns(source, target, weight, notes)
