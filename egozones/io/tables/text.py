"""From delimited text to a table of all its lines, before any is taken for a header."""

import csv
import io
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import chain, islice

import numpy as np

from egozones.advice import option
from egozones.core.deferred import pl
from egozones.errors import InputError
from egozones.io.options import ReadOptions
from egozones.io.tables.column import PolarsText, worth_polars
from egozones.io.tables.numbers import is_number
from egozones.io.tables.table import Table

SAMPLE_CHARACTERS, PIECE_CHARACTERS = 1 << 18, 1 << 24
LARGE_CHARACTERS = 1 << 15  # from which Polars is faster
DELIMITER_NAMES = {"tab": "\t", "\\t": "\t", "space": " ", "comma": ",", "semicolon": ";"}
QUOTED = re.compile(r'"[^"\n]*"|"(?<![^,;\n]")[^"]*"')
csv.field_size_limit(2**31 - 1)  # a large collaboration's authors fill more than the default


def split_text(text: str, options: ReadOptions) -> Table:
    """Split text into cells, without its comments and its empty lines."""
    text, comments = without_comments(text, options)
    delimiter = find_delimiter(text, options)
    table = None
    if worth_polars(len(text) / LARGE_CHARACTERS):
        with suppress(pl.exceptions.PolarsError):
            table = _split_by_polars(text, delimiter)
    table = table or Table.of_records(split_records(text, delimiter))
    table.delimiter, table.comments, table.has_hashes = delimiter, comments, "#" in text
    return table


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
        return re.sub(rf"(?m)\n[ \t]*(?:{starts}).*", "\n", "\n" + text)[1:], comments
    return "\n" * text.count("\n", 0, end) + text[end:] if comments else text, comments


def find_delimiter(text: str, options: ReadOptions) -> str:
    """Return the separator of most lines. A space stands for any run of spaces and tabs."""
    if options.delimiter is not None:
        chosen = DELIMITER_NAMES.get(options.delimiter, options.delimiter)
        if len(chosen.encode()) != 1 or chosen in '"\n\r':
            raise InputError(f"{option('delimiter', chosen)}: give one character, tab or space.")
        return chosen
    if declared := re.match(r'\s*"?sep=([\t,;|])"?\n', text):
        return declared[1]
    lines = _sample(text)
    tabs = {line.count("\t") for line in lines}
    if len(tabs) == 1 and min(tabs) > 2 * (" " in "".join(lines)):
        return "\t"
    for mark in "\t;,|":
        above = _titles(lines, mark)
        if 2 * sum(mark in line for line in lines) > len(lines) - above:
            # The first row may be a header, which only the test of semicolons has a use for.
            rows = lines[_titles(lines, ",") :] if mark == ";" else lines[above + 1 :] or lines
            if not INCIDENTAL[mark](rows):
                return mark
    return " "


def _sample(text: str) -> list[str]:
    """Return the first records, with a letter in place of each quoted cell."""
    lines = text[:SAMPLE_CHARACTERS].lstrip("\n").split("\n", 400)
    if len(lines) > 400 or (len(text) > SAMPLE_CHARACTERS and len(lines) > 1):
        lines.pop()
    return list(islice(filter(str.strip, QUOTED.sub("q", "\n".join(lines)).split("\n")), 200))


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


def split_records(text: str, delimiter: str) -> Iterator[tuple[int, tuple[str, ...]]]:
    """Yield the first line and the stripped cells of each record that holds anything."""
    tidy = single_spaced if delimiter == " " else str
    lines = chain.from_iterable(io.StringIO(tidy(piece)) for piece in _pieces(text))
    reader = csv.reader(
        chain(lines, ["\n", "\0"]),
        delimiter=delimiter,
        skipinitialspace=True,
        quoting=csv.QUOTE_MINIMAL if _is_quoted(text, delimiter) else csv.QUOTE_NONE,
    )
    line = 1
    for record in reader:
        if record and record[-1].endswith("\0"):  # which marks the end
            if record != ["\0"]:
                raise InputError(f"line {line}: a quote is left open. Close or delete it.")
        elif any(cells := tuple(map(str.strip, record))):  # lists would busy the garbage collector
            yield line, cells
        line = reader.line_num + 1


def _is_quoted(text: str, delimiter: str) -> bool:
    """Whether quotes enclose cells. Those of Web of Science, BioGRID and MITAB are text."""
    if '"' not in text or text.startswith(("PT\t", "#BioGRID", "#ID(s)", "#uidA")):
        return False
    return text.startswith('"') or any(f'{mark}"' in text for mark in {delimiter, *"\n\t "})


def _pieces(text: str) -> Iterator[str]:
    """Yield the text in runs of whole lines, so that no step needs a second copy of it all."""
    start = 0
    while start < len(text):
        stop = text.find("\n", start + PIECE_CHARACTERS) + 1 or len(text)
        yield text[start:stop]
        start = stop


def _split_by_polars(text: str, delimiter: str) -> Table | None:
    """Split a regular text: a record a line, and none wider than the first ones."""
    quoted, tidy = _is_quoted(text, delimiter), single_spaced if delimiter == " " else str
    if quoted and delimiter != " " and f'{delimiter} "' in text:
        return None
    top = tidy("\n".join(_sample(text)))
    width = 1 + max(line.count(delimiter) for line in top.split("\n"))
    schema, frames = {str(at): pl.String for at in range(width)}, []
    for piece in map(tidy, _pieces(text)):
        frame = pl.read_csv(
            (delimiter * (width - 1) + "\n" + piece).encode(),  # Polars skips empty first lines
            has_header=False,
            separator=delimiter,
            quote_char='"' if quoted else None,
            schema=schema,
            missing_columns="insert",
        )[1:]
        if (quoted or width < 2) and len(frame) != piece.count("\n") + (piece[-1:] != "\n"):
            return None
        frames.append(frame)
    blanks = " \t".replace(delimiter, "") if delimiter != " " else ""
    padded = quoted or not text.isascii() or any(blank in text for blank in blanks)
    return lines_of(pl.concat(frames, rechunk=False), padded)


def lines_of(cells: "pl.DataFrame", padded: bool = True) -> Table:
    """Return the table of a frame that has a row of text for each line, without the empty ones."""
    if padded:
        cells = cells.select(pl.all().str.strip_chars().replace("", None))
    table = Table([PolarsText(c) for c in cells], np.arange(1, len(cells) + 1, dtype=np.uint32))
    filled = cells.select(pl.any_horizontal(pl.all().is_not_null())).to_series().to_numpy()
    start = int(filled.argmax())  # a slice copies nothing
    return table[start:][filled[start:]]


def single_spaced(text: str) -> str:
    """Leave one space between cells, and drop comments that follow the cells."""
    if "#" in text:
        text = re.sub(r'("[^"\n]*")|[ \t]#[ \t].*', r"\1", text)
    if '"' not in text:
        text = text.replace("\t", " ")
        while "  " in text:
            text = text.replace("  ", " ")
    elif "\t" in text or "  " in text:
        text = re.sub(r'("[^"\n]*"|[^ \t\n]+|^)[ \t]+', r"\1 ", text, flags=re.MULTILINE)
    return text.replace("\n ", "\n").replace(" \n", "\n").strip(" ")
