"""From delimited text to a grid of cells that remembers its line numbers."""

import csv
import io
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import chain, islice, zip_longest

import polars as pl

from egozones.errors import InputError
from egozones.io.numbers import is_number
from egozones.io.options import ReadOptions

Row = tuple[str | None, ...]
LINE = "line"
SAMPLE_CHARACTERS, PIECE_CHARACTERS = 1 << 18, 1 << 24
DELIMITER_NAMES = {"tab": "\t", "\\t": "\t", "space": " ", "comma": ",", "semicolon": ";"}
QUOTED = re.compile(r'"[^"\n]*"')


@dataclass
class Grid:
    """The lines that hold anything: `LINE`, then a text column per cell, null where empty."""

    frame: pl.DataFrame
    delimiter: str | None = None
    comments: list[str] = field(default_factory=list)  # those above the first row

    @classmethod
    def from_cells(cls, cells: pl.DataFrame, padded: bool = True) -> "Grid":
        text = pl.exclude(LINE)
        if padded:
            cells = cells.with_columns(text.str.strip_chars().replace("", None))
        if cells.width > 1 and cells[:, 1].has_nulls():
            cells = cells.filter(pl.any_horizontal(text.is_not_null()))
        return cls(cells)


def split_text(text: str, options: ReadOptions) -> Grid:
    """Split text into cells, without its comment lines."""
    text, comments = without_comments(text, options)
    delimiter = find_delimiter(text, options)
    grid = Grid.from_cells(_cells(text, delimiter), padded=_may_be_padded(text, delimiter))
    grid.delimiter, grid.comments = delimiter, comments
    return grid


def without_comments(text: str, options: ReadOptions) -> tuple[str, list[str]]:
    """Blank skipped lines and sure comments. Return the text and the comments at its top.

    A line such as `#ai #ml` may be an edge between hashtags, so it stays for the table to judge.
    """
    if options.skip:
        lines = text.split("\n", min(options.skip, len(text)))
        text = "\n" * (len(lines) - 1) + (lines[-1] if len(lines) > options.skip else "")
    if options.comments == "none":
        return text, []
    if options.comments:
        starts, marks = re.escape(options.comments), options.comments[0]
    else:
        starts, marks = r'"?#+(?:[ \t]|$)|##|#[-=*!]|```|//[ \t]', "#`/"
        if re.match(r"\s*%", text):
            starts, marks = starts + "|%", marks + "%"
    top = re.match(rf"(?m)(?:[ \t]*(?:(?:{starts}).*)?\n)*", text)
    end = top.end() if top else 0
    comments = [line.strip() for line in text[:end].split("\n") if line.strip()]
    if any(text.find(mark, end) >= 0 for mark in marks):
        return re.sub(rf"(?m)^[ \t]*(?:{starts}).*", "", text), comments
    return "\n" * text.count("\n", 0, end) + text[end:] if comments else text, comments


def find_delimiter(text: str, options: ReadOptions) -> str:
    """Return the separator of most lines. A space stands for any run of spaces and tabs."""
    if options.delimiter is not None:
        chosen = DELIMITER_NAMES.get(options.delimiter, options.delimiter)
        if len(chosen.encode()) != 1 or chosen in '"\n\r':
            raise InputError(f"--delimiter is one character, tab or space; not {chosen!r}.")
        return chosen
    if declared := re.match(r'\s*"?sep=([\t,;|])"?\n', text):
        return declared[1]
    lines = [QUOTED.sub("q", line) for line in _sample(text)]
    for mark in "\t;,|":
        above = _titles(lines, mark)
        if 2 * sum(mark in line for line in lines) > len(lines) - above:
            # The first row may be a header, which only the test of semicolons has a use for.
            rows = lines[_titles(lines, ",") :] if mark == ";" else lines[above + 1 :] or lines
            if not INCIDENTAL[mark](rows):
                return mark
    return " "


def _sample(text: str) -> list[str]:
    lines = text[:SAMPLE_CHARACTERS].lstrip("\n").split("\n", 400)
    if len(lines) > 400 or (len(text) > SAMPLE_CHARACTERS and len(lines) > 1):
        lines.pop()
    return list(islice(filter(str.strip, lines), 200))


def _titles(lines: list[str], mark: str) -> int:
    """Count the lines above the first that has the mark, if they are few enough for a title."""
    above = next((at for at, line in enumerate(lines) if mark in line), 0)
    return above if above <= 5 and len(lines) - above > 1 else 0


def _tabs_only_align(rows: list[str]) -> bool:
    """Whether tabs and spaces together separate the cells, rather than labels holding spaces."""
    words = [row.split() for row in rows]
    width, tabbed = len(words[0]), {row.strip().count("\t") + 1 for row in rows}
    if any(len(row) != width for row in words) or tabbed == {width}:
        return False
    numbers = all(is_number(word) for row in words for word in row)
    weighted = width == 3 and all(is_number(row[2]) for row in words) and "." in words[0][2]
    return numbers or weighted or 1 in tabbed or any(re.search(r"\S(  |\t\t)", row) for row in rows)


