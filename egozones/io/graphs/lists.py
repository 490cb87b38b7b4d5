"""Lines that are no table: SIF, adjacency lists, and the edge list that NetworkX writes."""

import re
from itertools import chain

import numpy as np

from egozones.advice import option
from egozones.advice import options as spelt
from egozones.core.deferred import pl
from egozones.core.network import offsets
from egozones.errors import InputError
from egozones.io.graphs.attributes import add_weights
from egozones.io.options import ReadOptions
from egozones.io.rows import Rows
from egozones.io.tables.column import Column
from egozones.io.tables.text import find_delimiter, single_spaced, split_records, without_comments

NETWORKX = r"\A\s*\S.*?([ \t,;|])\{('.*)?\} ?$"  # an edge, then its attributes as a dictionary
FRACTION = r"^[-+]?\d*\.\d+([eE][-+]?\d+)?$"
COLONS = r"\A\s*(?:[^:\t\n]+:(?: [^:\t\n]*)?\n){3}"  # Ann: Bob, Cy


def read_sif(text: str, options: ReadOptions) -> Rows:
    """Each line is a node, a type of interaction, and that interaction's other nodes."""
    lines, sizes, cells = _cells(text, options)
    for line in lines[sizes == 2][:1]:
        raise InputError(
            f"line {line} has a node and an interaction, but no second node. If the file has no "
            f"interaction types, pass {option('format', 'edges')}."
        )
    starts = offsets(sizes)
    firsts, lasts = (cells[at[:100]].matches(FRACTION) for at in (starts[:-1], starts[1:] - 1))
    if len(sizes) and lasts.all() and not firsts.any():
        size = int(sizes[0])
        way = spelt(format="edges", source=1, target=size - 1, weight=size)
        raise InputError(
            f"the lines end in numbers, but SIF has no weights. To read them, pass {way}."
        )
    kept = np.ones(len(cells), bool)
    kept[starts[:-1][sizes > 1] + 1] = False
    return _rows(np.maximum(sizes - 1, 1), cells[kept])


def read_adjacency_list(text: str, options: ReadOptions) -> Rows:
    text = re.sub(r"\A(#.*\n)+", "", text)
    if re.match(COLONS, text):
        text = re.sub(r"(?m)^([^:\n]+):( |$)", r"\1," if "," in text else r"\1 ", text)
    return _rows(*_cells(text, options)[1:])


def _cells(text: str, options: ReadOptions) -> tuple[np.ndarray, np.ndarray, Column]:
    """Return the numbers of the lines that have cells, how many each has, and all the cells."""
    text, _ = without_comments(text, options)
    delimiter = "\t" if "\t" in text and not options.delimiter else find_delimiter(text, options)
    if delimiter == " " and '"' not in text:  # which needs no list for each line
        lines = single_spaced(text).split("\n")
        sizes = np.array([line.count(" ") + bool(line) for line in lines])
        cells = " ".join(filter(None, lines)).split(" ") if sizes.any() else []
        return sizes.nonzero()[0] + 1, sizes[sizes > 0], Column.of(cells)
    rows = {line: list(filter(None, cells)) for line, cells in split_records(text, delimiter)}
    sizes = np.fromiter(map(len, rows.values()), int)
    return np.fromiter(rows, int), sizes, Column.of(list(chain.from_iterable(rows.values())))


def _rows(sizes: np.ndarray, cells: Column) -> Rows:
    """Link the first node of each line to the others."""
    labels, (codes,) = cells.coded()
    starts = offsets(sizes)[:-1]
    return Rows(labels, codes[starts].repeat(sizes - 1), np.delete(codes, starts))


def read_networkx_list(text: str, options: ReadOptions) -> Rows:
    """NetworkX ends each line with the edge's attributes as a dictionary."""
    found = re.search(NETWORKX, text[:65536], re.MULTILINE)
    lines = pl.Series([text]).str.split("\n").explode().str.strip_chars()
    numbers = (filled := lines != "").arg_true().to_numpy() + 1
    cells = lines.filter(filled).str.splitn(found[1] if found else " ", 3)
    source, target, rest = cells.struct.unnest().get_columns()
    for row in (~rest.str.starts_with("{").fill_null(False)).arg_true()[:1]:
        raise InputError(
            f"line {numbers[row]} is not two nodes and their attributes. If labels hold spaces, "
            "write the file with another delimiter, or as GraphML."
        )
    rows = Rows.from_names(source, target)
    rows.where = lambda row: f"line {numbers[row]}"
    shapes = rest.str.replace_all(r"[-+.\d]+[,}]", "").unique().str.join().item()
    keys = dict.fromkeys(re.findall(r"[{ ]'([^']+)': ", shapes))
    value = r"': (?:np\.\w+\()?'?([^,')}]+)"
    attributes = {key: rest.str.extract(f"'{pl.escape_regex(key)}{value}") for key in keys}
    add_weights(rows, attributes, options)
    return rows
