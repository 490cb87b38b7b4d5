"""From a table of papers to rows that pair each with its authors, keywords or other items."""

import re
from dataclasses import replace
from typing import Any

import numpy as np

from egozones.advice import option
from egozones.core.network import distinct, key_ends, offsets, pair_keys
from egozones.core.wording import counted
from egozones.errors import InputError
from egozones.io.bibliographies.items import Items
from egozones.io.bibliographies.papers import Bibliography
from egozones.io.bibliographies.spellings import Spellings
from egozones.io.options import ReadOptions
from egozones.io.readings.columns import Columns
from egozones.io.readings.publishers import AUTHORS, Layout
from egozones.io.rows import Records, Rows
from egozones.io.tables.column import Column
from egozones.io.tables.table import Table, plain
from egozones.io.two_mode import two_kinds

KINDS = ("authors", "keywords", "references", "institutions", "addresses")
NOUNS = {"": "members", "addresses": "institutions"}
FACTS: tuple[str, ...] = ("year", "citations")


def map_rows(table: Table, layout: Layout, options: ReadOptions) -> Rows:
    """Return a row from each paper, by its number, to each of its items."""
    ids, column, kind = _columns(table, layout, options)
    works, coupled = Bibliography(table, layout, ids), options.map == "papers"
    rows = _listed(works, column, kind, options)
    commonest = np.bincount(rows.source if coupled else rows.target).max(initial=0)
    if 0 < commonest < (options.min_occurrences or 0):
        given = option("min_occurrences", options.min_occurrences)
        raise InputError(f"{given} leaves nothing, as no count is over {commonest:,}. Lower it.")
    if not options.projects:
        return _kept_whole(rows, works, kind, options.min_occurrences or 1)
    sizes = np.bincount(distinct(pair_keys(rows.source, rows.target)) >> 32)
    joint, most = sizes[sizes > 1], options.max_authors or np.inf
    if not (coupled or len(joint)):
        problem = f"with {rows.notes[0]} and {rows.notes[1]}, no two of them share a paper."
        raise table.doubt(f"{problem} If a cell lists several, put semicolons between them.", {})
    if not coupled and (least := int(joint.min())) > most:
        raise InputError(f"every joint paper is left out. Pass {option('max_authors', least)}.")
    facts = {role: works.fact(role) for role in FACTS if role in layout.roles}
    rows.records = Records(len(works.firsts), facts, kind == "references" and not coupled)
    if kind != "keywords" and "keywords" in layout.roles:
        rows.records.keywords = _keywords(works, options.thesaurus)
    return _coupled(rows, works) if coupled else rows


def _columns(table: Table, layout: Layout, options: ReadOptions) -> tuple[int | None, int, str]:
    """Return the papers' column if an option or its place tells, the items', and their kind."""
    roles, kind = layout.roles, "references" if options.map == "papers" else options.map
    kind = "addresses" if kind == "institutions" and kind not in roles else kind
    paper = None if options.source is None else table.find(options.source, "source")
    column = roles.get(kind or "authors")
    if options.target:
        column = table.find(options.target, "target")
    if kind and (column is None or table.columns[column].empty.all()):
        way = f"Export the full records, or name the column with {option('target')}."
        raise table.doubt(f"its papers have no {NOUNS.get(kind, kind)}. {way}", {})
    if column is None or column == paper or not (paper is not None or kind or "authors" in roles):
        # No layout names the items, so the two columns are found as an edge list's are.
        known = {**roles, "target": roles.get("target", roles.get("paper", -1))}
        paper, column = Columns(table, known, options).ends()
        backwards = table.names and re.fullmatch(AUTHORS, plain(table.names[paper]))
        if backwards and not (options.source or options.target):
            paper, column = column, paper
    own = {roles[role]: role for role in KINDS if role in roles}
    own |= {roles["short_authors"]: "authors"} if "short_authors" in roles else {}
    words = layout.is_export or "keyword" in table.title(column).lower()
    return paper, column, own.get(column, kind or ("keywords" if words else ""))


