"""The manual's commands run, and its tables keep up with the code. Its Python runs as doctests."""

import re
import shlex
import shutil
from dataclasses import fields

import pytest
import yaml

from egozones import limits
from egozones.cli import main
from egozones.io.options import ReadOptions
from egozones.study import ROOT
from egozones.study.config import OUTPUT_KEYS, NetworkEntry, Study
from egozones.workflow.plan import Plan

PAGES = {path.name: path.read_text() for path in [ROOT / "README.md", *ROOT.glob("docs/*.md")]}
EXAMPLES = [
    example
    for text in PAGES.values()
    for example in re.findall(r"(?m)^\$ egozones (?!run)(.*)\n((?:(?!\$ |```).*\n)*)", text)
]


@pytest.mark.parametrize(("command", "shown"), EXAMPLES, ids=[command for command, _ in EXAMPLES])
def test_commands_print_what_is_shown(command, shown, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(shutil.copytree(ROOT / "config/example", tmp_path / "example"))
    assert main(shlex.split(command)) == 0
    printed = " ".join(capsys.readouterr().out.split())
    for part in shown.split("…"):
        assert " ".join(part.split()) in printed


def test_the_first_example_writes_its_map(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    exec(re.findall(r"(?s)```python\n(.*?)```", PAGES["README.md"])[0], {})
    assert (tmp_path / "map.png").exists()


def test_studies_are_valid():
    texts = [
        block for text in PAGES.values() for block in re.findall(r"(?s)```yaml\n(.*?)```", text)
    ]
    for text in [
        *texts,
        *((ROOT / f"config/{name}.yaml").read_text() for name in ("questions", "benchmark")),
    ]:
        assert Plan(yaml.safe_load(text), [ROOT / "config/example/study.yaml"]).cases


def test_every_option_key_and_limit_is_listed():
    keys = {*Study.model_fields, *NetworkEntry.model_fields} - {"reading", "outputs"} | {
        *OUTPUT_KEYS
    }
    assert [key for key in keys if f"`{key}`" not in PAGES["configuration.md"]] == []
    assert [o.name for o in fields(ReadOptions) if f"`{o.name}`" not in PAGES["inputs.md"]] == []
    for limit in vars(limits).values():
        if isinstance(limit, limits.Limit):
            assert f"| {limit.value:,} | `{limit.variable}`" in PAGES["limits.md"]


def test_links_lead_somewhere():
    for name, text in PAGES.items():
        folder = ROOT if name == "README.md" else ROOT / "docs"
        targets = re.findall(r'(?:\]\(|src=")(?!http)([^)#"]+)', text)
        assert [target for target in targets if not (folder / target).exists()] == []
