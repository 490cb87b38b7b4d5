"""What the command does to a folder that holds files already."""

import shutil
from pathlib import Path

import pytest

from egozones.cli import main

CLEAN = Path(__file__).parent / "inputs" / "clean.txt"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copy(CLEAN, "net.txt")


def run(command):
    return main([command.split()[0], "net.txt", *command.split()[1:]])


def names(pattern):
    return sorted(path.name for path in Path().glob(pattern) if path.name[0] != ".")


@pytest.mark.parametrize(
    ("command", "name"), [("zones --out .", "nodes.tsv"), ("explore --out a.html", "a.html")]
)
def test_a_person_s_file_is_replaced_only_by_force(command, name, capsys):
    Path(name).write_text("mine")
    assert run(command) == 2
    assert (Path(name).read_text(), names("*")) == ("mine", sorted([name, "net.txt"]))
    assert "--force" in capsys.readouterr().err
    assert run(f"{command} --force") == 0
    assert Path(name).read_text() != "mine"
    assert [path.read_text() for path in Path().glob(f"superseded/*/{name}")] == ["mine"]


def test_our_own_files_are_replaced_until_someone_edits_them():
    assert run("zones --out o") == run("zones --out o --threshold 0.3") == 0
    assert names("o/*.tsv") == ["memberships.tsv", "nodes.tsv", "zones.tsv"]
    Path("o/zones.tsv").write_text(Path("o/zones.tsv").read_text() + "my remark")
    assert run("zones --out o") == 2


def test_equal_files_need_no_ledger():
    run("zones --out o")
    Path("o/.egozones.json").unlink()
    assert run("zones --out o") == 0


def test_another_method_s_results_are_moved_aside_whole(capsys):
    run("zones --out o")
    zones = names("o/*")
    run("explore --out o/page.html")
    assert run("cliques -k 3 --out o") == 0
    assert names("o/superseded/*/*") == zones
    assert names("o/[pz]*") == ["page.html"]
    assert "o/superseded/" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("first", "second", "left"),
    [
        ("cliques -k 3-4", "cliques -k 4", ["communities.tsv"]),
        ("cliques -k 4", "cliques -k 3-4", ["k3/communities.tsv", "k4/communities.tsv"]),
        ("cliques -k 3-4", "cliques -k 5,6", ["k5/communities.tsv", "k6/communities.tsv"]),
        ("cliques -k 3-4", "zones", []),
    ],
)
def test_no_folder_of_an_earlier_k_is_left(first, second, left):
    assert run(f"{first} --out o") == run(f"{second} --out o") == 0
    found = (path.relative_to("o").as_posix() for path in Path("o").rglob("communities.tsv"))
    assert sorted(name for name in found if not name.startswith("superseded")) == left
    assert list(Path("o/superseded").rglob("communities.tsv"))


def test_a_folder_is_no_page(capsys):
    assert run("explore --out .") == 2
    assert "--out page.html" in capsys.readouterr().err


def test_repeated_exports_add_up():
    run("cliques -k 3 --out o --export graphml --export gexf")
    assert names("o/network.*") == ["network.gexf", "network.graphml"]
