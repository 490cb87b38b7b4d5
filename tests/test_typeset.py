"""A study's tables, as they are filled and set for reading."""

import re
import shutil
import subprocess

import pytest

from egozones.study.records import Records, save
from egozones.study.tables.kinds import KINDS, Kind, TablePlan
from egozones.study.tables.rows import table_rows
from egozones.study.tables.typeset import Typeset

AWKWARD = ["a_b & 50%", "$x$", "<script>", r"\input{x} #~^", "[a|b]", "Zoë 网络", "WIDE_" * 19]
needs_latex = pytest.mark.skipif(not shutil.which("pdflatex"), reason="needs pdflatex")


def compiled(table, folder, document):
    (folder / "table.tex").write_text(table.latex(), encoding="utf-8")
    (folder / "paper.tex").write_text(
        r"\documentclass{article}\begin{document}\input{table}\newpage More.\end{document}"
    )
    command = ["pdflatex", "-halt-on-error", "-interaction=nonstopmode", document]
    return subprocess.run(command, cwd=folder, capture_output=True, check=True).stdout


@needs_latex
@pytest.mark.parametrize("document", ["table", "paper"])
def test_latex_compiles_alone_and_within_a_document(tmp_path, document):
    table = Typeset("T", "MCC > 0.9", ["Network", "Share, %"], [[name, "–"] for name in AWKWARD])
    pages = {"table": b"(1 page", "paper": b"(2 pages"}[document]
    assert pages in compiled(table, tmp_path, document)


@needs_latex
def test_a_wide_and_long_table_fits_the_page_and_loses_nothing(tmp_path):
    headings = ["Network", *KINDS["zones"].columns.values()]
    rows = [
        [name, *(f"{row + 10},{column + 100}" for column in range(1, len(headings)))]
        for row, name in enumerate(AWKWARD * 12)
    ]
    table = Typeset("T", KINDS["zones"].caption, headings, rows)
    assert not re.search(rb"Overfull|too large", compiled(table, tmp_path, "paper"))
    assert sorted(re.findall(r"\d\d,\d\d\d", table.latex())) == [c for r in rows for c in r[1:]]


def test_markdown_keeps_text_as_text():
    text = Typeset("T", "", ["Network"], [[name] for name in AWKWARD]).markdown()
    assert all(
        part in text for part in (r"a\_b &amp; 50%", r"\$x\$", "&lt;script&gt;", r"\[a\|b\]")
    )


def test_a_mistyped_key_of_a_column_fails(tmp_path, monkeypatch):
    save(path := tmp_path / "own" / "zones.zip", {"status": "ok", "nodes": 9})
    monkeypatch.setitem(KINDS, "typo", Kind("", "", {"nodes": "Nodes", "ndoes": "Nodes"}))
    with pytest.raises(KeyError, match="ndoes"):
        table_rows(TablePlan("", "", "typo", ["own"]), Records([path]))
