"""Every method of a study gets the files of its command, from a cover that is found once."""

import json
import shutil

import pandas as pd
import pytest

import egozones as ez
from egozones.cli import main
from egozones.study import ROOT
from egozones.study.knowledge import read_knowledge
from egozones.study.loading import load_study
from egozones.study.records import load, save
from tests.workflow.conftest import Lab

EXPORTS = ["gmt", "graphml", "cx2", "vosviewer"]
KNOWN = {"truth": "complexes.csv", "annotations": "functions.gmt", "ontology": "functions.obo"}
KNOWN |= {"nodes": "proteins.csv", "hits": "hits.txt", "colour": "log_change"}
COUNTING = """
from egozones.methods import zones
grow = zones.Zones.__init__
def counted(self, network, *arguments):
    if len(arguments) == 2:
        print(network.n_nodes, file=open("found.txt", "a"), flush=True)
    grow(self, network, *arguments)
zones.Zones.__init__ = counted
"""


@pytest.fixture(scope="module")
def study(tmp_path_factory):
    lab = Lab(tmp_path_factory.mktemp("outputs"))
    shutil.copytree(ROOT / "config/example", lab.folder, dirs_exist_ok=True)
    (lab.folder / "sitecustomize.py").write_text(COUNTING)
    lab.environment["PYTHONPATH"] = str(lab.folder)
    proteins = {"name": "p", "path": "string_interactions.tsv", "unions": 2, "chance": 2, **KNOWN}
    mine = {"name": "louvain", "command": "head -3 {edges} | cut -f 1,2 > {groups}"}
    methods = ["communities", "leiden", {"name": "cliques", "k": 3}, mine]
    cliques = {"k": 4, "min_weight": 0.7, "scan": True}
    lab.configure(proteins, methods=methods, cliques=cliques, export=EXPORTS, fdr=0.2)
    lab.run()
    return lab


@pytest.mark.parametrize(
    ("folder", "command"),
    [
        ("communities", "communities"),
        ("leiden", "leiden"),
        ("cliques", "cliques -k 3 --min-weight 0.7"),
        ("cliques_k=4_min_weight=0.7", "cliques --min-weight 0.7 --scan"),
        ("", "zones"),
    ],
)
def test_a_method_s_folder_holds_what_its_command_writes(study, folder, command, monkeypatch):
    monkeypatch.chdir(study.folder)
    out, (name, *options) = study.folder / f"out-{folder}", command.split()
    options += ["--fdr", "0.2", "--export", *EXPORTS, *(f"--{key}={KNOWN[key]}" for key in KNOWN)]
    assert main([name, "string_interactions.tsv", "--out", str(out), *options]) == 0
    expected, found = (
        {path.name: path.read_bytes() for path in place.glob("[a-z]*") if path.is_file()}
        for place in (out, study.results / "networks/p" / folder)
    )
    if name == "zones":
        summaries = [json.loads(each.pop("summary.json")) for each in (expected, found)]
        assert summaries[0].items() < summaries[1].items()
        assert found.pop("explore.html") and found.pop("matches.tsv")
    for scan in ("scan.tsv", "scan.png") if "--scan" in options else ():  # it has further k
        assert expected.pop(scan) and found.pop(scan)
    assert found == expected
    assert ("level_memberships.tsv" in found) == (name == "communities")


def test_another_s_method_gets_them_too_under_a_name_of_ours(study):
    own, ours = (study.results / "networks/p" / name for name in ("louvain", "leiden"))
    assert {path.name for path in own.iterdir()} == {path.name for path in ours.iterdir()}
    assert json.loads((own / "summary.json").read_text())["communities"] == 3
    partition = ez.louvain_communities(study.folder / "string_interactions.tsv")
    assert study.summary("p")["louvain_communities"] == len(partition) != 3


def test_the_zones_were_found_once(study):
    rewirings = 2
    assert (study.folder / "found.txt").read_text().split().count("24") == 1 + rewirings


