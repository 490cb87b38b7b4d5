"""The report of a user's study."""

import re
import shutil
from base64 import b64decode

import networkx as nx
import pytest
from playwright.sync_api import expect

from egozones.study import ROOT
from tests.workflow.conftest import OWN, Lab
from tests.workflow.pages import browser, opened, printed, sticking_out  # noqa: F401

ODD = "_<img src=x onerror=alert(1)> 网络 #1 & a_name_that_goes_on_and_on_and_on_for_long"


@pytest.fixture(scope="module")
def study(tmp_path_factory):
    lab, outside = Lab(tmp_path_factory.mktemp("study")), tmp_path_factory.mktemp("elsewhere")
    nx.write_edgelist(nx.ring_of_cliques(4, 5), outside / "ring.txt", data=False)
    (outside / "truth.txt").write_text(
        "".join(" ".join(map(str, range(at, at + 5))) + "\n" for at in range(0, 20, 5))
    )
    (outside / "broken.txt").write_text("a b 1\nb c -1\nc a 2\n")
    ring = {"path": str(outside / "ring.txt"), "ground_truth": str(outside / "truth.txt")}
    lab.configure(
        {"name": ODD, **ring, "cliques": {"k": 3, "around": ["0"]}},
        {"name": "broken", "path": str(outside / "broken.txt")},
        OWN,
        threshold=0.4,
    )
    lab.run(succeeds=False)
    lab.outside = outside
    return lab


def test_no_result_holds_a_path_outside_the_study(study):
    places = [str(place).encode() for place in (study.outside, study.folder, ROOT)]
    files = study.files("*")
    assert [path for path in files if any(place in files[path] for place in places)] == []


def test_the_report_holds_the_tables_and_their_settings(study):
    page = (study.results / "report.html").read_text(encoding="utf-8")
    held = dict(re.findall(r'download="([^"]+)" href="data:[^,]+,([^"]+)"', page))
    assert {name: b64decode(data) for name, data in held.items()} == {
        path.name: path.read_bytes() for path in (study.results / "tables").iterdir()
    }
    assert all(b"threshold 0.4" in b64decode(held[f"zones.{end}"]) for end in ("md", "tex"))


def test_it_leads_with_what_was_read_and_found(browser, study, tmp_path):  # noqa: F811
    with opened(browser, shutil.copy(study.results / "report.html", tmp_path)) as page:
        for text in (
            "The study read 2 networks of 3",
            f"communities, zones, cliques (k = 3) and Louvain alike on {ODD}",
            "20 nodes, 44 unweighted edges",
            "It could not be read (failed): broken.txt",
        ):
            expect(page.get_by_text(text).first).to_be_in_viewport()
        titles = page.locator("figcaption b").all_text_contents()
        assert f"{ODD}: the communities around 0." in titles
        assert not any("broken" in title for title in titles)
        rows = page.locator("#table-methods tbody tr")
        expect(rows.filter(has_text="control: random").first).to_contain_text("±")
        expect(rows.filter(has_text="control: neighbours").locator("td").first).to_have_text("20")


def test_it_fits_a_phone_and_a_sheet(browser, study):  # noqa: F811
    with opened(browser, study.results / "report.html", width=390) as page:
        assert sticking_out(page, scrolling=".wide") == []
        assert "SHA-256" in printed(page)
