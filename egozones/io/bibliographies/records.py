"""Bibliographies that are not delimited text, as tables with a row for each paper."""

import json
import re
from dataclasses import replace
from functools import cache
from itertools import pairwise
from typing import Any

from egozones.core.deferred import Deferred
from egozones.errors import DamagedError
from egozones.io.readings.publishers import YEARS, recognise
from egozones.io.tables.column import Column
from egozones.io.tables.frames import frame_table
from egozones.io.tables.table import Table, plain

bibtexparser, latex = Deferred("bibtexparser"), Deferred("pylatexenc.latex2text")
# The tag that starts a record, and the form of any tag: in RIS, PubMed and Web of Science.
TAGGED = {
    "TY  -": r"([A-Z][A-Z\d])  ?[-–]",
    "PMID-": r"([A-Z]{2,4}) *- ",
    "PT ": r"([A-Z][A-Z\d])(?: |$)",
}
ITEM_A_LINE = {"AU", "AF", "CR", "C1", "KW"}
COMMENT = re.compile(r'(?m)(?:^[ \t]*%.*\n)+|(?<=[,}"])[ \t]*%.*')


def read_tagged(text: str) -> Table:
    """Read RIS, or the plain text of PubMed or Web of Science. The columns are named by tags."""
    first = next((tag for tag in TAGGED if re.search(f"(?m)^{tag}", text[:65536])), "PT ")
    starts = [0] * text.startswith(first) + [
        at.start() + 1 for at in re.finditer(f"\n{first}", text)
    ]
    tags, papers = re.compile(f"(?m)\n{TAGGED[first]}"), list[dict[str, str]]()
    for start, stop in pairwise([*starts, len(text)]):
        _, *parts = tags.split("\n" + text[start:stop])
        paper: dict[str, str] = {}
        for tag, value in zip(parts[::2], parts[1::2], strict=True):
            if "\n" in value:
                between = "; " if tag in ITEM_A_LINE and first != "PMID-" else " "
                value = between.join(filter(None, map(str.strip, value.split("\n"))))
            paper[tag] = f"{paper[tag]}; {value.strip()}" if tag in paper else value.strip()
        if paper.pop("ER", None) is None and first != "PMID-":
            raise DamagedError(
                f"record {len(papers) + 1} does not end with ER. Is the file cut off?"
            )
        if first == "TY  -" and "DA" in paper:  # in Web of Science, that is the day of the export
            paper.setdefault("Y1", paper["DA"])
        papers.append({"AU": ""} | paper | _noted(paper.get("N1", "")))
    return _table(papers)


def read_bibtex(text: str) -> Table:
    library = bibtexparser.parse_string(COMMENT.sub(_blanked, text), parse_stack=[])
    entries = list(library.entries)
    for block in library.failed_blocks:  # exports often give two papers one key
        if not isinstance(block.ignore_error_block, bibtexparser.model.Entry):
            raise DamagedError(f"line {block.start_line + 1}: this BibTeX entry cannot be read.")
        entries.append(block.ignore_error_block)
    names, decoder, strings = (
        bibtexparser.middlewares.names,
        latex.LatexNodes2Text(),
        dict[str, str](),
    )
    for string in library.strings:
        strings[string.key.lower()] = _joined(string.value, strings)

    @cache
    def spelt(name: str) -> str:
        name = names.parse_single_name_into_parts(name, strict=False).merge_last_name_first
        return decoder.latex_to_text(name) if re.search(r"[\\{~]", name) else name

    papers = []
    for entry in entries:
        fields = {field.key.lower(): _joined(field.value, strings) for field in entry.fields}
        paper: dict[str, Any] = {k: re.sub(r"[{}]|\\(?=[&%_#])", "", v) for k, v in fields.items()}
        paper["author"] = tuple(
            map(spelt, names.split_multiple_persons_names(fields.get("author", "")))
        )
        papers.append(
            {"bibtex key": entry.key, "entry type": entry.entry_type}
            | paper
            | _noted(paper.get("note", ""))
        )
    return _table(papers)


def _blanked(comment: re.Match[str]) -> str:
    """A % starts a comment, unless it stands in a value that ends on its line."""
    text = comment[0]
    closes = text.count("{") < text.count("}") or text.count('"') % 2
    return text if closes else "\n" * text.count("\n")


def _joined(value: str, strings: dict[str, str]) -> str:
    """Return a value without its braces or quotes. A # outside them joins parts or strings."""
    cuts, depth, quoted = [-1], 0, False
    for mark in re.finditer(r'[{}#]|(?<!\\)"', value) if "#" in value else ():
        depth += (mark[0] == "{") - (mark[0] == "}")
        quoted ^= mark[0] == '"' and not depth
        if mark[0] == "#" and not depth and not quoted:
            cuts.append(mark.start())
    parts = (value[start + 1 : stop].strip() for start, stop in pairwise([*cuts, len(value)]))
    return "".join(p[1:-1] if p[:1] in '{"' else strings.get(p.lower(), p) for p in parts)


def _noted(note: str) -> dict[str, str]:
    """Scopus puts a paper's citations and references into a note."""
    found = (
        re.search(r"(?i)(?:cited by|core collection)\W*(\d+)", note),
        re.search("References: (.*)", note),
    )
    return {key: it[1] for key, it in zip(("cited by", "references"), found, strict=True) if it}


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


def completed(table: Table) -> Table:
    """Give OpenAlex's works the columns of its CSV, and an export's papers a column of years."""
    columns = dict(zip(table.names or (), table.columns, strict=False))
    added = _of_openalex(columns) if "authorships" in columns and table.unit != "line" else {}
    if recognise([*columns, *added]).is_export:
        dated = [
            cells
            for year in YEARS.split("|")
            for name, cells in columns.items()
            if plain(name) == year
        ]
        if dated:
            years = (
                re.search(r"\d{4}", str(row))
                for row in zip(*(c.texts() for c in dated), strict=True)
            )
            added["year"] = Column.of([year and year[0] for year in years])
    columns |= added
    return replace(table, columns=list(columns.values()), names=list(columns)) if added else table


def _of_openalex(columns: dict[str, Column]) -> dict[str, Column]:
    works = [work or () for work in columns["authorships"].values()]
    keywords = [
        some or () for some in columns.get("keywords", Column.of([None] * len(works))).values()
    ]
    try:
        authors = [
            [
                {"display_name": a.get("raw_author_name")}
                | {k: v for k, v in (a.get("author") or {}).items() if v}
                for a in work
            ]
            for work in works
        ]
        places = [[one for a in work for one in a.get("institutions", ())] for work in works]
        lists: dict[str, Any] = {
            "authorships.author": authors,
            "authorships.institutions": places,
            "keywords": keywords,
        }
        return {
            f"{name}.{key}": Column.of([tuple(item.get(key) for item in row) for row in rows])
            for name, rows in lists.items()
            for key in ("display_name", "id")
        }
    except (AttributeError, TypeError):
        raise DamagedError("these authorships are not OpenAlex's. Give its JSON or CSV.") from None


def _table(papers: list[Any]) -> Table:
    if not papers:
        raise DamagedError("the bibliography holds no paper.")
    return replace(frame_table(papers), unit="record")
