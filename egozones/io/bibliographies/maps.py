"""From a table of papers to rows that pair each with its authors, keywords or other items."""

import re
from dataclasses import replace
from typing import Any

import numpy as np

from egozones.advice import option
from egozones.core.network import distinct, key_ends, offsets, pair_keys
from egozones.core.wording import counted
from egozones.errors import InputError
from egozones.io.bibliographies.items import NO_ID, Items, Spellings, separator
from egozones.io.options import ReadOptions
from egozones.io.readings.columns import Columns
from egozones.io.readings.publishers import AUTHORS, Layout
from egozones.io.rows import Records, Rows, distinct_labels
from egozones.io.tables.column import Column
from egozones.io.tables.numbers import parse_numbers
from egozones.io.tables.table import Table, plain
from egozones.io.two_mode import two_kinds

KINDS = ("authors", "keywords", "references", "institutions", "addresses")
NOUNS = {"": "members", "addresses": "institutions"}
FACTS: tuple[str, ...] = ("year", "citations")


def map_rows(table: Table, layout: Layout, options: ReadOptions) -> Rows:
    """Return a row from each paper, by its number, to each of its items."""
    paper, column, kind = _columns(table, layout, options)
    items = _items(table, layout, column, kind)
    if options.source is None and table.names:
        paper = _paper_column(table, layout, paper, not np.diff(items.rows).all())
    papers, coupled = _paper_numbers(table, layout, paper, items.rows), options.map == "papers"
    noun = NOUNS.get(kind, kind)
    by = "a paper for each row" if paper is None else f"papers from {table.title(paper)}"
    notes = [f"{noun} from {table.title(column)}", by, *table.notes]
    if layout.is_export and (again := len(table) - papers.max() - 1):
        notes.append(f"merged {counted(again, 'repeated record')}")
    if kind == "authors" and layout.name == "OpenAlex":
        _drop_truncated(items, table, layout, options, notes)

    spellings = Spellings(items, kind)
    if options.thesaurus:
        notes.append(
            f"the thesaurus has {counted(spellings.replace(options.thesaurus), 'spelling')}"
        )
    if layout.is_export and kind == "authors" and not items.ids:
        spellings.join_initials()
    target, labels, ids = spellings.labelled(
        np.inf if coupled else options.min_occurrences or 1, notes
    )
    origin, target = items.rows[target >= 0], target[target >= 0]
    rows = Rows(labels, papers[origin], target, notes=notes, lines=table.lines[origin])
    rows.aliases = [(key,) if key else () for key in ids] if any(ids) else None
    del spellings, items  # the keywords need the room
    sizes = np.bincount(distinct(pair_keys(rows.source, target)) >> 32, minlength=papers.max() + 1)
    if options.projects and not coupled and not (sizes > 1).any():
        problem = f"with {notes[0]} and {by}, no two of them share a paper."
        raise table.doubt(f"{problem} If a cell lists several, put semicolons between them.", {})
    if (
        options.max_authors
        and not coupled
        and (least := sizes[sizes > 1].min()) > options.max_authors
    ):
        raise InputError(
            f"every joint paper is left out. Pass {option('max_authors', int(least))}."
        )
    if not options.projects:
        found = np.bincount(distinct(pair_keys(target, rows.source)) >> 32)
        rows = rows.take(np.flatnonzero(found[target] >= (options.min_occurrences or 1)))
        names = Column.of(_paper_labels(table, layout, papers, paper))
        whole = Rows.from_names(names[rows.source], Column.of(labels)[rows.target])
        return two_kinds(replace(whole, notes=notes, lines=rows.lines), "paper", noun[:-1])
    facts = {role: _fact(table, layout, role, papers) for role in FACTS if role in layout.roles}
    rows.records = Records(len(sizes), facts, kind == "references" and not coupled)
    if kind != "keywords" and "keywords" in layout.roles:
        rows.records.keywords = _keywords(table, layout, papers, options.thesaurus)
    return _coupled(rows, table, layout, papers) if coupled else rows


