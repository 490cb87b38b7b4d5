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
        choices = _choices(wanted[group], leaders[group], group)
        names[group] = next(name for name in choices if _form(name) not in taken)
        taken.add(_form(names[group]))
    return names


def _form(name: str) -> frozenset[str]:
    """Names that differ only in case or in the order of their parts read as one."""
    return frozenset(name.casefold().split(BETWEEN))


def _choices(wanted: str | None, leaders: Sequence[str], group: int) -> Iterator[str]:
    leaders = list(dict.fromkeys(REFERENCE.sub(r"\1", leader) for leader in leaders))
    if wanted:
        yield wanted
        yield from (f"{wanted} ({leader})" for leader in leaders)
    else:
        wanted = BETWEEN.join(leaders[:LEADING]) or "empty"
        yield wanted
        yield from (BETWEEN.join([wanted, leader]) for leader in leaders[LEADING:])
    yield from (f"{wanted} ({number})" for number in count(group))


def across_levels(levels: Sequence[list[str]], first: int) -> list[list[str]]:
    """Add its level to a name that a level nearer to the `first` one has too."""
    named, taken = list(levels), set[str]()
    for level in sorted(range(len(levels)), key=lambda level: abs(level - first)):
        named[level] = [
            f"{name} (level {level})" if name.casefold() in taken else name
            for name in levels[level]
        ]
        taken.update(map(str.casefold, levels[level]))
    return named
