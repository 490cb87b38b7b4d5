"""Bibliographies that are not delimited text, as tables with a row for each paper."""

import json
import re
from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from typing import Any

from egozones.core.deferred import Deferred
from egozones.errors import DamagedError
from egozones.io.tables.column import Column
from egozones.io.tables.frames import frame_table
from egozones.io.tables.table import Table

bibtexparser, rispy = Deferred("bibtexparser"), Deferred("rispy")
latex = Deferred("pylatexenc.latex2text")


def read_bibtex(text: str) -> Table:
    library = bibtexparser.parse_string(text)
    entries = list(library.entries)
    for block in library.failed_blocks:  # exports often give two papers one key
        if not isinstance(block.ignore_error_block, bibtexparser.model.Entry):
            raise DamagedError(f"line {block.start_line + 1}: this BibTeX entry cannot be read.")
        unwrap = bibtexparser.middlewares.RemoveEnclosingMiddleware()
        entries.append(unwrap.transform_entry(block.ignore_error_block, library))
    names, decoder = bibtexparser.middlewares.names, latex.LatexNodes2Text()

    @cache
    def spelt(name: str) -> str:
        name = names.parse_single_name_into_parts(name, strict=False).merge_last_name_first
        return decoder.latex_to_text(name) if re.search(r"[\\{~]", name) else name

    papers = []
    for entry in entries:
        paper = {field.key.lower(): field.value for field in entry.fields}
        authors = names.split_multiple_persons_names(paper.get("author", ""))
        paper |= {"author": tuple(map(spelt, authors)), "year": _year(paper, "year", "date")}
        papers.append({"bibtex key": entry.key, "entry type": entry.entry_type, **paper})
    return _table(papers)


def read_tagged(text: str) -> Table:
    """Read RIS, or Web of Science's plain text. The columns are named by their tags."""
    parser = rispy.RisParser if re.search(r"(?m)^TY  -", text) else rispy.WokParser
    tags = {tag: tag for tag in parser.DEFAULT_MAPPING}
    try:
        reader = parser(mapping=tags, list_tags=["AU", "A1", "AF"], skip_unknown_tags=True)
        records = reader.parse(text)
    except KeyError:
        raise DamagedError("a record starts with a line that has no tag.") from None
    if len(records) < len(re.findall(rf"(?m)^{parser.START_TAG} ", text)):
        raise DamagedError("a record does not end with ER. Is the file cut off?")
    for paper in records:
        paper |= {
            "AU": paper.get("AU") or paper.get("A1"),
            "PY": _year(paper, "PY", "Y1", "DA", "EA"),
        }
    return _table(records)


def read_openalex(text: str) -> Table:
    """Read a page of works as OpenAlex serves it, a list of works, or a work on each line."""
    try:
        lines = re.match(r"\s*\{.*\}\s*\n\{", text)
        found = (
            [json.loads(line) for line in text.split("\n") if line] if lines else json.loads(text)
        )
        pages = found if isinstance(found, list) else [found]
        return _table([work for page in pages for work in page.get("results", [page])])
    except (json.JSONDecodeError, AttributeError, TypeError) as error:
        raise DamagedError(f"this is not OpenAlex's JSON, or it is cut off ({error}).") from None


def with_authorships(table: Table) -> Table:
    """Give OpenAlex's works the two columns of authors that its CSV has."""
    if table.unit == "line" or "authorships" not in (names := table.names or []):
        return table
    works = [work or () for work in table.columns[names.index("authorships")].values()]

    def field(key: str, instead: str = "") -> Column:
        cells = ([(a.get("author") or {}).get(key) or a.get(instead) for a in w] for w in works)
        return Column.of(list(map(tuple, cells)))

    try:
        fields = {
            "authorships.author.display_name": field("display_name", "raw_author_name"),
            "authorships.author.id": field("id"),
        }
    except (AttributeError, TypeError):
        raise DamagedError("these authorships are not OpenAlex's. Give its JSON or CSV.") from None
    return replace(table, columns=[*table.columns, *fields.values()], names=[*names, *fields])


def _year(paper: Mapping[str, Any], *fields: str) -> str | None:
    found = re.search(r"\d{4}", " ".join(str(paper.get(name, "")) for name in fields))
    return found[0] if found else None


def _table(papers: list[Any]) -> Table:
    if not papers:
        raise DamagedError("the bibliography holds no paper.")
    return replace(frame_table(papers), unit="record")
