"""The page, used as a person would use it: in Chromium, and where browsers differ in Firefox."""

import csv
import io
import math
import shutil
import subprocess
from ctypes.util import find_library
from urllib.parse import urlencode

import networkx as nx
import pandas as pd
import pytest
from PIL import Image
from playwright.sync_api import expect, sync_playwright

import egozones as ez
from egozones.analysis.description import colouring
from egozones.explorer import explore
from tests.browsers import PROGRAMS, launch
from tests.hierarchies import nested

LESMIS = nx.les_miserables_graph()
OUTLINES = "paths => paths.map(path => path.getAttribute('d'))"
FOLLOW = "to => new Promise(shown => { onhashchange = () => shown(); location.hash = to })"
in_both = pytest.mark.parametrize("browser", PROGRAMS, indirect=True)
PHONE = {"width": 390, "height": 844}


@pytest.fixture(scope="module")
def downloads(tmp_path_factory):
    return tmp_path_factory.mktemp("downloads")


@pytest.fixture(scope="module")
def browser(request, downloads):
    with sync_playwright() as playwright:
        browser = launch(playwright, getattr(request, "param", "chromium"), downloads)
        yield browser
        browser.close()


@pytest.fixture
def page(browser):
    page, faults = browser.new_page(viewport={"width": 1280, "height": 760}), []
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


def middle(element):
    box = element.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def detail(page, heading):
    return page.locator(f"dt:text-is('{heading}') + dd")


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


def described(**options):
    """Six cliques of n0 to n29, in two halves of a whole, with all that can be known of them."""
    names = [f"n{n}" for n in range(30)]
    fine = [names[at : at + 5] for at in range(0, 30, 5)]
    graph = nx.relabel_nodes(nx.ring_of_cliques(6, 5), names.__getitem__)
    found = nested(graph, fine, [names[:15], names[15:]], [names])
    sizes = [(level.level, size) for level in found.levels for size in level.sizes]
    known = {
        "truth": {"Kernel": fine[0], "West": names[:15]},
        "annotations": {"splicing": fine[0], "repair": fine[1], "any": names},
        "nodes": {n: {"symbol": f"GEN{n[1:]}", "change": -at / 2} for at, n in enumerate(names)},
        "hits": fine[1],
        "support": pd.DataFrame(sizes, columns=["level", "size"]).assign(support=[0.5] + [1] * 8),
    }
    return ez.Description(found, **known | options)


@in_both
def test_the_map_leads_down_through_the_levels_to_what_a_group_is(page, show):
    about = described()
    show(about, methods=[])
    assert (page.locator(".node.group").count(), page.locator(".node.parent").count()) == (6, 2)
    assert {"Kernel", "repair", "West"} <= set(page.locator(".name").all_text_contents())
    assert column(page, "Group")[0] == "repair"  # which has the hits
    assert page.locator(".node [stroke-dasharray]").count() == 1
    page.select_option("#level", "2")
    for name in (about.names(2)[0].removesuffix(" (level 2)"), "West", "Kernel"):
        page.locator(".node.group", has_text=name).click()
        expect(page.locator("#name")).to_have_text(name)
    expect(page.locator("#facts")).to_contain_text(about.table().reason[0])
    told = {"Terms": "splicing", "Support": "0.50", "Parent": "West", "change": "mean -1"}
    for heading, text in (told | {"Hits": "0 of its members", "Evidence": "fit 1.00"}).items():
        expect(detail(page, heading)).to_contain_text(text)
    assert column(page, "Member") == about.table().member_labels[0]
    assert column(page, "Id") == about.table().members[0]
    page.locator("#trail a").last.click()
    expect(detail(page, "Children")).to_contain_text("repair")


