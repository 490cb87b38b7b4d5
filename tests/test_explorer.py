"""The page, used as a person would use it, in Chromium and in Firefox."""

import csv
import io
import shutil
import subprocess
from ctypes.util import find_library
from urllib.parse import urlencode

import networkx as nx
import pytest
from PIL import Image
from playwright.sync_api import expect, sync_playwright

import egozones as ez
from egozones.explorer import explore
from tests.browsers import PROGRAMS, launch

LESMIS = nx.les_miserables_graph()
OUTLINES = "paths => paths.map(path => path.getAttribute('d'))"
PHONE = {"width": 390, "height": 844}


@pytest.fixture(scope="module")
def downloads(tmp_path_factory):
    return tmp_path_factory.mktemp("downloads")


@pytest.fixture(scope="module", params=PROGRAMS)
def browser(request, downloads):
    with sync_playwright() as playwright:
        browser = launch(playwright, request.param, downloads)
        yield browser
        browser.close()


@pytest.fixture
def page(browser):
    page, faults = browser.new_page(viewport={"width": 1400, "height": 850}), []
    page.on("pageerror", lambda fault: faults.append(fault))
    page.on("dialog", lambda fault: faults.append(fault))
    page.on("request", lambda sent: sent.url.startswith("http") and faults.append(sent))
    yield page
    page.close()
    assert faults == []


@pytest.fixture
def show(page, tmp_path):
    """Write a page and open it, at an address or at these fields of one."""

    def show(graph, at="", methods=("zones", "cliques"), **options):
        path = tmp_path / f"{len(list(tmp_path.iterdir()))}.html"
        ez.write_explorer(graph, path, methods=methods, **options)
        page.goto(path.as_uri() + (at if isinstance(at, str) else "#" + urlencode(at)))
        page.wait_for_selector("body:not([aria-busy])")

    return show


def drawn(page, kind):
    titles = page.locator(f".node.{kind} title").all_text_contents()
    return {title.rpartition(" (")[0] for title in titles}


def drawn_links(page):
    tips = page.locator(".link title").all_text_contents()
    return nx.Graph(tuple(tip.partition(": ")[0].split(" → ")) for tip in tips)


def arrowheads(page):
    return sum(head.count("Z") for head in page.locator(".arrows").evaluate_all(OUTLINES))


def column(page, name):
    place = page.locator("th").all_text_contents().index(name) + 1
    return page.locator(f"td:nth-child({place})").all_text_contents()


@pytest.fixture
def saved(page, downloads):
    """Press a button, and return the file that it saves. Firefox reports no download events."""

    def saved(button):
        before = set(downloads.iterdir())
        page.click(button)
        for _ in range(300):
            page.wait_for_timeout(100)
            new = set(downloads.iterdir()) - before
            if len(new) == 1 and (path := new.pop()).suffix not in (".part", ".crdownload"):
                if content := path.read_bytes():
                    return content
        pytest.fail("nothing was saved")

    return saved


def rows_of(content):
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"))))


def test_a_zone_is_drawn_by_role_with_its_arrows(page, show):
    show(LESMIS, {"node": "Cosette"})
    zones = ez.ego_zones(LESMIS)
    zone = zones.zone_of("Cosette")
    found = [drawn(page, role) for role in ("ego", "inner", "liaison", "co-liaison")]
    assert found == [zone.egos, zone.inner - zone.egos, zone.liaisons, zone.co_liaisons]
    arrows = zones.dependency_network().to_networkx().subgraph(zone.members)
    assert arrowheads(page) == arrows.number_of_edges()
    expect(page.locator("#facts")).to_contain_text("10 inner, counting the ego, and 5 outer")
    expect(page.locator("#left-out")).to_be_empty()


