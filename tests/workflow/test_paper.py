"""The paper's study: all its files, every verdict, and its report as a referee reads it."""

import shutil
from pathlib import Path

import pandas as pd
import pytest
from playwright.sync_api import expect

from tests.workflow.conftest import Lab
from tests.workflow.pages import browser, opened, printed, sticking_out  # noqa: F401

PINNED = pd.read_csv(Path(__file__).with_name("verdicts.tsv"), sep="\t")


def verdicts(lab):
    return pd.read_csv(lab.results / "reproduction.tsv", sep="\t", keep_default_na=False)


def paper_lab(folder):
    lab = Lab(folder)
    lab.results = lab.folder / "results" / "paper"
    return lab


@pytest.fixture(scope="module")
def paper(tmp_path_factory):
    """The whole study, run against an empty mirror."""
    lab = paper_lab(tmp_path_factory.mktemp("paper"))
    lab.output = lab.run().stdout
    return lab


def test_the_whole_paper_is_made_from_an_empty_mirror(paper):
    assert "com-dblp (missing)" in paper.output
    assert len(paper.output.splitlines()) <= 40
    for folder, count, suffixes in (("table", 18, "tsv md tex"), ("figure", 26, "pdf png")):
        for suffix in suffixes.split():
            stems = sorted(
                path.stem.split("_")[0]
                for path in paper.results.glob(f"{folder}s/{folder}*.{suffix}")
            )
            assert stems == [f"{folder}{number:02}" for number in range(1, count + 1)]
    assert paper.table("table05").max_overlap[["karate", "lesmis"]].tolist() == [7, 16]
    assert paper.table("table11").status.value_counts().to_dict() == {"missing": 16, "ok": 2}
    assert (
        len({text.splitlines()[0].partition(b".")[2] for text in paper.files("table*.md").values()})
        == 18
    )
    assert paper.run().jobs == []


def test_the_verdicts_that_need_no_download(paper):
    found = verdicts(paper)
    judged = found.verdict != "no data"
    assert found[["basis", "claim"]].equals(PINNED[["basis", "claim"]])
    assert found.verdict[judged].tolist() == PINNED.verdict[judged].tolist()
    assert judged.sum() == 86
    assert ((found.reason != "") == found.verdict.isin(["differs", "no data"])).all()


def test_every_verdict(data, tmp_path):
    lab = paper_lab(tmp_path)
    lab.environment["EGOZONES_MIRROR"] = str(data / "mirror")
    lab.run("results/paper/reproduction.tsv")
    found = verdicts(lab)
    assert found[list(PINNED)].to_numpy().tolist() == PINNED.to_numpy().tolist()
    seeds = found.set_index("claim").seeds
    assert (seeds["com-amazon: the modularity"], seeds["football: the modularity"]) == ("1", "10")


def test_the_docs_state_the_pinned_counts():
    page = (Path(__file__).parents[2] / "docs" / "reproduction.md").read_text(encoding="utf-8")
    for basis, own in PINNED.groupby("basis").verdict:
        counts = [
            (own == each).sum() for each in ("reproduced", "within spread", "differs", "no data")
        ]
        assert f"| `{basis}` | {' | '.join(map(str, counts))} |" in page


@pytest.fixture
def alone(paper, tmp_path):
    return shutil.copy(paper.results / "report.html", tmp_path)


def test_a_referee_gets_from_a_claim_to_its_evidence(browser, alone, paper):  # noqa: F811
    with opened(browser, alone) as page:
        expect(page.locator("h1")).to_contain_text("Ego-zones: non-symmetric dependencies")
        expect(page.get_by_text("doi:10.1007/s41109-019-0192-6")).to_be_in_viewport()
        independent = verdicts(paper).query("basis == 'independent' and verdict == 'reproduced'")
        expect(page.locator(".headline")).to_contain_text(f"{len(independent)} are reproduced")
        assert page.evaluate("document.body.scrollHeight") < 10_000
        claim = page.locator(".claim", has_text="karate: the number of zones nested in overlaps")
        expect(claim.get_by_text("contradicts itself")).to_be_visible()
        claim.get_by_role("link", name="Table 5").click()
        expect(page.locator("#table-table05_small_overlaps table")).to_be_in_viewport()
        claim.get_by_role("link", name="Figure 7").click()
        assert page.locator("#figure-figure07_zone_networks img").bounding_box()["width"] > 800
        expect(page.locator("#figure-figure21_zone_ccdf")).to_contain_text("no data for this")


def test_on_a_phone_and_on_paper(browser, alone, paper):  # noqa: F811
    with opened(browser, alone, width=390) as page:
        assert sticking_out(page, scrolling=".wide") == []
        text = printed(page)
        assert text.count("Basis:") == len(PINNED)
        assert text.count("Alternative") >= 3  # from the last columns of the widest tables
