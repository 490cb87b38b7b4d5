"""The edge list that NetworkX writes by default."""

import re

import polars as pl

from egozones.errors import InputError
from egozones.io.attributes import add_weights
from egozones.io.options import ReadOptions
from egozones.io.rows import Rows, first

SIGN = r"\A\s*\S.*?([ \t,;|])\{('.*)?\} ?$"


def read_networkx_list(text: str, options: ReadOptions) -> Rows:
    """NetworkX ends each line with the edge's attributes as a dictionary."""
    found = re.search(SIGN, text[:65536], re.MULTILINE)
    delimiter = found[1] if found else " "
    lines = pl.Series("line", [text]).str.split("\n").explode().str.strip_chars().to_frame()
    lines = lines.with_row_index("number", 1).filter(pl.col("line") != "")
    cells = lines["line"].str.splitn(delimiter, 3).struct.unnest()
    source, target, rest = cells.get_columns()
    if (odd := ~rest.str.starts_with("{").fill_null(False)).any():
        raise InputError(
            f"line {lines['number'][first(odd)]} is not two nodes and their attributes. If labels "
            "hold spaces, write the file with another delimiter, or as GraphML."
        )
    rows = Rows.from_names(source, target)
    rows.where = lambda row: f"line {lines['number'][int(row)]}"
    shapes = rest.str.replace_all(r"[-+.\d]+[,}]", "").unique().str.join().item()
    keys = dict.fromkeys(re.findall(r"[{ ]'([^']+)': ", shapes))
    value = r"': (?:np\.\w+\()?'?([^,')}]+)"
    add_weights(
        rows, {key: rest.str.extract(f"'{pl.escape_regex(key)}{value}") for key in keys}, options
    )
    return rows
