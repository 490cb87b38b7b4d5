import pytest

from egozones.errors import InputError
from egozones.workflow.start import chosen_study


def study(*networks, **settings):
    return chosen_study({"name": "lab", "networks": list(networks), **settings})


def test_a_study_inherits_the_methods_defaults_but_nothing_of_the_paper():
    (entry,) = study("Karate").networks
    assert (entry.name, entry.threshold, entry.reading, entry.cliques) == ("karate", 0.5, {}, None)
    assert all(entry.reading == {"largest_component": True} for entry in chosen_study({}).networks)


def test_a_network_s_own_settings_win():
    own = {"Name": "lesmis", "Min-Weight": "2", "cliques": False}
    plain, special = study("karate", own, cliques=5, min_weight=1).networks
    assert (plain.cliques.k, plain.reading) == (5, {"min_weight": 1})
    assert (special.cliques, special.reading) == (None, {"min_weight": 2})


def test_paths_are_relative_to_the_configuration(file):
    path = file("a b\n")
    config = {"name": "lab", "networks": [{"name": "n", "path": path.name}]}
    assert chosen_study(config, [path.with_name("lab.yaml")]).networks[0].path == str(path)


@pytest.mark.parametrize(
    ("networks", "settings", "message"),
    [
        (["karate"], {"treshold": 1}, "Did you mean 'threshold'"),
        (["karate"], {"threshold": 2}, "threshold.*1"),
        (["karate"], {"name": "Paper"}, "kept for the paper"),
        (["karat"], {}, "Did you mean 'karate'"),
        (["karate", "KARATE"], {}, "share the folder"),
        ([], {}, "networks"),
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
