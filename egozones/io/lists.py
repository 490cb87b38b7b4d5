"""Lines that are no table: SIF, adjacency lists, and the edge list that NetworkX writes."""

import re
from itertools import chain, repeat

from egozones.advice import option
from egozones.errors import InputError
from egozones.io.attributes import add_weights
from egozones.io.options import ReadOptions
from egozones.io.rows import Rows
from egozones.io.tables.text import find_delimiter, split_records, without_comments

NETWORKX = r"\A\s*\S.*?([ \t,;|])\{('.*)?\} ?$"
COLONS = r"\A\s*(?:[^:\t\n]+:(?: [^:\t\n]*)?\n){3}"  # Ann: Bob, Cy


def read_sif(text: str, options: ReadOptions) -> Rows:
    """Each line is a node, a type of interaction, and that interaction's other nodes."""
    lines = _lines(text, options)
    for line in (line for line, cells in lines if len(cells) == 2):
        raise InputError(
            f"line {line} has a node and an interaction, but no second node. If the file has no "
            f"interaction types, pass {option('format', 'edges')}."
        )
    return _rows(lines, 2)


def read_adjacency_list(text: str, options: ReadOptions) -> Rows:
    text = re.sub(r"\A(#.*\n)+", "", text)
    if re.match(COLONS, text):
        text = re.sub(r"(?m)^([^:\n]+):( |$)", r"\1," if "," in text else r"\1 ", text)
    return _rows(_lines(text, options), 1)


def _lines(text: str, options: ReadOptions) -> list[tuple[int, list[str]]]:
    text, _ = without_comments(text, options)
    delimiter = "\t" if "\t" in text and not options.delimiter else find_delimiter(text, options)
    return [(line, list(filter(None, cells))) for line, cells in split_records(text, delimiter)]


def _rows(lines: list[tuple[int, list[str]]], skipped: int) -> Rows:
    source = chain.from_iterable(repeat(cells[0], len(cells) - skipped) for _, cells in lines)
    target = chain.from_iterable(cells[skipped:] for _, cells in lines)
    return Rows.from_names(list(source), list(target), [cells[0] for _, cells in lines])


def read_networkx_list(text: str, options: ReadOptions) -> Rows:
    """NetworkX ends each line with the edge's attributes as a dictionary."""
    found = re.search(NETWORKX, text[:65536], re.MULTILINE)
    mark = re.escape(found[1] if found else " ")
    edge = rf"[ \t]*([^{mark}\n]+){mark}([^{mark}\n]+){mark}(\{{.*)"
    if odd := re.search(rf"(?m)^(?!{edge}$|[ \t]*$)", text):
        line = text.count("\n", 0, odd.start()) + 1
        raise InputError(
            f"line {line} is not two nodes and their attributes. If labels hold spaces, write the "
            "file with another delimiter, or as GraphML."
        )
    source, target, rest = map(list, zip(*re.findall(rf"(?m)^{edge}", text), strict=True))
    rows, attributes = Rows.from_names(source, target), "\n".join(rest)
    keys = dict.fromkeys(re.findall(r"[{ ]'([^']+)': ", attributes))
    value = r"(?m)^(?:.*?'{}': (?:np\.\w+\()?'?([^,')}}]+))?.*"
    add_weights(
        rows, {k: re.findall(value.format(re.escape(k)), attributes) for k in keys}, options
    )
    return rows
