"""Set a table in LaTeX, without packages, so that any document can take it in."""

from __future__ import annotations

import re
import textwrap
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from egozones.study.tables.typeset import Typeset

# Points, in type of 8. The page is the standard article's, which is narrower than most.
PAGE_WIDTH, LONGEST_CELL, PADDING, LINES = 344, 110, 5, 44
WIDTHS = {
    ".,:;ijlf": 2.7,
    " -()rstI": 3.4,
    "0123456789aceozg–*": 4.3,
    "bdhknpquvxyS": 4.8,
    "BEFLPZ": 6,
    "MW@": 8.8,
}
BOLD = 1.17
HYPHENATED = "Embed- dedness", "Commu- nities", "commu- nities", "Member- ship", "iaison- ship"
ESCAPES = {
    **{character: "\\" + character for character in "&%$#_{}"},
    **{character: f"{{{character}}}" for character in "[]*`'!?"},
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    '"': r"\texttt{\char34}",
    "-": "-{}",
    "–": "--",
    "±": r"$\pm$",
}
PAGE = r"""% Compile this file, or \input it into a document.
\ifdefined\section\def\egozonesend{}\else
\documentclass{article}\usepackage[T1]{fontenc}
\pagestyle{empty}\begin{document}\def\egozonesend{\end{document}}\fi
"""


def document(table: Typeset) -> str:
    """A table that is too wide or too long for a page goes on in further floats."""
    widths = [
        max(map(_width, (*_stacked(heading), *(row[column] for row in table.rows))))
        for column, heading in enumerate(table.headings)
    ]
    for row, column in table.best:
        widths[column] = max(widths[column], BOLD * _width(table.rows[row][column]))
    parts = table.parts([min(width, LONGEST_CELL) + PADDING for width in widths], PAGE_WIDTH)
    cells = table.cells(_breakable, r"\textbf{%s}")
    floats: list[str] = []
    for rows in _pages(table):
        for columns in parts:
            caption = f"{table.subject or table.title}" + (", continued." if floats else ".")
            caption += "" if floats else f" {table.caption}"
            lines = [
                r"\begin{table*}[htbp]\centering" + r"\addtocounter{table}{-1}" * bool(floats),
                rf"\caption{{{_escaped(caption)}}}\medskip",
                r"\fontsize{8}{9.5}\selectfont\setlength{\tabcolsep}{2.5pt}",
                rf"\begin{{tabular}}{{{''.join(_column(table, c, widths[c]) for c in columns)}}}",
                r"\hline " + " & ".join(_heading(table, c) for c in columns) + r" \\ \hline",
                *(" & ".join(cells[row][c] for c in columns) + r" \\" for row in rows),
                r"\hline\end{tabular}\end{table*}",
            ]
            crowded = len(floats) % 12 == 11  # LaTeX holds back only so many floats
            floats.append("\n".join(lines + [r"\clearpage"] * crowded))
    return PAGE + "\n".join(floats) + "\n\\egozonesend\n"


def _pages(table: Typeset) -> list[list[int]]:
    """Share out the rows by their lines. The first page also holds the caption."""
    pages: list[list[int]] = [[]]
    lines = len(table.caption) / 55
    for index, row in enumerate(table.rows):
        tall = 1 + int(max(map(_width, row)) / LONGEST_CELL)
        if pages[-1] and lines + tall > LINES:
            pages.append([])
            lines = 0
        pages[-1].append(index)
        lines += tall
    return pages


def _column(table: Typeset, column: int, width: float) -> str:
    return f"p{{{LONGEST_CELL}pt}}" if width > LONGEST_CELL else "rl"[column < table.naming]


def _stacked(heading: str) -> list[str]:
    for broken in HYPHENATED:
        heading = heading.replace(broken.replace("- ", ""), broken)
    words = textwrap.wrap(heading, 7, break_long_words=False)
    return [piece for line in words for piece in textwrap.wrap(line, 14)] or [""]


def _heading(table: Typeset, column: int) -> str:
    lines = r"\\".join(map(_escaped, _stacked(table.headings[column])))
    return rf"\shortstack[{'rl'[column < table.naming]}]{{\strut {lines}}}"


def _width(text: str) -> float:
    """Estimate a text's width in Computer Modern, from above."""
    return sum(map(_letter_width, text))


def _letter_width(letter: str) -> float:
    if ord(letter) > 255 and letter not in ESCAPES:
        return 42  # it may be set as its code point
    return next((width for letters, width in WIDTHS.items() if letter in letters), 7.1)


def _breakable(text: str) -> str:
    """Let a long name break anywhere, as it may have no space."""
    if _width(text) <= LONGEST_CELL:
        return _escaped(text)
    letters = (" " if letter.isspace() else _escaped(letter) for letter in text)
    return r"\hskip0pt plus.5pt{}".join(letters)


def _escaped(text: str) -> str:
    return "".join(ESCAPES.get(letter) or _letter(letter) for letter in re.sub(r"\s+", " ", text))


def _letter(letter: str) -> str:
    """pdfLaTeX stops at most letters beyond Latin-1, so it gets their code points."""
    if letter.isprintable() and ord(letter) < 256:
        return letter
    shown = letter if letter.isprintable() else ""
    return rf"\ifdefined\Umathchar {shown}\else{{[U+{ord(letter):04X}]}}\fi{{}}"
