"""What the name of a column or of an attribute says about it. Names are spelt as by `plain`."""

import re
from collections.abc import Sequence

from egozones.io.tables.table import plain

_NODE = (
    "node|vertex|gene|protein|interactor|participant|entity|author|user|person|character|id|name"
)
_END = r"(node|vertex|gene|protein|id|name|label|user|index)*"
SOURCE = re.compile(rf"{_END}(source|src|from|origin|sender|bait|citing){_END}")
TARGET = re.compile(rf"{_END}(target|tgt|trg|dst|dest|destination|to|receiver|prey|cited){_END}")
NODE = re.compile(rf"({_NODE}|v)(id|name|symbol)?")
PAIRS = "u v,i j,s t,head tail,ego alter,start end,startid endid,left right,parent child".split(",")
PARTNERS = re.compile(r"friend|neighbou?r|parent|partner|manager|follow|contact")
# In order of preference. Any other name is not taken for a weight unless the user says so.
WEIGHTS = ("weight", "weights", "edgeweight", "combinedscore", "value", "score", "strength", "w")
NOT_WEIGHTS = re.compile(r"time|date|year|month|day|^ts?$|id$|type|sign|label|layer|kind")
ROW_KEYS = re.compile(r"|(edge|row|su)?id|index1?|no|unnamed0\d?")
MEASURES = re.compile(
    "|".join(WEIGHTS) + r"|type|interaction|n|count|freq(uency)?|rating|t|.*time(stamp)?|date|year"
)
# What nodes belong to or have. Its numbers are not those of nodes, though they may be the same.
TRAITS = re.compile(
    r"group|communit|class|cluster|module|partition|label|department|degree|^age$|^size$|movie"
    r"|item|product|event|course|film|project"
)
# Two of these words in a row that is otherwise in doubt make it a header.
HEADINGS = re.compile(
    rf"({_NODE}|{MEASURES.pattern}|{TRAITS.pattern}|source|target|head|tail|{PARTNERS.pattern}|relation(ship)?|subject"
    r"|object|predicate|child|follower|followee|employee|actor"
    r"|member|regulator|tf|drug|disease|word|city|country|gender|category"
    r"|col(umn)?|paper|title|journal|keyword|film|cast|team)s?(id|name|\d)?"
)


def named_ends(names: Sequence[str | None]) -> tuple[int, int] | None:
    """Return the two columns whose names say that they are an edge's ends, if there are two."""
    keys = [plain(name) for name in names]
    source, target = (
        [at for at, key in enumerate(keys) if pattern.fullmatch(key)]
        for pattern in (SOURCE, TARGET)
    )
    if source and target:
        return min(source, key=lambda at: len(keys[at])), min(target, key=lambda at: len(keys[at]))
    for at, key in enumerate(keys):
        if NODE.fullmatch(key[:-1]) and (other := twin(key, keys)) is not None:
            return at, other
    return (0, 1) if " ".join(keys[:2]) in PAIRS else None


def twin(key: str, keys: list[str]) -> int | None:
    """Return the place of gene2 for gene1, or of geneb for genea, unless there is a third."""
    for first, second, third in ("123", "abc"):
        if key.endswith(first) and key[:-1] + second in keys and key[:-1] + third not in keys:
            return keys.index(key[:-1] + second)
    return None


def named_weight(names: Sequence[object]) -> int | None:
    """Return the column or attribute whose name says that it is the weight."""
    keys = [plain(name) for name in names]
    return next((keys.index(name) for name in WEIGHTS if name in keys), None)
