"""The studies of the paper and the slides: their files, their verdicts and their reports."""

import gzip
import shutil
from pathlib import Path

import pandas as pd
import pytest
from playwright.sync_api import expect

from egozones.paper.contents import VERDICTS
from egozones.study import ROOT
from egozones.workflow.plan import Plan
from tests.workflow.conftest import Lab
from tests.workflow.pages import browser, opened, printed, sticking_out  # noqa: F401

BOTH = pd.read_csv(Path(__file__).with_name("verdicts.tsv"), sep="\t")
PINNED, SLIDES = (
    own.drop(columns="study").reset_index(drop=True) for _, own in BOTH.groupby("study")
)


def verdicts(lab):
    return pd.read_csv(lab.results / "reproduction.tsv", sep="\t", keep_default_na=False)


def paper_lab(folder, study="paper"):
    lab = Lab(folder)
    lab.results = lab.folder / "results" / study
    if study != "paper":
        shutil.copy(ROOT / "config" / f"{study}.yaml", folder / "lab.yaml")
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
    assert judged.sum() == 85
    assert (found.reason != "")[found.verdict.isin(["differs", "no data"])].all()
    assert (found.see != "").all() and found.claim.is_unique


def test_every_verdict(data, tmp_path):
    lab = paper_lab(tmp_path)
    lab.environment["EGOZONES_MIRROR"] = str(data / "mirror")
    lab.run("results/paper/reproduction.tsv")
    found = verdicts(lab)
    assert found[list(PINNED)].to_numpy().tolist() == PINNED.to_numpy().tolist()
    assert found.reproduced[found.verdict == "in part"].str.contains("It fails for").all()
    seeds = found.set_index("claim").seeds
    assert (seeds["com-amazon: the modularity"], seeds["football: the modularity"]) == ("1", "10")


def test_the_docs_state_the_pinned_counts():
    page = (ROOT / "docs" / "reproduction.md").read_text(encoding="utf-8")
    for (_, basis), own in BOTH.groupby(["study", "basis"]).verdict:
        counts = [(own == each).sum() for each in VERDICTS]
        assert f"| `{basis}` | {' | '.join(map(str, counts))} |" in page


def test_the_slides_say_where_to_get_their_networks(tmp_path):
    lab = paper_lab(tmp_path, "slides")
    assert lab.run("results/slides/reproduction.tsv").stdout.count("from cfinder.org") >= 1
    found = verdicts(lab)
    assert found.claim.tolist() == SLIDES.claim.tolist()
    assert set(found.verdict) == {"no data"}
    assert "from cfinder.org" in found.reason[0]
    assert Plan({"name": "slides", "networks": ["karate"]}).publication is None


@pytest.fixture(scope="module")
def slides(data, tmp_path_factory):
    lab = paper_lab(tmp_path_factory.mktemp("slides"), "slides")
    files = {f"cfinder/{p.name.removesuffix('.gz')}": p for p in data.glob("cfinder/*.txt*")}
    files["go/go-basic.obo"] = data / "biology" / "gene_ontology.1_2.obo.gz"
    for name, path in files.items():
        (target := lab.folder / "resources" / name).parent.mkdir(parents=True, exist_ok=True)
        target.write_bytes((gzip.decompress if path.suffix == ".gz" else bytes)(path.read_bytes()))
    shutil.copy(
        data / "biology" / "gene_association.sgd.gz", lab.folder / "resources/go/sgd.gaf.gz"
    )
    lab.run()
    return lab


def test_every_verdict_on_the_slides(browser, slides):  # noqa: F811
    assert verdicts(slides)[list(SLIDES)].to_numpy().tolist() == SLIDES.to_numpy().tolist()
    with opened(browser, slides.results / "report.html") as page:
        expect(page.locator(".headline")).to_contain_text("independent claims in the slides")
        expect(page.locator("#table-cliques")).to_contain_text("more in co-authorship (2.03 times)")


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
        link = claim.get_by_role("link", name="Measure")
        link.click()
        expect(page.locator(link.get_attribute("href"))).to_be_in_viewport()
        expect(page.locator(link.get_attribute("href"))).to_contain_text("karate 4")
        expect(page.locator("#observations")).to_contain_text("Observation 1. Zones are not comm")
        claim.get_by_role("link", name="Figure 7").click()
        assert page.locator("#figure-figure07_zone_networks img").bounding_box()["width"] > 800
        expect(page.locator("#figure-figure21_zone_ccdf")).to_contain_text("no data for this")


def test_on_a_phone_and_on_paper(browser, alone, paper):  # noqa: F811
    with opened(browser, alone, width=390) as page:
        assert sticking_out(page, scrolling=".wide") == []
        text = printed(page)
        assert text.count("Basis:") == len(PINNED)
        assert text.count("Alternative") >= 3  # from the last columns of the widest tables
