"""The contract of every method in the table."""

import inspect
import json
import random

import networkx as nx
import pytest

import egozones as ez
from egozones.cli import main
from egozones.methods.table import METHODS
from egozones.study.outputs.files import EXPORTS, OutputOptions, outputs

pytestmark = pytest.mark.parametrize("method", METHODS.values(), ids=METHODS)
EDGES = list(nx.les_miserables_graph().edges(data="weight"))


def test_the_table_states_the_function_s_own_settings(method):
    _, *settings = inspect.signature(getattr(ez, method.function)).parameters.values()
    assert {setting.name: setting.default for setting in settings} == method.defaults


def test_the_order_of_the_rows_does_not_matter(method):
    shuffled = [(v, u, weight) for u, v, weight in random.Random(0).sample(EDGES, len(EDGES))]
    assert list(method.find(EDGES)) == list(method.find(shuffled)) != []


def test_a_network_without_edges(method):
    assert all(len(group) == 1 for group in method.find(nx.empty_graph(3)))
    assert len(method.find(nx.Graph())) == 0


@pytest.mark.parametrize("directed", ["merge", "keep"])
def test_a_restored_cover_has_the_same_tables(method, directed):
    net = ez.as_network(EDGES, directed=directed)
    cut = {"min_weight": "auto", "directed_cliques": net.directed, "k": 3}
    found = method.find(net, **{key: cut[key] for key in cut if key in method.defaults})
    again = type(found).restored(net, found.arrays())
    assert (again.summary(), again.network.n_edges) == (found.summary(), found.network.n_edges)
    for table in ("node_table", "group_table", "membership_table"):
        assert getattr(again, table)().equals(getattr(found, table)())


def test_the_listed_exports_are_all_that_there_are(method):
    (plain,), (full,) = (outputs(method.name, OutputOptions(export=e)) for e in ([], list(EXPORTS)))
    exported = ez.export.export_writers(method.find(EDGES), method.writes, ez.export.FORMATS)
    assert set(full.files) - set(plain.files) == set(exported)


def test_the_command_gives_what_the_library_does(method, file, tmp_path, capsys):
    path = file("".join(f"{u} {v} {weight}\n" for u, v, weight in EDGES))
    assert main([method.name, str(path), "--json", "--out", str(tmp_path / "o")]) == 0
    count = json.loads(capsys.readouterr().out)[method.writes]
    rows = (tmp_path / "o" / f"{method.writes}.tsv").read_text().splitlines()[1:]
    assert count == len(rows) == len(method.find(EDGES))
