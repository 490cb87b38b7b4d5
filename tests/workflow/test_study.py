import pytest
import yaml

from egozones.errors import InputError
from egozones.study import ROOT
from egozones.workflow.plan import Plan


def study(*networks, **settings):
    return Plan({"name": "lab", "networks": list(networks), **settings}).study


def test_a_study_inherits_the_methods_defaults_but_nothing_of_the_paper():
    (entry,) = study("Karate").networks
    assert (entry.name, entry.threshold, entry.reading, entry.cliques) == ("karate", 0.5, {}, None)
    assert all(entry.reading == {"largest_component": True} for entry in Plan({}).study.networks)


def test_a_network_s_own_settings_win():
    own = {"Name": "lesmis", "Min-Weight": "2", "cliques": False}
    plain, special = study("karate", own, cliques=5, min_weight=1).networks
    assert (plain.cliques.k, plain.reading) == (5, {"min_weight": 1})
    assert (special.cliques, special.reading) == (None, {"min_weight": 2})


def test_paths_are_relative_to_the_configuration(file):
    path = file("a b\n")
    config = {"name": "lab", "networks": [{"name": "n", "path": path.name}]}
    assert Plan(config, [path.with_name("lab.yaml")]).study.networks[0].paths == [str(path)]


@pytest.mark.parametrize(
    ("settings", "folders"),
    [
        ({}, "communities louvain"),
        ({"communities": False}, "louvain"),
        ({"cliques": 3}, "communities cliques louvain"),
        ({"methods": ["zones", "leiden"]}, "leiden"),
        ({"methods": [{"name": "zones", "threshold": 0.4}]}, "zones"),
        ({"methods": [{"name": "cliques", "k": [3, 4]}]}, "cliques_k=3 cliques_k=4"),
        ({"methods": ["cliques"], "cliques": 3}, "cliques"),
    ],
)
def test_each_method_has_a_folder_beside_the_zones(settings, folders):
    plan = Plan({"name": "lab", "networks": ["karate"], **settings})
    assert list(plan.covers) == [*(f"karate/{name}" for name in folders.split()), "karate"]
    assert plan.covers["karate"][1].settings == {"threshold": 0.5}


def test_a_copy_of_the_paper_s_study_may_find_communities_everywhere():
    text = (ROOT / "config/paper.yaml").read_text().replace(", communities: false", "")
    assert Plan(yaml.safe_load(text)).publication is not None


@pytest.mark.parametrize(
    ("networks", "settings", "message"),
    [
        (["karate"], {"treshold": 1}, "Did you mean 'threshold'"),
        (["karate"], {"threshold": 2}, "threshold.*1"),
        (["karate"], {"name": "Paper"}, "kept for the paper"),
        (["karat"], {}, "Did you mean 'karate'"),
        (["karate", "KARATE"], {}, "share the folder"),
        ([], {}, "networks"),
        (["karate"], {"export": "gml"}, "export is any of gmt"),
        ([{"name": "karate", "thesaurus": "absent.txt", "map": "authors"}], {}, "no file"),
        ([{"name": "n", "path": ["none*.csv"]}], {}, "no file .* matches"),
        ([{"name": "n", "pth": "x"}], {}, "network 'n'.*Did you mean 'path'"),
        ([{"name": "n", "path": "absent.csv"}], {}, "no file"),
        ([{"name": "karate", "duplicates": "add"}], {}, "sum, max"),
        ([{"name": "karate", "cliques": {"k": 1}}], {}, "cliques: k"),
        ([{"name": "n", "generate": {"model": "erdos_renyi", "n": 5}}], {}, "needs p"),
        ([{"name": "n", "generate": {"model": "lfr", "muu": 5}}], {}, "Did you mean 'mu'"),
    ],
)
def test_faults_are_named_before_any_job(networks, settings, message):
    with pytest.raises(InputError, match=message):
        study(*networks, **settings)