def test_the_members_table_agrees_with_the_library(page, show, saved):
    show(LESMIS, {"node": "Cosette"})
    zones, rows = ez.ego_zones(LESMIS), {row["Member"]: row for row in rows_of(saved("#save-csv"))}
    roles = zones.membership_table().query(f"zone == {zones.zone_of('Cosette').index}")
    assert {name: row["Role"] for name, row in rows.items()} == dict(roles[["node", "role"]].values)
    dependency = ez.dependencies(LESMIS).set_index(["source", "target"])["dependency"]
    for name in rows.keys() & set(LESMIS["Cosette"]):
        told = [float(rows[name][key]) for key in ("On Cosette", "Cosette on it")]
        expected = [dependency[name, "Cosette"], dependency["Cosette", name]]
        assert told == pytest.approx(expected, abs=5.1e-4)
        assert float(rows[name]["Weight to Cosette"]) == LESMIS[name]["Cosette"]["weight"]


def test_the_overview_leads_to_every_group_and_back(page, show):
    show(LESMIS, methods=["cliques"], k=3)
    groups = ez.clique_communities(LESMIS, 3)
    assert page.locator(".node.group").count() == len(groups)
    assert page.locator(".link").count() == groups.overlap_network().n_edges
    for row, members in enumerate(groups):
        page.locator("tbody a").nth(row).click()
        expect(page.locator("#name")).to_contain_text("Community of")
        assert set(column(page, "Member")) == drawn(page, "member") == members
        page.evaluate("history.back()")
        expect(page.locator("#name")).to_have_text(f"{len(groups)} communities")


def test_the_method_and_k_change_and_the_node_stays(page, show):
    show(LESMIS, {"node": "Valjean"})
    page.select_option("#method", "cliques")
    every = ez.clique_communities(LESMIS, range(3, 7))
    for k in (3, 5):
        page.select_option("#k", str(k))
        groups = [group for group in every[k] if "Valjean" in group]
        expect(page.locator("#facts")).to_contain_text(f"in {len(groups)} communities")
        expect(page.locator("#method-shown")).to_have_text(f"cliques, k = {k}")
        assert drawn(page, "member") | drawn(page, "shared") == frozenset().union(*groups)
    covers = [ez.ego_zones(LESMIS), *every.values()]
    assert len(column(page, "Group")) == sum(len(c.groups_of("Valjean")) for c in covers)


def test_a_saved_address_survives_a_changed_input(page, show):
    nested = {
        "mine": [{"Valjean", "Javert", "Cosette"}, {"Valjean", "Javert"}, {"Valjean", "Marius"}]
    }
    show(LESMIS, methods=[], found=nested)
    address = page.locator("tbody a").nth(2).get_attribute("href")
    changed = nx.compose(LESMIS, nx.path_graph(["Aaron", "Abel", "Valjean"]))
    nx.set_edge_attributes(changed, 1, "weight")
    show(changed, address, methods=[], found={"mine": [{"Abel"}, *nested["mine"][::-1]]})
    assert set(column(page, "Member")) == {"Valjean", "Marius"}


@pytest.mark.parametrize(
    ("address", "told"),
    [
        ("#node=Nobody", "no node “Nobody”"),
        ("#group=Nobody", "no zone of “Nobody”"),
        ("#method=cliques&k=9", "no cliques at k = 9"),
        ("#zone-12", "does not know the address"),
    ],
)
def test_an_unknown_address_says_so(page, show, address, told):
    show(LESMIS, address)
    expect(page.locator("#problems")).to_contain_text(told)


def test_a_thinned_zone_keeps_what_defines_it(page, show, saved):
    graph = nx.complete_graph(120)
    graph.add_edges_from((0, leaf) for leaf in range(120, 500))
    graph.add_edges_from((leaf, leaf + 380) for leaf in range(120, 500))
    show(graph, {"node": 0})
    expect(page.locator("#left-out")).to_contain_text("300 of 880 nodes and 2,000 of")
    links, nodes = drawn_links(page), drawn(page, "ego") | drawn(page, "inner")
    assert set(links) == nodes
    assert nx.is_connected(links)
    assert set(links["0"]) == nodes & set(map(str, graph[0]))
    assert len(rows_of(saved("#save-csv"))) == 880


