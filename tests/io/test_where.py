from pathlib import Path

import networkx as nx
import pandas as pd
import pytest

import egozones as ez

TEXT = """from,to,year,Kind of tie,day
a,b,2014,work,2014-01-31
b,c,2015,rock and roll,2015-01-31 12:00
c,d,2100,Work,2100-01-31
d,e,,,
"""


@pytest.mark.parametrize(
    ("where", "sources"),
    [
        ("year >= 2015", "bc"),
        ("year<999", None),
        ("3 == 2015.0", "b"),
        ("year != 2015", "acd"),
        ("Kind of tie = work", "ac"),
        ("`kind of tie` == 'rock and roll' and year < 2100", "b"),
        ("day <= 2015-01-31", "ab"),
    ],
)
def test_filters(file, where, sources):
    frame = pd.read_csv(file(TEXT), parse_dates=["day"], date_format="ISO8601")
    for source in (file(TEXT), frame):
        if sources is None:
            with pytest.raises(ez.InputError, match=r"no row meets.*holds 2014"):
                ez.as_network(source, where=where)
        else:
            net = ez.as_network(source, where=where)
            assert "".join(net.labels[net.edges()[0]]) == sources


@pytest.mark.parametrize(
    ("where", "message"),
    [
        ("year", "write a column"),
        ("year > 1 or year < 3", "write a column"),
        ("yaer > 1", "Did you mean 'year'"),
        ("day > 2015", "line 2.*dates written as"),
        ("day > 31/01/2015", "line 2.*dates written as"),
    ],
)
def test_faulty_filters(file, where, message):
    with pytest.raises(ez.InputError, match=message):
        ez.read_network(file(TEXT), where=where)


def test_a_filter_needs_a_table():
    with pytest.raises(ez.InputError, match="needs a table"):
        ez.as_network(nx.path_graph(3), where="year > 1")


@pytest.mark.parametrize(
    "name", ["wos_tab.txt", "wos_plain.txt", "openalex.json", "refs.bib", "refs.ris"]
)
def test_year_is_found_in_every_bibliography(name):
    path = Path(__file__).parents[1] / "inputs" / "bibliographies" / name
    assert ez.read_network(path, two_mode="full", where="year >= 2020").n_edges == 4
