"""A table for people to read: rounded cells, as Markdown or LaTeX. Users' text stays text."""

import re
import textwrap
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from egozones.study.tables.kinds import ROBUST

LATEX = {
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
}
LATEX_PAGE = r"""% Compile this file, or \input it into a document.
\ifdefined\section\def\egozonesend{}\else
\documentclass{article}\usepackage[T1]{fontenc}\usepackage[a4paper,landscape,margin=15mm]{geometry}
\pagestyle{empty}\begin{document}\def\egozonesend{\end{document}}\fi
"""


@dataclass
class Typeset:
    title: str
    caption: str
    headings: list[str]
    rows: list[list[str]]
    best: list[tuple[int, int]] = field(default_factory=list)  # each bold cell's row and column

    def _cells(self, escape: Callable[[str], str], bold: str) -> list[list[str]]:
        cells = [list(map(escape, row)) for row in self.rows]
        for row, column in self.best:
            cells[row][column] = bold % cells[row][column]
        return cells

    def markdown(self) -> str:
        rule = ["---", *["---:"] * (len(self.headings) - 1)]
        lines = [list(map(_markdown, self.headings)), rule]
        lines += self._cells(_markdown, "**%s**")
        table = "".join(f"| {' | '.join(line)} |\n" for line in lines)
        return f"**{self.title}.** {_markdown(self.caption)}\n\n{table}"

    def latex(self) -> str:
        stacks = (textwrap.wrap(text, 9, break_long_words=False) for text in self.headings)
        headings = [r"\shortstack[r]{" + r"\\".join(map(_latex, stack)) + "}" for stack in stacks]
        rows = [" & ".join(row) + r" \\" for row in self._cells(_latex, r"\textbf{%s}")]
        pages = [
            "\n".join(
                [
                    r"\begin{table}[htbp]\centering\footnotesize\setlength{\tabcolsep}{4pt}",
                    rf"\caption{{{_latex(self.caption)}}}\medskip",
                    rf"\begin{{tabular}}{{l{'r' * (len(headings) - 1)}}}\hline",
                    " & ".join(headings) + r" \\ \hline",
                    *rows[start : start + 40],
                    r"\hline\end{tabular}\end{table}",
                ]
            )
            for start in range(0, max(len(rows), 1), 40)
        ]
        return LATEX_PAGE + "\n\\clearpage\n".join(pages) + "\n\\egozonesend\n"


def cell(key: str, value: Any) -> str:
    """Round a value for reading."""
    if value is None:
        return "–"
    if isinstance(value, bool):
        return "yes" if value else ""
    if isinstance(value, float):
        return f"{value:,.1f}" if key.endswith("percent") or abs(value) >= 100 else f"{value:.3f}"
    return f"{value:,}" if isinstance(value, int) else ROBUST.get(value, str(value))


def _markdown(text: str) -> str:
    text = re.sub(r"[\\`*_\[\]|$~#]", r"\\\g<0>", " ".join(text.split()))
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")


def _latex(text: str) -> str:
    return "".join(LATEX.get(letter) or _letter(letter) for letter in " ".join(text.split()))


def _letter(letter: str) -> str:
    """pdfLaTeX stops at most letters beyond Latin-1, so it gets their code points."""
    if letter.isprintable() and ord(letter) < 256:
        return letter
    shown = letter if letter.isprintable() else ""
    return rf"\ifdefined\Umathchar {shown}\else{{[U+{ord(letter):04X}]}}\fi{{}}"