def test_every_community_of_a_node_is_drawn_and_in_the_key(page, show):
    graph = nx.compose(nx.windmill_graph(13, 4), nx.complete_graph([0, *range(100, 500)]))
    show(graph, {"node": 0}, methods=["cliques"], k=[4])
    assert page.locator("#key a").count() == 14
    assert drawn(page, "member") >= set(map(str, range(1, 40)))


def test_communities_that_find_no_room_are_counted(page, show):
    show(nx.windmill_graph(400, 3), {"node": 0}, methods=["cliques"], k=[3])
    expect(page.locator("#left-out")).to_contain_text("Of the communities, 101 found no room.")


def test_arcs_and_weights_can_be_seen(page, show):
    arcs = [("a", "b", 7), ("b", "a", 2), ("c", "a", 30), ("c", "b", 0.5)]
    graph = nx.DiGraph()
    graph.add_weighted_edges_from(arcs)
    show(ez.as_network(graph, directed="keep"), {"node": "a"})
    page.select_option("#links", "arcs")
    page.check("#values")
    assert arrowheads(page) == 4
    assert set(page.locator(".value").all_text_contents()) == {"7 / 2", "30", "0.5"}
    assert column(page, "Weight to a") == ["", "2", "30"]
    assert column(page, "Weight from a") == ["", "7", ""]


def test_clique_variants_say_what_counts(page, show):
    graph = nx.DiGraph(map(tuple, "ab ac bc cd de ec ef eg fg".split()))
    nx.set_edge_attributes(graph, 3, "weight")
    graph["f"]["g"]["weight"] = 0.1
    show(graph, methods=["cliques"], k=3, directed_cliques=True, min_intensity=2)
    expect(page.locator("#facts")).to_contain_text("geometric mean of 2 or more. A clique's nodes")
    assert column(page, "Community") == ["a · b · c"]


def test_search_is_forgiving_and_says_how_many_it_found(page, show):
    names = ["Zoë", "NEWMAN, M", "Søren O’Neil", "张伟", "++", *(f"gene{n}" for n in range(30))]
    show(nx.path_graph(names))
    typed = {"zoe": 0, "Newman M": 1, "m. newman": 1, "nwemn": None, "nemwan": 1, "soren oneil": 2}
    for text, place in (typed | {"伟": 3, "+": 4}).items():
        page.fill("#search", text)
        expected = [] if place is None else [names[place]]
        expect(page.locator("#results a")).to_have_text(expected)
    page.fill("#search", "gene")
    expect(page.locator("#results")).to_contain_text("The first 10 of 30")
    page.click("#results .all")
    expect(page.locator("tbody tr")).to_have_count(30)


def test_the_keyboard_reaches_results_rows_and_zoom(page, show):
    show(LESMIS)
    page.keyboard.type("/mmep")
    for key in ("ArrowDown", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#name")).to_have_text("MmePontmercy")
    page.locator("th button").last.focus()
    second = column(page, "Member")[1]
    for key in ("Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#name")).to_have_text(second)
    page.keyboard.press("Tab")
    page.keyboard.press("+")
    expect(page.locator("#drawing")).to_have_class("zoomed")


def test_tables_sort(page, show):
    show(LESMIS)
    sizes = sorted(ez.ego_zones(LESMIS).sizes.tolist())
    assert list(map(int, column(page, "Size"))) == sizes[::-1]
    page.click("th >> text=Size")
    page.click("th >> text=Size")
    assert list(map(int, column(page, "Size"))) == sizes
    page.click("th >> text=Zone")
    assert column(page, "Zone")[0] == "Anzelma"


def test_zooming_parts_the_nodes_and_names_more_of_them(page, show):
    show(nx.star_graph([f"author number {n}" for n in range(250)]), {"node": "author number 0"})
    named = """() => {
        const view = drawing.getBoundingClientRect();
        const seen = [...drawing.querySelectorAll(".node")].map(n => n.getBoundingClientRect())
            .filter(b => b.left > view.left && b.right < view.right)
            .filter(b => b.top > view.top && b.bottom < view.bottom);
        return drawing.querySelectorAll(".name").length / seen.length;
    }"""
    assert page.evaluate(named) < 0.5
    for _ in range(5):
        page.click("#zoom-in")
    page.wait_for_function(f"({named})() > 0.8")


