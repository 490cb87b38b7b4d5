"""The same content gives the same network, or the same refusal, by every route."""

import csv
import io
from collections import namedtuple
from contextlib import suppress

import pandas as pd
import polars as pl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import egozones as ez
from egozones.io.tables import column, text
from egozones.io.tables.table import row_length
from tests.graphs import edge_set

LABELS = [
    ["Arlo", "Bex", "Cato", "Dova", "Enno", "Fitz"],
    ["Lee, K.", "Zoë Wu", 'the "Ox"', "O'Neil", "Sum Li", "a b"],
    [3, 10, 11, 200, 7, 0],
]
ENDS = [("source", "target"), ("From", "To"), ("gene1", "gene2"), ("parent", "child")]
OPTIONS = [
    {},
    {"unweighted": True},
    {"duplicates": "sum"},
    {"duplicates": "max", "where": "year >= 2001"},
    {"duplicates": "mean", "directed": "mutual"},
]


@st.composite
def edge_lists(draw):
    labels = st.sampled_from(draw(st.sampled_from(LABELS)))
    cells = dict.fromkeys(draw(st.sampled_from(ENDS)), labels)
    cells["year"] = st.integers(2000, 2002)
    if draw(st.booleans()):
        cells[draw(st.sampled_from(["weight", "Score"]))] = st.sampled_from([0, 1, 2.5, 1e-3])
    if draw(st.booleans()):
        cells["Type"] = st.sampled_from(["Directed", "Undirected"])
    names = draw(st.permutations(list(cells)))
    rows = draw(st.lists(st.tuples(*map(cells.get, names)), min_size=1, max_size=12))
    return names, rows, draw(st.sampled_from(OPTIONS))


@st.composite
def bibliographies(draw):
    authors = st.lists(st.sampled_from(["Lee, K.", "LEE, K.", "Roy, A.", "Wu, B."]), min_size=1)
    row = st.tuples(authors.map("; ".join), st.sampled_from(["T", "U"]), st.integers(2000, 2002))
    options = draw(st.sampled_from([{}, {"where": "year < 2002"}, {"max_authors": 2}]))
    rows = draw(st.lists(row, min_size=1, max_size=6))
    return ["Authors", "Title", "Year"], rows, {"two_mode": "fractional", **options}


@st.composite
def matrices(draw):
    labels = draw(st.sampled_from(LABELS))[: draw(st.integers(5, 6))]
    cells = st.tuples(*[st.sampled_from([0, 0, 1, 2.5])] * len(labels))
    return ["name", *map(str, labels)], [(label, *draw(cells)) for label in labels], {}


def routes(names, rows, file):
    records = [dict(zip(names, row, strict=True)) for row in rows]
    frame = pd.DataFrame(records)
    for mark in ",\t;":
        yield file(frame.to_csv(sep=mark, index=False))
    yield file(frame.to_csv(index=False, quoting=csv.QUOTE_ALL).encode("utf-16"))
    frame.to_excel(book := io.BytesIO(), index=False)
    yield file(book.getvalue(), "book.xlsx")
    yield from (frame, frame.convert_dtypes(), frame.to_records(index=False), records)
    yield (polars := pl.DataFrame(records))
    yield polars.lazy()
    yield csv.DictReader(io.StringIO(frame.to_csv(index=False)))
    if names[0] != "name":
        yield csv.reader(io.StringIO(frame.to_csv(index=False)))
        yield list(map(namedtuple("Row", names)._make, rows))


def outcome(source, options):
    try:
        net = ez.as_network(source, **options)
    except ez.InputError:
        return "refused"
    edges = {frozenset(map(str, ends)): weight for ends, weight in edge_set(net).items()}
    return set(map(str, net.labels)), edges


@pytest.mark.parametrize("contents", [edge_lists, bibliographies, matrices])
@settings(max_examples=30)
@given(data=st.data())
def test_every_route_gives_the_same(contents, file, data):
    names, rows, options = data.draw(contents())
    with pytest.MonkeyPatch.context() as patch:
        expected = outcome(next(routes(names, rows, file)), options)
        if data.draw(st.booleans(), label="as if large"):
            patch.setattr(column, "LARGE", 1)
            patch.setattr(text, "LARGE_CHARACTERS", 1)
        for source in routes(names, rows, file):
            assert outcome(source, options) == expected, source


@pytest.mark.parametrize("labels", [["Arlo", "Bex", "Cato", "Dova"], [3, 10, 11, 200]])
def test_a_row_with_one_node_adds_it_by_every_route(file, labels):
    a, b, c, lone = labels
    content = f"source,target\n{a},{b}\n{b},{c}\n{lone}\n"
    expected = outcome(file(content), {})
    assert expected[0] == set(map(str, labels))
    frames = (library.read_csv(io.StringIO(content)) for library in (pd, pl))
    for source in (*frames, csv.reader(io.StringIO(content)), [(a, b), (b, c), (lone,)]):
        assert outcome(source, {}) == expected


@given(st.text("0012ab ,\t\n\n", max_size=30), st.sampled_from([",", "\t", " "]))
def test_polars_splits_as_csv_does(content, mark):
    def filled(table):
        rows = (row[: row_length(row)] for row in table.rows(slice(None)))
        return dict(zip(table.lines.tolist(), rows, strict=True))

    expected = text.Table.of_records(text.split_records(content, mark))
    with suppress(pl.exceptions.ComputeError):  # after which csv takes over
        if len(expected) and (table := text._split_by_polars(content, mark)):
            assert filled(table) == filled(expected)
