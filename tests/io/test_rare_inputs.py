"""What the manual promises of inputs that the other tests do not happen to have."""

import json
import zipfile

import igraph
import networkx as nx
import pandas as pd
import pytest

import egozones as ez

WORKS = [
    {"id": f"W{at}", "authorships": [{"author": {"id": n, "display_name": n}} for n in names]}
    for at, names in enumerate([["Ann", "Bob"], ["Bob", "Cy"]])
]
BIBTEX = r"""@article{one, author = {M{\"u}ller, J{\"o}rg and Garc{\'i}a, Ana},
  title = {The top 5, % of C# users}, year = 2020}
"""


def edges(net):
    return sorted((*sorted((u, v)), w) for u, v, w in net.to_networkx().edges(data="weight"))


@pytest.mark.parametrize("text", [json.dumps(WORKS), "\n".join(map(json.dumps, WORKS))])
def test_openalex_as_a_list_and_as_a_work_on_each_line(file, text):
    net = ez.read_network(file(text, "works.json"), map="authors")
    assert edges(net) == [("Ann", "Bob", 1), ("Bob", "Cy", 1)]


def test_bibtex_with_accents_and_with_signs_in_a_title(file):
    net = ez.read_network(file(BIBTEX, "refs.bib"), map="authors")
    assert net.labels.tolist() == ["García, Ana", "Müller, Jörg"]


def test_only_the_ids_count_where_names_and_ids_differ_in_number():
    papers = [{"authors": "Ann; Bob", "author ids": "1; 2"}]
    papers += [{"authors": "Ann and others", "author ids": "1; 2; 3"}]
    net = ez.as_network(papers, map="authors")
    assert edges(net) == [("3", "Ann", 1), ("3", "Bob", 1), ("Ann", "Bob", 2)]


def test_a_graph_s_edge_without_a_weight_weighs_1():
    net = ez.as_network(nx.Graph([(1, 2, {"weight": 3}), (2, 3, {})]))
    assert edges(net) == [(1, 2, 3), (2, 3, 1)]


def test_a_graph_s_text_under_a_weight_s_name_is_no_weight():
    assert not ez.as_network(nx.Graph([(1, 2, {"value": "friend"})])).weighted


def test_igraph_s_vertices_that_share_a_name_stay_apart():
    graph = igraph.Graph([(0, 1), (1, 2)], vertex_attrs={"name": ["a", "b", "a"]})
    assert ez.as_network(graph).labels.tolist() == ["a (0)", "a (2)", "b"]


def test_a_threshold_that_suits_the_weights_is_not_questioned():
    assert ez.as_network([(1, 2, 10.5), (2, 3, 700)], min_weight=0.7).n_edges == 2
    with pytest.raises(ez.InputError, match=r"min_weight=0\.7"):
        ez.as_network([(1, 2, 0.5), (2, 3, 0.9)], min_weight=70)


@pytest.mark.parametrize("first", [(2019, 2020, 2020), (1584180000, 1584180007, 1584180011)])
def test_a_first_column_of_times_is_asked_about(file, first):
    with pytest.raises(ez.InputError, match="may hold times"):
        ez.read_network(file("".join(f"{time} {at} {at + 1}\n" for at, time in enumerate(first))))


def test_a_two_mode_matrix_in_a_frame():
    frame = pd.DataFrame({"bee": [1, 1], "moth": [0, 1]}, index=["rose", "lily"])
    net = ez.as_network(frame, format="matrix", two_mode="keep")
    assert [edge[:2] for edge in edges(net)] == [("bee", "lily"), ("bee", "rose"), ("lily", "moth")]


def test_a_thesaurus_of_one_column_is_refused(file):
    papers = [{"keywords": "bees; wasps"}]
    with pytest.raises(ez.InputError, match="two columns"):
        ez.as_network(papers, map="keywords", thesaurus=file("bumble bees\nwasps\n"))


def test_an_archive_s_files_of_any_names_are_one_map(tmp_path):
    with zipfile.ZipFile(tmp_path / "papers.zip", "w") as archive:
        archive.writestr("old.csv", "paper,authors\n1,Ann Lee; Bob Roy\n")
        archive.writestr("new.csv", "paper,authors\n2,Ann Lee; Bob Roy\n")
    assert edges(ez.read_network(archive.filename, map="authors")) == [("Ann Lee", "Bob Roy", 2)]


def test_arcs_at_one_time_are_no_repeats():
    rows = [{"from": u, "to": v, "weight": w, "year": 2020} for u, v, w in [(1, 2, 3), (2, 1, 4)]]
    history = ez.track(rows, "leiden", directed="merge")
    assert edges(history.covers[2020].network) == [(1, 2, 7)]


def test_a_step_alone_is_the_window_too():
    rows = [{"from": 1, "to": 2, "year": year} for year in range(2000, 2006)]
    assert ez.track(rows, "leiden", step=3).times == [2000, 2003]
