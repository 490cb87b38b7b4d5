"""Edge lists: a row for each edge."""

from dataclasses import replace
from statistics import median

import numpy as np
import polars as pl

from egozones.core.wording import counted
from egozones.errors import InputError
from egozones.io.columns import Columns, choose_columns, named_ends, plain
from egozones.io.grid import LINE, Grid
from egozones.io.numbers import is_number, parse_weights
from egozones.io.options import AUTO, ReadOptions
from egozones.io.rows import Rows, first
from egozones.io.table import Table, find_table

NO_AUTHOR = r"(?i)^\[(no author.*|anonymous)\]$"
UNIX_SECONDS = (3e8, 4.2e9)  # 1979 to 2103


def edge_rows(grid: Grid, options: ReadOptions) -> Rows:
    """Read a grid of text or of spreadsheet cells as an edge list."""
    table = find_table(grid, options)
    _refuse_matrix(table, options)
    if table.names is None:
        options = _vet_unnamed(table, grid.delimiter, options)
    chosen = choose_columns(table.names, table.width, options)
    if options.two_mode:
        table = _an_author_a_row(table, chosen)
    table, lone = _split_off_lone_nodes(table, chosen)
    rows = Rows.from_names(table.column(chosen.source), table.column(chosen.target), lone)
    _refuse_line_breaks(rows, table, chosen)
    _refuse_decimal_ids(table, chosen)
    lines = Table(table.frame.select(LINE))
    rows.where, rows.notes = lines.where, [*chosen.notes, *table.notes]
    rows.directed = _declared_direction(table)
    if chosen.weight is not None:
        rows.weights = parse_weights(table.column(chosen.weight), rows.where, options.decimal)
        if table.names is None and options.weight == AUTO:
            _refuse_times(rows.weights, rows.where(0))
    return rows


def _vet_unnamed(table: Table, delimiter: str | None, options: ReadOptions) -> ReadOptions:
    """Without a header, only numbers or dates are safe to find after the two nodes."""
    if options.source is not None or options.target is not None:
        return options
    for at in range(2, table.width):
        cells = table.column(at).drop_nulls()
        if 2 * len(cells) < len(table.frame) and (at > 2 or options.weight == AUTO):
            raise InputError(
                f"{table.where(first(table.column(at).is_not_null()))} has more cells than most "
                "lines. Quote labels that hold the separator, or pass --source 1 --target 2, or "
                "--format adjlist if each line is a node and its neighbours."
            )
    if table.width < 3 or options.weight not in (AUTO, None):
        return options
    sample = table.column(2).drop_nulls().head(100)
    if 2 * sum(map(is_number, sample)) >= len(sample):
        return options
    if sample.str.contains(r"^\d{1,4}[-/.]\d\d?[-/.]\d{1,4}").all():
        return replace(options, weight=None)
    raise InputError(
        f"{table.where(0)}: column 3 has no name and holds text ({sample[0]!r}), so it is unclear "
        "which columns are the nodes. Name them, as in --source 1 --target 2 --unweighted; "
        "or pass --format sif"
        + (
            ", or quote the labels that hold spaces."
            if delimiter == " "
            else ", or name another --delimiter."
        )
    )


def _refuse_matrix(table: Table, options: ReadOptions) -> None:
    """Many columns of numbers, none named as a node's, are a matrix that is not square."""
    if table.width < 5 or options.source or options.target or named_ends(table.names or ()):
        return
    last = table.frame.tail(20).drop(LINE).rows()
    words = median(sum(not is_number(cell or "0") for cell in row) for row in last)
    if words <= (2 if len(table.frame) <= table.width + 2 else 1):
        raise InputError(
            f"{table.where(0)}: this looks like a matrix, but its {len(table.frame):,} rows do not "
            "match its columns. If it is an edge list, pass --source 1 --target 2."
        )


def _an_author_a_row(table: Table, chosen: Columns) -> Table:
    """Databases list a paper's authors in one cell, with semicolons between them."""
    paper, authors = (pl.col(table.column(at).name) for at in (chosen.source, chosen.target))
    frame = table.frame.with_columns(authors.str.split(";")).explode(
        table.column(chosen.target).name
    )
    frame = frame.with_columns(authors.str.strip_chars())
    frame = frame.filter((authors != "") & ~authors.str.contains(NO_AUTHOR))
    table = Table(frame, table.names, table.notes)
    if (unnamed := frame.select(paper.is_null()).to_series()).any():
        raise InputError(
            f"{table.where(first(unnamed))} names no paper. Choose a column with --source."
        )
    return table


def _split_off_lone_nodes(table: Table, chosen: Columns) -> tuple[Table, pl.Series]:
    """A row with one node and no weight declares that node. Other gaps are errors."""
    source, target = table.column(chosen.source), table.column(chosen.target)
    if not (source.has_nulls() or target.has_nulls()):
        return table, source.clear()
    short = source.is_null() | target.is_null()
    faulty = source.is_null() & target.is_null()
    if chosen.weight is not None:
        faulty |= short & table.column(chosen.weight).is_not_null()
    if not any(" " in label for label in source.filter(~short).head(200)):
        faulty |= short & source.fill_null(target).str.contains(r"[\s,;]").fill_null(True)
    if faulty.any() or short.all():
        row = first(faulty) if faulty.any() else 0
        raise InputError(f"{table.where(row)} does not name two nodes. Correct or delete it.")
    table.notes.append(
        f"took {counted(int(short.sum()), 'row')} with one node, from "
        f"{table.where(first(short))}, for nodes without edges"
    )
    return table.keep(~short), source.fill_null(target).filter(short)


def _refuse_line_breaks(rows: Rows, table: Table, chosen: Columns) -> None:
    """A label that spans lines is nearly always the work of a stray quote."""
    if pl.Series(rows.labels).cast(pl.String).str.contains("\n", literal=True).any():
        ends = table.column(chosen.source) + table.column(chosen.target)
        broken = ends.str.contains("\n", literal=True)
        place = table.where(first(broken)) if broken.any() else "a line"
        raise InputError(f"{place}: a label runs over several lines. Is a quote left open?")


def _refuse_decimal_ids(table: Table, chosen: Columns) -> None:
    """pandas and R turn one column of whole numbers into 4.0 or 4e+05, which splits the nodes."""
    ends = [table.column(at).head(200) for at in (chosen.source, chosen.target)]
    for one, other in (ends, ends[::-1]) if len(table.frame) else ():
        if (
            one.str.contains(r"^\d+$").all()
            and other.str.contains(r"^\d(\d*\.0+|[.\d]*[eE]\+\d+)$").all()
        ):
            raise InputError(
                f"{table.where(0)}: one column writes nodes as {one[0]} and the other as "
                f"{other[0]}, and labels are compared as text. Save both as whole numbers."
            )


def _declared_direction(table: Table) -> bool | None:
    """Gephi's tables say in a Type column whether their rows are arcs."""
    names = [plain(name) for name in table.names or ()]
    if "type" not in names:
        return None
    return (
        True if (table.column(names.index("type")).str.to_lowercase() == "directed").any() else None
    )


def _refuse_times(values: np.ndarray, place: str) -> None:
    for unit in (1, 1e3, 1e6, 1e9):
        low, high = (unit * bound for bound in UNIX_SECONDS)
        if len(values) and low <= values.min() and values.max() <= high:
            raise InputError(
                f"{place}: column 3 has no name, and its values look like Unix times. "
                "Pass --unweighted to ignore it, or --weight 3 if it does hold weights."
            )
