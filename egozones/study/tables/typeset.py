"""A table for people to read: rounded cells, as Markdown or LaTeX. Users' text stays text."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

from egozones.io.writing import write_text
from egozones.study.records import OK, Record
from egozones.study.tables import latex
from egozones.study.tables.kinds import ROBUST


@dataclass
class Typeset:
    title: str
    caption: str
    headings: list[str]
    rows: list[list[str]]
    best: list[tuple[int, int]] = field(default_factory=list)  # each bold cell's row and column
    subject: str = ""  # a few words, where the title is only a number
    naming: int = 1  # how many of the first columns name the rows

    def cells(self, escape: Callable[[str], str], bold: str) -> list[list[str]]:
        cells = [list(map(escape, row)) for row in self.rows]
        for row, column in self.best:
            cells[row][column] = bold % cells[row][column]
        return cells

    def parts(self, widths: Sequence[float], room: float) -> list[list[int]]:
        """Share out the columns among parts that fit. Each starts with the naming columns."""
        names, values = list(range(self.naming)), range(self.naming, len(widths))
        room -= sum(widths[: self.naming])

        def filled(limit: float) -> list[list[int]]:
            parts: list[list[int]] = [[]]
            for column in values:
                if parts[-1] and sum(widths[each] for each in (*parts[-1], column)) > limit:
                    parts.append([])
                parts[-1].append(column)
            return parts

        # Of the ways with the fewest parts, the tightest is the most even.
        ways = (filled(room * share / 10) for share in range(5, 11))
        return [names + part for part in min(ways, key=len)]

    def markdown(self) -> str:
        rule = ["---" if at < self.naming else "---:" for at in range(len(self.headings))]
        lines = [list(map(_markdown, self.headings)), rule, *self.cells(_markdown, "**%s**")]
        table = "".join(f"| {' | '.join(line)} |\n" for line in lines)
        title = ". ".join(filter(None, (self.title, self.subject)))
        return f"**{_markdown(title)}.** {_markdown(self.caption)}\n\n{table}"

    def latex(self) -> str:
        return latex.document(self)

    def write(self, md: str, tex: str) -> None:
        write_text(self.markdown(), md)
        write_text(self.latex(), tex)


def row_name(row: Record) -> str:
    """Name a row by its first value, and say so if its results are lacking."""
    return str(next(iter(row.values()))) + ("" if row["status"] == OK else f" ({row['status']})")


def cell(key: str, value: Any) -> str:
    """Round a value for reading."""
    if value is None:
        return "–"
    if isinstance(value, bool):
        return "yes" if value else ""
    if isinstance(value, float):
        if key == "min_weight":  # a setting, which may be tiny
            return f"{value:g}"
        return f"{value:,.1f}" if key.endswith("percent") or abs(value) >= 100 else f"{value:.3f}"
    return f"{value:,}" if isinstance(value, int) else ROBUST.get(value, str(value))


def _markdown(text: str) -> str:
    text = re.sub(r"[\\`*_\[\]|$~#]", r"\\\g<0>", " ".join(text.split()))
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
