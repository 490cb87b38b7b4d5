"""The report of a user's study."""

import re
import shutil
from base64 import b64decode

import networkx as nx
import pytest
from playwright.sync_api import expect

from egozones.study import ROOT
from egozones.study.report import exhibits, provenance
from egozones.workflow.plan import Plan
from tests.workflow.conftest import OWN, Lab
from tests.workflow.pages import browser, opened, printed, sticking_out  # noqa: F401

ODD = "_<img src=x onerror=alert(1)> 网络 #1 & a_name_that_goes_on_and_on_and_on_for_long"


@pytest.fixture(scope="module")
def study(tmp_path_factory):
    lab, outside = Lab(tmp_path_factory.mktemp("study")), tmp_path_factory.mktemp("elsewhere")
    nx.write_edgelist(nx.ring_of_cliques(4, 5), outside / "ring.txt", data=False)
    members = (f"{node},=<i>part {node // 5}\n" for node in range(20))
    (outside / "truth.csv").write_text("".join(["node,group\n", *members]))
    (outside / "broken.txt").write_text("a b 1\nb c -1\nc a 2\n")
    rows = [f"{x},{y},2019" for x, y in nx.ring_of_cliques(4, 5).edges] + ["0,1,2020"]
    (lab.folder / "years.csv").write_text("\n".join(["source,target,year", *rows]))
    ring = {"path": str(outside / "ring.txt"), "ground_truth": str(outside / "truth.csv")}
    lab.configure(
        {"name": ODD, **ring, "cliques": {"k": 3, "around": ["0"]}},
        {"name": "broken", "path": str(outside / "broken.txt")},
        OWN,
        {"name": "years", "path": "years.csv", "time": "year"},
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
    assert {name: b64decode(data) for name, data in held.items()}.items() >= {
        path.name: path.read_bytes() for path in (study.results / "tables").iterdir()
    }.items()
    assert all(b"threshold 0.4" in b64decode(held[f"zones.{end}"]) for end in ("md", "tex"))


def test_it_leads_with_what_was_read_and_found(browser, study, tmp_path):  # noqa: F811
    with opened(browser, shutil.copy(study.results / "report.html", tmp_path)) as page:
        for text in (
            "The study read 3 networks of 4",
            f"communities, zones, cliques (k = 3) and Louvain alike on {ODD}",
            "20 nodes, 44 unweighted edges",
            "It could not be read (failed): broken.txt",
            "=<i>part 0",
        ):
            expect(page.get_by_text(text).first).to_be_in_viewport()
        expect(page.get_by_alt_text(f"{ODD}: map of its communities")).to_be_in_viewport()
        assert page.locator("#network-1 .groups a").first.text_content() == "=<i>part 0"
        titles = page.locator("figcaption b").all_text_contents()
        assert f"{ODD}: the communities around 0." in titles
        assert not any("broken" in title for title in titles)
        rows = page.locator("#table-methods tbody tr")
        expect(rows.filter(has_text="control: random").first).to_contain_text("±")
        expect(rows.filter(has_text="control: neighbours").locator("td").first).to_have_text("20")


def test_it_fits_a_phone_and_a_sheet(browser, study):  # noqa: F811
    with opened(browser, study.results / "report.html", width=390) as page:
        assert sticking_out(page, scrolling=".wide") == []
        table, figure = (
            page.locator("#table-methods .wide").first,
            page.locator("figure .wide").first,
        )
        expect(figure).not_to_have_class(re.compile("more"))
        figure.click()
        for box in (table, figure):
            expect(box).to_have_class(re.compile("more"))
            box.evaluate("box => box.scrollTo(box.scrollWidth, 0)")
            expect(box).not_to_have_class(re.compile("more"))
        assert "SHA-256" in printed(page)


def test_it_offers_the_folder_s_files_only_within_the_folder(browser, study, tmp_path):  # noqa: F811
    with opened(browser, study.results / "report.html") as page:
        expect(page.get_by_role("link", name="Explore it")).to_have_count(3)
        page.get_by_role("link", name="=<i>part 2").click()
        expect(page.get_by_role("heading", name="=<i>part 2")).to_be_visible()
    with opened(browser, shutil.copy(study.results / "report.html", tmp_path)) as page:
        expect(page.get_by_role("link", name=re.compile("Explore it|PDF"))).to_have_count(0)
        saved = page.locator("#figure-prominency").get_by_role("link", name="PNG")
        picture = b64decode(saved.get_attribute("href").partition(",")[2])
        assert picture == (study.results / "figures/prominency.png").read_bytes()


def test_back_returns_to_the_reader_s_place(browser, study):  # noqa: F811
    with opened(browser, study.results / "report.html") as page:
        page.get_by_role("link", name="Summary").click()
        leaves = browser.browser_type.name == "chromium"  # Playwright loses Firefox on the way back
        for link in ("#table-zones a.term", *["a[href$='own/explore.html']"] * leaves):
            page.locator("#table-zones").evaluate("table => table.open = true")
            page.locator(link).first.evaluate("link => link.scrollIntoView({block: 'center'})")
            place = page.locator(link).first.bounding_box()["y"]
            page.locator(link).first.click()
            page.wait_for_function("/#term|explore/.test(location.href)")
            page.evaluate("history.back()")
            page.wait_for_function("location.hash == '#summary'")
            expect(page.locator(link).first).to_be_in_viewport()
            assert page.locator(link).first.bounding_box()["y"] == pytest.approx(place, abs=2)


def test_it_gives_its_command_and_the_years_without_groups(study):
    page = (study.results / "report.html").read_text(encoding="utf-8")
    assert "<code>egozones run lab.yaml</code>" in page
    assert "No group was found in 2020." in page


@pytest.mark.parametrize(
    ("files", "overrides", "command"),
    [
        ([], {}, "egozones run"),
        (["my lab/a.yaml"], {"seed": 3}, "egozones run 'my lab/a.yaml' --config seed=3"),
        (["a.yaml", "b.yaml"], {}, "snakemake --cores all --configfile a.yaml b.yaml"),
    ],
)
def test_the_command_names_the_study_as_it_was_given(
    files, overrides, command, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    assert provenance.command([tmp_path / file for file in files], overrides, tmp_path) == command


def test_a_command_is_stated_without_secrets_and_outside_paths(tmp_path):
    rest = "{edges} 2>/dev/null | awk '/a/' > {groups}"
    command = f"/home/me/bin/x {tmp_path}/y.cfg https://me:key@example.org/a?key {rest}"
    methods = ["zones", {"name": "x", "command": command}]
    networks = ["karate", {"name": "lesmis", "threshold": 0.4}]
    plan = Plan({"name": "lab", "networks": networks, "methods": methods})
    assert provenance.methods(plan.cases.values(), tmp_path) == [
        ("zones", "ours", "", "threshold: 0.5", "karate"),
        ("zones", "ours", "", "threshold: 0.4", "lesmis"),
        ("x", "command", f"…/x y.cfg https://example.org/a {rest}", "timeout: 600.0", ""),
    ]


def test_the_page_holds_only_so_much(tmp_path):
    (tmp_path / "networks/a").mkdir(parents=True)
    (tmp_path / "networks/a/map.png").write_bytes(bytes(exhibits.LARGEST_ATTACHMENT))
    page = exhibits.Exhibits(tmp_path, [])
    assert sum(bool(page.map("a", "Map")["data"]) for _ in range(1000)) == 5
    assert sum(bool(page.attachment("networks/a/map.png", "")["data"]) for _ in range(1000)) == 2
