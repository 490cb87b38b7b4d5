"""Names that differ: from the evidence, or else from the leading members."""

import re
from collections.abc import Iterator, Sequence
from itertools import count

BETWEEN = " · "
LEADING = 2  # members in a name, unless more are needed to tell it from another
MOST_LEADING = 4
REFERENCE = re.compile(r"^([^,]+, \d{4}), .*")  # of which the author and year will do


def distinct_names(
    wanted: Sequence[str | None], leaders: Sequence[Sequence[str]], order: Sequence[int]
) -> list[str]:
    """Give each group, in this order, its first name that is still free.

    A name from evidence that is taken gains a leading member, as in "exosome (RRP6)".
    """
    names, taken = [""] * len(wanted), set()
    for group in order:
        for name in _choices(wanted[group], list(dict.fromkeys(leaders[group])), group):
            if (key := form(name)) not in taken:
                names[group] = name
                taken.add(key)
                break
    return names


def brief(label: str) -> str:
    """Return a label as it stands in a name."""
    return REFERENCE.sub(r"\1", label) if ", " in label else label


def form(name: str) -> frozenset[str]:
    """Names that differ only in case or in the order of their parts read as one."""
    return frozenset(name.casefold().split(BETWEEN))


def _choices(wanted: str | None, leaders: Sequence[str], group: int) -> Iterator[str]:
    if wanted:
        yield wanted
        yield from (f"{wanted} ({leader})" for leader in leaders)
    else:
        wanted = BETWEEN.join(leaders[:LEADING]) or "empty"
        yield wanted
        yield from (BETWEEN.join([wanted, leader]) for leader in leaders[LEADING:])
    yield from (f"{wanted} ({number})" for number in count(group))


def across_levels(names: list[str], level: int, others: Sequence[list[str]]) -> list[str]:
    """Add its level to a name that one of some other levels has too."""
    taken = {name.casefold() for other in others for name in other}
    return [f"{name} (level {level})" if name.casefold() in taken else name for name in names]