def test_several_files_are_one_table_and_a_thesaurus_is_an_input(lab):
    shutil.copytree(ROOT / "config/example", lab.folder, dirs_exist_ok=True)
    reading = {"map": "keywords", "thesaurus": "thesaurus.txt"}
    lab.configure({"name": "map", "path": ["savedrecs*.txt"], **reading})
    nodes = "results/lab/networks/map/communities/nodes.tsv"

    def labels(*targets):
        lab.run(*targets)
        return pd.read_csv(lab.folder / nodes, sep="\t").node.tolist()

    thesaurus, files = lab.folder / "thesaurus.txt", sorted(lab.folder.glob("savedrecs*"))
    first = labels()
    assert first == list(ez.read_network(files, map="keywords", thesaurus=thesaurus).labels)
    thesaurus.write_text(f"{thesaurus.read_text()}{first[0]}\tanother word\n")
    assert "another word" in labels(nodes)
    assert not any(str(lab.folder).encode() in content for content in lab.files("*").values())


def test_support_is_stored_and_a_faulty_hit_list_costs_only_what_it_would_tell(lab):
    shutil.copytree(ROOT / "config/example", lab.folder, dirs_exist_ok=True)
    network, hits = lab.folder / "string_interactions.tsv", lab.folder / "hits.txt"
    mine = {"name": "mine", "command": "printf '0 1 2' > {groups} # {edges}", "depends": []}
    known = {key: KNOWN[key] for key in ("annotations", "nodes", "hits")}
    settings = {"methods": ["leiden", mine], "support": True, "seed": 3, "colour": "log_change"}
    lab.configure({"name": "p", "path": network.name, **known}, **settings)
    paths = [f"results/lab/networks/p/{name}/communities.tsv" for name in ("leiden", "mine")]

    def tables():
        return (pd.read_csv(lab.folder / path, sep="\t") for path in paths)

    lab.run(*paths)
    ours, other = tables()
    support = ez.support(network, "leiden", seed=3).support.tolist()
    assert ours.support.tolist() == pytest.approx(support)
    assert (other.support.tolist(), ours.hits.sum() > 0) == ([1], True)
    hits.write_text("nobody\n")
    failed = lab.run(*paths, succeeds=False)
    assert "p, hits (failed): hits.txt" in failed.stdout
    assert not {"measure_support", "find_cover"} & {*failed.jobs}
    ours, _ = tables()
    assert "hits" not in ours
    assert "repair" in {*ours.name} and any("log_change" in column for column in ours)
    assert ours.support.tolist() == pytest.approx(support)


@pytest.mark.parametrize(
    ("spoilt", "faulty"),
    [
        ("functions.gmt", ["annotations", "ontology"]),
        ("functions.obo", ["ontology"]),
        ("proteins.csv", ["nodes", "label", "hits"]),  # the hits are that table's symbols
    ],
)
def test_a_faulty_file_takes_along_only_what_needs_it(tmp_path, spoilt, faulty):
    shutil.copytree(ROOT / "config/example", tmp_path, dirs_exist_ok=True)
    (tmp_path / spoilt).write_text("nothing\n")
    files = {"ontology": "functions.obo", **{k: KNOWN[k] for k in ("annotations", "nodes", "hits")}}
    given = {"name": "p", "path": "string_interactions.tsv", "label": "symbol", **files}
    (entry,) = load_study({"name": "lab", "networks": [given]}, tmp_path).networks
    network, record = str(tmp_path / "network.zip"), str(tmp_path / "knowledge.zip")
    run = {"status": "ok", "network": ez.read_network(entry.paths).arrays()}
    save(network, {"status": "ok", "runs": [run]})
    read_knowledge(record, network=network, sources=entry.knowledge, folder=tmp_path, store=None)
    assert load(record)["faulty"] == faulty
    assert load(record)["reason"].startswith(spoilt)


def test_a_file_that_is_yet_to_be_obtained(lab):
    later = {"name": "n", "path": "later.txt", "truth": "t.txt", "obtain": "Ask its authors."}
    lab.configure(later, names=False)
    assert "n (missing): there is no file later.txt. Ask its authors." in lab.run().stdout
    (lab.folder / "own.txt").rename(lab.folder / "later.txt")
    assert "there is no file" in lab.run(succeeds=False).stdout
    (lab.folder / "t.txt").write_text("1 2 3\n4 5 6\n")
    assert "missing" not in lab.run("results/lab/networks/n/zones.tsv").stdout
    assert lab.files("zones.tsv")
    assert not lab.files("map.*")