def _columns(table: Table, layout: Layout, options: ReadOptions) -> tuple[int | None, int, str]:
    """Return the papers' column if an option or its place tells, the items', and their kind."""
    roles, kind = layout.roles, "references" if options.map == "papers" else options.map
    kind = "addresses" if kind == "institutions" and kind not in roles else kind
    paper = None if options.source is None else table.find(options.source, "source")
    column = (
        table.find(options.target, "target") if options.target else roles.get(kind or "authors")
    )
    if kind and (column is None or table.columns[column].empty.all()):
        way = f"Export the full records, or name the column with {option('target')}."
        raise table.doubt(f"its papers have no {NOUNS.get(kind, kind)}. {way}", {})
    if column is None or column == paper or not (paper is not None or kind or "authors" in roles):
        known = {**roles, "target": roles.get("target", roles.get("paper", -1))}
        paper, column = Columns(table, known, options).ends()
        backwards = table.names and re.fullmatch(AUTHORS, plain(table.names[paper]))
        if backwards and not (options.source or options.target):
            paper, column = column, paper
    own = {roles[role]: role for role in KINDS if role in roles}
    own |= {roles["short_authors"]: "authors"} if "short_authors" in roles else {}
    words = layout.is_export or "keyword" in table.title(column).lower()
    return paper, column, own.get(column, kind or "keywords" * words)


def _items(table: Table, layout: Layout, at: int, kind: str) -> Items:
    cells, ids = table.columns[at], layout.roles.get("author_ids") if kind == "authors" else None
    if at == layout.roles.get("authors") and "short_authors" in layout.roles:
        short = table.columns[layout.roles["short_authors"]].values()
        cells = Column.of(
            [full or other for full, other in zip(cells.values(), short, strict=True)]
        )
    between = layout.split(kind) or separator(cells, kind)
    return Items.listed(cells, None if ids in (None, at) else table.columns[ids], between)


def _paper_column(table: Table, layout: Layout, found: int | None, lists: bool) -> int | None:
    """Titles repeat. They tell papers apart only where each row has one author, paper by paper."""
    roles = layout.roles
    if found is not None and not lists:
        return found
    if "paper" in roles or lists or "title" not in roles or layout.is_export:
        return roles.get("paper")
    titles, (codes,) = table.columns[roles["title"]].coded()
    if np.count_nonzero(np.diff(codes)) >= len(titles):
        raise table.doubt(
            "no column identifies the papers, and different papers may share a title.",
            {"the rows of one title as one paper": {"source": table.key(roles["title"])}},
        )
    return roles["title"]


def _paper_numbers(table: Table, layout: Layout, at: int | None, used: np.ndarray) -> np.ndarray:
    """Number each row's paper: by its id, by its DOI and title, or else by its whole row."""
    codes, title = np.full(len(table), -1), layout.roles.get("title")
    if at is not None:
        _, (codes,) = table.columns[at].coded()
        if at == layout.roles.get("paper"):
            codes[table.columns[at].matches(NO_ID)] = -1
        elif (codes[used] < 0).any():
            raise InputError(
                f"{table.where(used[codes[used].argmin()])} names no paper. Correct or delete it."
            )
    keys = codes.astype(np.int64)
    other = layout.roles.get("authors") if title is None and layout.is_export else title
    if at is not None and other is not None and table.key(at) in ("doi", "DOI", "DI", "DO"):
        _, (titles,) = Column.of(table.columns[other].map(plain)).coded()  # chapters share a DOI
        keys = pair_keys(codes, titles + 1)
    unknown = np.flatnonzero(codes < 0)
    copies = (
        Column.of(table[unknown].rows(slice(None))).coded()[1][0] if title is not None else unknown
    )
    keys[unknown] = -1 - copies
    return np.unique(keys, return_inverse=True)[1]