def _all_match(pattern: str) -> Callable[[list[str]], bool]:
    return lambda rows: all(re.fullmatch(pattern, row.strip()) for row in rows)


def _semicolons_list_items(rows: list[str]) -> bool:
    commas, semicolons = ({row.count(mark) for row in rows} for mark in ",;")
    return len(commas) == 1 and 0 not in commas and len(semicolons) > 1


# Whether a mark that most lines hold is nevertheless not what separates their cells.
INCIDENTAL = {
    "\t": _tabs_only_align,
    ";": _semicolons_list_items,
    ",": _all_match(  # a decimal comma, or names such as Lee,K before a weight
        r"([^\s,]+\s+[^\s,]+|\S+,\S+\s+\S+,\S+)(\s+[-+]?\d[\d.,]*)+"
    ),
    "|": _all_match(r"\S+\|\S+\s+\S+\|\S+(\s+[-+]?\d[\d.]*)?"),  # sp|P04637|P53 sp|Q00987|MDM2
}


def _may_be_padded(text: str, delimiter: str) -> bool:
    blanks = " \t".replace(delimiter, "") if delimiter != " " else ""
    return not text.isascii() or any(character in text for character in blanks + '"')


def _cells(text: str, delimiter: str) -> pl.DataFrame:
    """Polars splits plain lines. Quotes, and lines wider than the first, need the csv module."""
    tidy = single_spaced if delimiter == " " else str
    if '"' not in text:
        lines = tidy("\n".join(_sample(text))).split("\n")
        with suppress(pl.exceptions.ComputeError, pl.exceptions.SchemaError):
            return _bare_cells(
                map(tidy, _pieces(text)), delimiter, 1 + max(s.count(delimiter) for s in lines)
            )
    return _quoted_cells(tidy(text), delimiter)


def _pieces(text: str) -> Iterator[str]:
    """Yield the text in runs of whole lines, so that no step needs a second copy of it all."""
    start = 0
    while start < len(text):
        stop = text.find("\n", start + PIECE_CHARACTERS) + 1 or len(text)
        yield text[start:stop]
        start = stop


def _bare_cells(pieces: Iterator[str], delimiter: str, width: int) -> pl.DataFrame:
    schema = {str(at): pl.String for at in range(width)}
    frames, line = [pl.DataFrame(schema=schema).with_row_index(LINE)], 1
    for piece in pieces:
        body = piece.lstrip("\n")
        blank = len(piece) - len(body)
        cells = pl.read_csv(
            body.encode(),
            has_header=False,
            separator=delimiter,
            quote_char=None,
            schema=schema,
            missing_columns="insert",
            raise_if_empty=False,
        )
        frames.append(cells.rechunk().with_row_index(LINE, line + blank))  # aligned: no later copy
        line += blank + len(cells)
    return pl.concat(frames)


def _quoted_cells(text: str, delimiter: str) -> pl.DataFrame:
    records, batches = split_records(text, delimiter), []
    while batch := list(islice(records, 100_000)):
        lines, rows = zip(*batch, strict=True)
        widths = list(map(len, rows))
        if max(widths) > 10 * sorted(widths)[len(widths) // 2] + 100:
            line = lines[widths.index(max(widths))]
            raise InputError(f"line {line} has {max(widths):,} cells, far more than the others.")
        columns = {str(at): column for at, column in enumerate(zip_longest(*rows))}
        cells = pl.DataFrame(columns, schema=dict.fromkeys(columns, pl.String))
        cells = cells.with_columns(pl.all().replace("", None))
        batches.append(cells.insert_column(0, pl.Series(LINE, lines, pl.UInt32)))
    return pl.concat(batches, how="diagonal")


def split_records(text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    """Yield each record's first line and its cells, honouring quotes."""
    lines = chain.from_iterable(map(io.StringIO, _pieces(text)))
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            if cells:
                yield line, cells
            line = reader.line_num + 1
    except csv.Error:
        raise InputError(f"line {line}: a cell is too long; is a quote left open?") from None


def single_spaced(text: str) -> str:
    """Leave one space between cells, and drop comments that follow the cells."""
    if '"' not in text:
        text = text.replace("\t", " ")
    loose = pl.Series([text])
    padded = text.startswith(" ") or text.endswith(" ")
    if not (padded or loose.str.contains(r"  |\t|\n | \n| # ").item()):
        return text
    loose = loose.str.replace_all(r'("[^"\n]*")|[ \t]#[ \t].*', "${1}") if "#" in text else loose
    if '"' in text:
        loose = loose.str.replace_all(r'(?m)("[^"\n]*"|[^ \t\n]+)[ \t]+', "${1} ")
    else:
        loose = loose.str.replace_all(r"  +", " ")
    return str(loose.str.replace_all(r"(?m)^[ \t]+| $", "").item())
