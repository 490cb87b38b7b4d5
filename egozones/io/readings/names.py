"""What the name of a column or of an attribute says about it. Names are spelt as by `plain`."""

import re
from collections.abc import Sequence

from egozones.io.tables.table import plain

_NODE = "node|vertex|gene|protein|interactor|participant|entity|author|user|person|character|name"
_END = r"(node|vertex|gene|protein|id|name|label|user|index)*"
SOURCE = re.compile(rf"{_END}(source|src|from|origin|sender|bait|citing){_END}")
TARGET = re.compile(rf"{_END}(target|tgt|trg|dst|dest|destination|to|receiver|prey|cited){_END}")
NODE = re.compile(rf"({_NODE}|id|v)(id|name|symbol)?")
PAIRS = "u v,i j,s t,head tail,ego alter,startid endid,left right,parent child".split(",")
PARTNERS = re.compile(r"friend|neighbou?r|parent|partner|manager|follow|contact|recipient")
ROW_KEYS = re.compile(r"|(edge|row|su)?id|index1?|no|unnamed0\d?")
WEIGHTS = ("weight", "weights", "edgeweight", "combinedscore", "value", "score", "strength", "w")
AMOUNTS = re.compile(
    r"n|num(ber)?(of.*)?|.*(?<!ac)counts?|.*(freq|frequency|amount|weight|occurrences?|rating)"
    r"|total|sum|times|quantity|qty|volume|flows?|trips|passengers|messages|calls|visits|papers"
)
# Numbers that may be weights, unless more of them means a weaker tie.
MEASURES = re.compile(r".*(score|corr.*|similarity|confidence|prob.*|distance|capacity|duration)")
# A count among further words, as in n_calls or nPapers. This is for names as they are written.
COUNTS = re.compile(r"(?i:n[br]?|num(ber)?|count|amount|total|freq)([\W_]|[A-Z][a-z])")
ASIDES = re.compile(
    r"time(stamp)?$|^time[^s]|date$|year|month|^day|week|wave|^(ts?|start|end|key)$|type$"
)
# What nodes belong to or have, which makes a table one of nodes.
TRAITS = re.compile(r"group|communit|class|cluster|module|label|department|team|category|gender")
HEADINGS = re.compile(
    rf"({_NODE}|id|{TRAITS.pattern}|{PARTNERS.pattern}|source|target|relation(ship)?|subject|object"
    r"|predicate|type|interaction|date|year|followe[er]|employee|actor|member|regulator|tf|drug"
    r"|disease|(key)?word|reference|city|country|col(umn)?|paper|title|film|movie)s?(id|name|\d)?"
)


def named_ends(names: Sequence[str | None]) -> tuple[int, int] | None:
    """Return the two columns whose names say that they are an edge's ends, if there are two."""
    keys = [plain(name) for name in names]
    source, target = (
        [at for at, key in enumerate(keys) if pattern.fullmatch(key)]
        for pattern in (SOURCE, TARGET)
    )
    for at, key in enumerate(keys) if not (source and target) else ():
        if NODE.fullmatch(key[:-1]) and (other := twin(key, keys)) is not None:
            return at, other
    if source and target:
        return min(source, key=lambda at: len(keys[at])), min(target, key=lambda at: len(keys[at]))
    return (0, 1) if " ".join(keys[:2]) in PAIRS else None


def twin(key: str, keys: list[str]) -> int | None:
    """Return the place of gene2 for gene1, or of geneb for genea, unless there is a third."""
    key, *keys = (re.sub(r"(?<=\d)(id|name)$", "", each) for each in (key, *keys))
    for first, second, third in ("123", "abc"):
        if key.endswith(first) and key[:-1] + second in keys and key[:-1] + third not in keys:
            return keys.index(key[:-1] + second)
    return None


def is_numbering(row: Sequence[str | None]) -> bool:
    """Whether a row is the header that pandas or R writes for columns without names."""
    cells = [cell for cell in row if plain(cell) not in ("", "unnamed0")]
    numbered = [[f"{letter}{at + 1}" for at in range(max(len(cells), 3))] for letter in "VX"]
    return cells in (*numbered, [str(at) for at in range(max(len(cells), 2))])


def may_name_nodes(key: str, is_first: bool) -> bool:
    if key in ("", "unnamed0", "interaction", *WEIGHTS) or (is_first and ROW_KEYS.fullmatch(key)):
        return False
    return not (AMOUNTS.fullmatch(key) or MEASURES.fullmatch(key) or ASIDES.search(key))


def may_weigh(name: str, is_alone: bool) -> bool:
    """Whether a column of numbers is worth a question. A lone one is, under any name."""
    key = plain(name)
    is_likely = is_alone or COUNTS.match(name)
    return bool(
        MEASURES.fullmatch(key) or (is_likely and not ASIDES.search(key) and key[-2:] != "id")
    )


def named_weight(names: Sequence[object]) -> int | None:
    """Return the column or attribute whose name says that it is the weight."""
    keys = [plain(name) for name in names]
    return next((keys.index(name) for name in WEIGHTS if name in keys), None)