def test_labels_stay_text_in_the_page_and_in_spreadsheets(page, show, saved):
    label, others = "</script><img src=x onerror=alert(1)>", ["=1+1", 'a,"b"\nc', "$title", "-5"]
    show([(label, other) for other in others], {"node": label}, title=label)
    expect(page.locator("#name")).to_have_text(label)
    expect(page.locator("h1")).to_have_text(label)
    assert page.locator("img").count() == 0
    expected = {label, "'=1+1", *others[1:]}
    assert {row["Member"] for row in rows_of(saved("#save-csv"))} == expected
    page.click("#copy")
    page.evaluate("document.body.append(document.createElement('textarea'))")
    page.press("textarea", "ControlOrMeta+v")
    pasted = csv.DictReader(io.StringIO(page.input_value("textarea")), delimiter="\t")
    assert {row["Member"] for row in pasted} == expected


def test_pictures_are_saved_with_their_names(page, show, saved):
    show([("hub", "x" * 28 + "👩‍🔬" * 5), ("hub", "bell\a")], {"node": "hub"})
    assert "x" * 28 + "👩‍🔬…" in page.locator(".name").all_text_contents()
    assert saved("#save-png").startswith(b"\x89PNG")
    svg = saved("#save-svg")
    if not find_library("cairo"):
        pytest.skip("needs Cairo, to draw the SVG file with another program than the browser")
    cairosvg = pytest.importorskip("cairosvg")
    unnamed = svg.replace(b">hub</text>", b"></text>")
    dark = [
        sum(Image.open(io.BytesIO(cairosvg.svg2png(s))).convert("L").histogram()[:80])
        for s in (svg, unnamed)
    ]
    assert dark[0] > dark[1] + 30


def test_a_phone_shows_the_drawing_first_with_readable_names(page, show):
    page.set_viewport_size(PHONE)
    show(LESMIS, {"node": "Cosette"})
    box = page.locator("#drawing").bounding_box()
    assert box["y"] + box["height"] <= PHONE["height"]
    assert page.locator(".name").first.bounding_box()["height"] >= 12
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]


def test_a_printed_page_has_every_member_and_column(browser, page, show):
    if browser.browser_type.name != "chromium" or not shutil.which("pdftotext"):
        pytest.skip("needs pdftotext, and Playwright prints only from Chromium")
    show(nx.star_graph([f"n{n}x" for n in range(150)]), {"node": "n0x"})
    text = subprocess.check_output(["pdftotext", "-", "-"], input=page.pdf(format="A4")).decode()
    assert all(word in text for word in ("Depends", *(f"n{n}x" for n in range(150))))


def test_the_page_works_inside_a_notebook_s_frame(page, tmp_path):
    notebook = tmp_path / "notebook.html"
    inline = explore(LESMIS, "Cosette", methods=["zones"])._repr_html_()
    notebook.write_text(f'<meta charset="utf-8">{inline}', "utf-8")
    page.goto(notebook.as_uri())
    frame = page.frame_locator("iframe")
    expect(frame.locator("#name")).to_have_text("Cosette")
    frame.locator("td a", has_text="Marius").click()
    expect(frame.locator("#name")).to_have_text("Marius")
    assert page.url == notebook.as_uri()


@pytest.mark.parametrize("graph", [nx.empty_graph(0), nx.empty_graph(2)], ids=str)
def test_a_network_without_edges_has_a_page(page, show, graph):
    show(graph, {"method": "cliques", "node": 0})
    expect(page.locator("#name")).to_have_text("0" if graph else "0 communities")


def test_what_is_past_its_limit_is_named_on_the_page(page, show, monkeypatch):
    monkeypatch.setattr(ez.limits.PAGE_ITEMS, "value", 2 * LESMIS.number_of_edges())
    show(LESMIS, {"node": "Myriel"}, methods=["zones"])
    expect(page.locator("footer")).to_contain_text("Left out: zones. Over the limit")
    assert drawn(page, "neighbour") == {"Myriel", *LESMIS["Myriel"]}