def _listed(works: Bibliography, column: int, kind: str, options: ReadOptions) -> Rows:
    table, layout, items = works.table, works.layout, works.items(column, kind)
    if options.source is None and table.names:
        works.choose_ids(lists=not np.diff(items.rows).all())
    by = "a paper for each row" if works.ids is None else f"papers from {table.title(works.ids)}"
    notes = [f"{NOUNS.get(kind, kind)} from {table.title(column)}", by, *table.notes]
    if layout.is_export and (again := len(table) - len(works.firsts)):
        notes.append(f"merged {counted(again, 'repeated record')}")
    if kind == "authors" and layout.name == "OpenAlex":
        _drop_truncated(items, table, layout, options, notes)
    spellings = Spellings(items, kind)
    if by_name := layout.is_export and kind == "authors" and not items.ids:
        spellings.join_initials()
    if options.thesaurus:
        replaced = spellings.replace(options.thesaurus)
        notes.append(f"the thesaurus matched {counted(replaced, 'spelling')}")
        if by_name:  # initials that fitted two names may now fit one
            spellings.join_initials()
    least = np.inf if options.map == "papers" else options.min_occurrences or 1
    target, labels, ids = spellings.labelled(least, notes)
    origin, target = items.rows[target >= 0], target[target >= 0]
    rows = Rows(labels, works.papers[origin], target, notes=notes, lines=table.lines[origin])
    rows.aliases = _aliases(ids)
    return rows


def _aliases(ids: list[Any]) -> list[tuple[str, ...]] | None:
    return [(key,) if key else () for key in ids] if any(ids) else None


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
    left = cut & ~(counts <= options.max_authors) if options.max_authors else np.zeros_like(cut)
    items.rows, items.codes = (entries[~left[items.rows]] for entries in (items.rows, items.codes))
    if cut.any():
        papers = counted(int(cut.sum()), "paper")
        notes.append(f"OpenAlex truncated the authors of {papers}; left out {left.sum():,}")


def _keywords(works: Bibliography, thesaurus: Any) -> tuple[Any, ...]:
    """Return each paper's keywords: `indptr`, `indices`, and the words in their order."""
    items = works.items(works.layout.roles["keywords"], "keywords")
    spellings = Spellings(items, "keywords")
    if thesaurus:
        spellings.replace(thesaurus)
    codes, found, _ = spellings.labelled(1, [])
    words, order = np.unique(np.array(list(map(str, found)), object), return_inverse=True)
    keys = pair_keys(works.papers[items.rows[codes >= 0]], order[codes[codes >= 0]])
    paper, word = key_ends(distinct(keys))
    return offsets(np.bincount(paper, minlength=len(works.firsts))), word, words


def _kept_whole(rows: Rows, works: Bibliography, kind: str, least: int) -> Rows:
    """Return the network of both the papers and their items."""
    found = np.bincount(distinct(pair_keys(rows.target, rows.source)) >> 32)
    rows = rows.take(np.flatnonzero(found[rows.target] >= least))
    ends = Column.of(works.labels())[rows.source], Column.of(rows.labels)[rows.target]
    whole = replace(Rows.from_names(*ends), notes=rows.notes, lines=rows.lines)
    return two_kinds(whole, "paper", NOUNS.get(kind, kind).removesuffix("s"))


def _coupled(rows: Rows, works: Bibliography) -> Rows:
    """Turn the rows round, so that references link papers. Each paper also lists itself."""
    assert rows.lines is not None
    own, roles = np.arange(len(works.firsts)), works.layout.roles
    rows.labels, rows.aliases = works.labels(), _aliases(works.cells(works.ids))
    rows.source, rows.target = np.append(rows.target + len(own), own), np.append(rows.source, own)
    rows.lines = np.append(rows.lines, works.table.lines[works.firsts])
    rows.attributes = {"title": Column.of(works.cells(roles["title"]))} if "title" in roles else {}
    return rows.take(rows.lines.argsort(kind="stable"))