def test_groups_are_found_by_name_or_term_and_nodes_by_any_name(page, show):
    show(described(), methods=[])
    for text, name in {"west": "West", "splicin": "Kernel", "n17": "GEN17", "gen3": "GEN3"}.items():
        page.fill("#search", text)
        page.press("#search", "Enter")
        expect(page.locator("#name")).to_have_text(name)
    expect(detail(page, "Other names")).to_have_text("n3")
    for address, name in {"node=GEN4": "GEN4", "group=repair": "repair"}.items():
        page.evaluate("address => location.hash = address", address)
        expect(page.locator("#name")).to_have_text(name)


def test_colours_are_those_of_the_figure(page, show):
    about = described(colour="change")
    show(about, methods=[])
    for colour in ("change", "hits", "support"):
        fills = page.locator(".group circle:first-of-type").evaluate_all(
            "discs => discs.map(disc => disc.getAttribute('fill'))"
        )
        assert sorted(fills) == sorted(colouring.of_groups(about, about.table(), colour).colours)
        page.select_option("#colour", "hits" if colour == "change" else "support")


def test_a_level_too_large_for_a_map_gives_way_to_a_coarser_one(page, show, monkeypatch):
    monkeypatch.setattr("egozones.explorer.data.MOST_GROUPS", 3)
    show(described(), methods=[])
    expect(page.locator("#name")).to_have_text("2 groups")
    show(described(), methods=[], level=0)
    expect(page.locator("#name")).to_have_text("6 groups")


def test_a_method_that_finds_nothing_leaves_no_blank_page(page, show):
    show(nx.balanced_tree(2, 3), methods=["communities", "zones"])
    expect(page.locator("#problems")).to_contain_text("close no cycle")
    assert page.locator(".node.group").count()
    page.select_option("#method", "communities")
    expect(page.locator("#facts")).to_contain_text("close no cycle")
    expect(detail(page, "With groups")).to_have_text("zones")
    assert page.locator(".node").count() == len(column(page, "Node")) == 15


@in_both
def test_back_and_reload_keep_the_table_its_order_and_the_look(page, show):
    def state():
        chosen = page.locator("[aria-pressed=true], [aria-sort]").all_text_contents()
        return chosen, column(page, "Neighbour"), page.input_value("#links")

    show(LESMIS, {"node": "Valjean"})
    page.click("#tabs >> text=Neighbours")
    page.click("th >> text=Neighbour")
    page.select_option("#links", "edges")
    before = state()
    page.locator("tbody a").first.click()
    expect(page.locator("#name")).to_have_text("Babet")
    page.select_option("#links", "dependencies")
    for step in ("history.back()", "window.stale = true; location.reload()"):
        page.evaluate(step)
        page.wait_for_function("!window.stale && document.title.startsWith('Valjean')")
        assert state() == before


@pytest.mark.parametrize("width", [1280, PHONE["width"]])
def test_no_cell_or_column_is_cut_off(page, show, width):
    page.set_viewport_size({"width": width, "height": 800})
    show(LESMIS, {"node": "Cosette"})
    expect(page.locator("th", has_text="Depends on")).to_be_visible()
    cut = "all => all.filter(each => each.scrollWidth > each.clientWidth + 1).length"
    assert page.locator("html, #rows, td").evaluate_all(cut) == 0
    page.click("#wide")
    expect(page.locator("th").last).to_be_visible()


def test_files_differ_in_name_and_pictures_have_a_title(page, show, saved):
    show(LESMIS, {"node": "Cosette"}, title="Novel")
    assert b">Cosette</text>" in (picture := saved("#save-svg")) and b">Novel: zones<" in picture
    page.evaluate("""() => {
        window.names = [];
        HTMLAnchorElement.prototype.click = function () { names.push(this.download) };
    }""")
    places = ["node=Cosette", "group=Cosette", "group=Cosette&node=Marius"][::-1]
    for address in places + [f"method=cliques&k={k}&node=Cosette" for k in (3, 4)]:
        page.evaluate(FOLLOW, address)
        page.click("#tabs >> text=Members")
        for button in ("#save-csv", "#save-svg"):
            page.click(button)
    assert len(set(page.evaluate("names"))) == 10


