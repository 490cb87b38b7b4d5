"""Tables, figures and files in the form in which the page holds them."""

from base64 import b64encode
from collections import defaultdict
from dataclasses import fields
from pathlib import Path
from typing import Any

from egozones.study.figures.plans import FigurePlan
from egozones.study.tables.typeset import Typeset

Shown = dict[str, Any]
FORMATS = {"tsv": "TSV", "md": "Markdown", "tex": "LaTeX"}
# Bytes. Past these a file stays in the folder, so that the report can still go by mail.
LARGEST_ATTACHMENT, ALL_ATTACHMENTS, ALL_PICTURES = 1_000_000, 2_000_000, 5_000_000
PRINTED_EMS, LONGEST_CELL, PADDING = 72, 16, 0.7  # the width of A4 or Letter, in type of 7 points


class Exhibits:
    """What is asked for first gets the room."""

    def __init__(self, results: Path, pictures: list[Path]) -> None:
        self._results, self._drawn = results, {path.stem for path in pictures}
        self._room = {"files": ALL_ATTACHMENTS, "pictures": ALL_PICTURES}

    def attachment(self, file: str, text: str) -> Shown:
        """Return a link to a file of the results. `data` is None if it is too large to hold."""
        path = self._results / file
        data = self._held(path, "files") if path.stat().st_size <= LARGEST_ATTACHMENT else None
        return {"text": text, "file": file, "name": path.name, "data": data}

    def table(self, stem: str, table: Typeset, file: str | None = None) -> Shown:
        """One that is too wide to print comes in several parts."""
        base = (file or f"tables/{stem}.tsv").removesuffix(".tsv")
        files = {f"{base}.{end}": text for end, text in FORMATS.items()}
        widths = [
            min(max(map(_ems, (*heading.split(), "", *column))), LONGEST_CELL) + PADDING
            for heading, *column in zip(table.headings, *table.rows, strict=True)
        ]
        return {
            **vars(table),
            "id": f"table-{stem}",
            "best": {tuple(place) for place in table.best},
            "parts": table.parts(widths, PRINTED_EMS),
            "files": [
                self.attachment(path, text)
                for path, text in files.items()
                if (self._results / path).exists()
            ],
        }

    def figure(self, figure: Shown, lacking: bool = False) -> Shown:
        """One that has no data is not shown, and neither is one for which there is no room."""
        drawn = not lacking and figure["stem"] in self._drawn
        return self._picture(figure, f"figures/{figure['stem']}", drawn)

    def map(self, folder: str, title: str) -> Shown:
        figure = {"stem": f"{folder.replace('/', '_')}_map", "title": title, "caption": ""}
        return self._picture(figure, f"networks/{folder}/map", drawn=True)

    def _picture(self, figure: Shown, file: str, drawn: bool) -> Shown:
        data = self._held(self._results / f"{file}.png", "pictures") if drawn else None
        own = {"id": f"figure-{figure['stem']}", "file": file, "drawn": drawn, "data": data}
        return {"subject": "", **figure, **own}

    def _held(self, path: Path, kind: str) -> str | None:
        if (size := path.stat().st_size) > self._room[kind]:
            return None
        self._room[kind] -= size
        return b64encode(path.read_bytes()).decode()

    def by_network(self, plans: list[FigurePlan]) -> dict[str, list[Shown]]:
        """Sort out the networks' own figures. One without results has none."""
        shown = defaultdict(list)
        for plan in plans:
            if plan.stem in self._drawn:
                shown[plan.networks[0]].append(self.figure(vars(plan)))
        return dict(shown)

    def section(self, section: Shown) -> Shown:
        keys = {field.name for field in fields(Typeset)}
        return section | {
            "tables": [
                self.table(
                    each["stem"],
                    Typeset(**{key: each[key] for key in keys & {*each}}),
                    each["file"],
                )
                for each in section["tables"]
            ],
            "figures": [self.figure(each) for each in section["figures"]],
            "links": [self.attachment(link["file"], link["text"]) for link in section["links"]],
        }


def _ems(text: str) -> float:
    """Estimate a text's width in a wide typeface. CJK letters take three bytes, and more room."""
    return 0.4 * len(text) + 0.2 * len(text.encode())