def _fact(table: Table, layout: Layout, role: str, papers: np.ndarray) -> np.ndarray:
    """Return a number for each paper, or NaN. Of a repeated record's, the largest counts."""
    values = np.full(papers.max(initial=0) + 1, np.nan)
    np.fmax.at(
        values, papers, parse_numbers(table.columns[layout.roles[role]], table.where, "point")
    )
    return values


def _drop_truncated(
    items: Items, table: Table, layout: Layout, options: ReadOptions, notes: list[str]
) -> None:
    """OpenAlex lists only a paper's first 100 authors, so `max_authors` cannot go by the list."""
    listed, roles = np.bincount(items.rows, minlength=len(table)), layout.roles
    counts = table.columns[roles["size"]].floats() if "size" in roles else np.nan * listed
    cut = np.where(np.isnan(counts), listed == 100, counts > listed)
    if "truncated" in roles:
        said = table.columns[roles["truncated"]]
        cut = np.where(said.empty, cut, said.matches("(?i)^(true|1)"))
    left = cut & ~(counts <= options.max_authors) if options.max_authors else cut & False
    items.rows, items.codes = (entries[~left[items.rows]] for entries in (items.rows, items.codes))
    if cut.any():
        papers = counted(int(cut.sum()), "paper")
        notes.append(f"OpenAlex truncated the authors of {papers}; left out {left.sum():,}")


def _keywords(table: Table, layout: Layout, papers: np.ndarray, thesaurus: Any) -> tuple[Any, ...]:
    """Return each paper's keywords: `indptr`, `indices`, and the words in their order."""
    items = _items(table, layout, layout.roles["keywords"], "keywords")
    spellings = Spellings(items, "keywords")
    if thesaurus:
        spellings.replace(thesaurus)
    codes, found, _ = spellings.labelled(1, [])
    words, order = np.unique(np.array(list(map(str, found)), object), return_inverse=True)
    paper, word = key_ends(
        distinct(pair_keys(papers[items.rows[codes >= 0]], order[codes[codes >= 0]]))
    )
    return offsets(np.bincount(paper, minlength=papers.max() + 1)), word, words


def _paper_labels(table: Table, layout: Layout, papers: np.ndarray, at: int | None) -> list[str]:
    """A paper of an export is shown by its first author and its year, and any other by its id."""
    records, roles = table[np.unique(papers, return_index=True)[1]], layout.roles
    ids, titles, years = (
        list[Any]([None]) * len(records) if column is None else records.columns[column].texts()
        for column in (at, roles.get("title"), roles.get("year"))
    )
    keys = [
        key or title or records.where(row)
        for row, (key, title) in enumerate(zip(ids, titles, strict=True))
    ]
    if layout.is_export and "authors" in roles:
        authors = _items(records, layout, roles["authors"], "authors")
        for row, entry in zip(*np.unique(authors.rows, return_index=True), strict=True):
            ids[row] = f"{authors.names[authors.codes[entry]]} ({years[row] or 'no year'})"
    return distinct_labels(keys, ids)[0]


def _coupled(rows: Rows, table: Table, layout: Layout, papers: np.ndarray) -> Rows:
    """Turn the rows round, so that references link papers. Each paper also lists itself."""
    assert rows.lines is not None
    roles, (own, first) = layout.roles, np.unique(papers, return_index=True)
    rows.labels, rows.aliases = _paper_labels(table, layout, papers, roles.get("paper")), None
    rows.source, rows.target = np.append(rows.target + len(own), own), np.append(rows.source, own)
    rows.lines = np.append(rows.lines, table.lines[first])
    if "title" in roles:
        rows.attributes = {"title": table.columns[roles["title"]][first]}
    if "paper" in roles:
        rows.aliases = [
            (key,) if key else () for key in table.columns[roles["paper"]][first].texts()
        ]
    return rows.take(rows.lines.argsort(kind="stable"))