def test_what_is_known_stays_text(page, show):
    text = "</script><img src=x onerror=alert(1)>"
    nodes = {f"n{n}": {text: f"{text}{n // 15}", "name": f"{text} {n}"} for n in range(30)}
    groups = {text: [f"n{n}" for n in range(5)]}
    show(described(truth=groups, nodes=nodes, colour=text), {"group": text}, methods=[])
    expect(page.locator("#name")).to_have_text(text)
    expect(page.locator("#key")).to_contain_text(text)
    page.fill("#search", "img")
    assert page.locator("img").count() == 0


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
        expect(page.locator("#name")).to_have_text(ez.Description(groups).names()[row])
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
    within = {
        "mine": [{"Valjean", "Javert", "Cosette"}, {"Valjean", "Javert"}, {"Valjean", "Marius"}]
    }
    show(LESMIS, methods=[], found=within)
    address = page.locator("tbody a").nth(2).get_attribute("href")
    changed = nx.compose(LESMIS, nx.path_graph(["Aaron", "Abel", "Valjean"]))
    nx.set_edge_attributes(changed, 1, "weight")
    show(changed, address, methods=[], found={"mine": [{"Abel"}, *within["mine"][::-1]]})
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
    expect(page.locator("#left-out")).to_contain_text("The table of members lists them all.")
    expect(page.locator("#tabs")).to_contain_text("Members (801)")


def test_arcs_and_weights_can_be_seen(page, show):
    arcs = [("a", "b", 7), ("b", "a", 2), ("c", "a", 30), ("c", "b", 0.5)]
    graph = nx.DiGraph()
    graph.add_weighted_edges_from(arcs)
    show(ez.as_network(graph, directed="keep"), {"node": "a"})
    page.select_option("#links", "arcs")
    page.check("#values")
    assert arrowheads(page) == 4
    (ax, ay), (bx, by) = (middle(page.locator(f".node[href$='={node}']")) for node in "ab")
    eighths = round(4 * math.atan2(by - ay, bx - ax) / math.pi)
    forth, back = ("→↘↓↙←↖↑↗"[(eighths + turn) % 8] + "\ufe0e" for turn in (0, 4))
    both = f"{forth}7 {back}2"
    assert set(page.locator(".value").all_text_contents()) == {both, "30", "0.5"}
    assert column(page, "Weight to a") == ["", "2", "30"]
    assert column(page, "Weight from a") == ["", "7", ""]


def test_clique_variants_say_what_counts(page, show):
    graph = nx.DiGraph(map(tuple, "ab ac bc cd de ec ef eg fg".split()))
    nx.set_edge_attributes(graph, 3, "weight")
    graph["f"]["g"]["weight"] = 0.1
    show(graph, methods=["cliques"], k=3, directed_cliques=True, min_intensity=2)
    expect(page.locator("#facts")).to_contain_text("geometric mean of 2 or more. A clique's nodes")
    assert column(page, "Community") == ["a · b"]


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


@in_both
def test_the_keyboard_reaches_results_rows_and_zoom(page, show):
    show(LESMIS)
    page.keyboard.type("/mmep")
    for key in ("ArrowDown", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#name")).to_have_text("MmePontmercy")
    page.locator("th button:visible").last.focus()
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


@in_both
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


@in_both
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


def test_a_printed_page_has_every_member_and_column(page, show):
    if not shutil.which("pdftotext"):
        pytest.skip("needs pdftotext")
    show(nx.star_graph([f"n{n}x" for n in range(150)]), {"node": "n0x"})
    text = subprocess.check_output(["pdftotext", "-", "-"], input=page.pdf(format="A4")).decode()
    assert all(word in text for word in ("Depends", *(f"n{n}x" for n in range(150))))


@in_both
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
