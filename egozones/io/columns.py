"""What the name of a column or of an attribute says about it."""

import re
from collections.abc import Sequence
from itertools import combinations

from egozones.io.tables.table import plain

_END = r"(node|vertex|gene|protein|id|name|label|user|index)*"
SOURCE = re.compile(rf"{_END}(source|src|from|origin|sender|bait|citing){_END}")
TARGET = re.compile(rf"{_END}(target|tgt|trg|dst|dest|destination|to|receiver|prey|cited){_END}")
NODE = re.compile(
    r"(node|vertex|gene|protein|interactor|author|user|person|character|id|name|v)"
    r"(id|name|symbol)?[12ab]"
)
PAIRS = (["u", "v"], ["head", "tail"], ["ego", "alter"], ["start", "end"])
# In order of preference. Any other name is not taken for a weight unless the user says so.
WEIGHTS = ("weight", "weights", "edgeweight", "combinedscore", "value", "score", "strength", "w")
NOT_WEIGHTS = re.compile(r"time|date|year|month|day|^ts?$|id$|type|sign|label|layer|kind")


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
    return (0, 1) if keys[:2] in PAIRS else None


def named_weight(names: Sequence[object]) -> int | None:
    """Return the column or attribute whose name says that it is the weight."""
    keys = [plain(name) for name in names]
    return next((keys.index(name) for name in WEIGHTS if name in keys), None)
