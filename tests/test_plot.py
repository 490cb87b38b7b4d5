import subprocess
import sys
import warnings

import nbformat
import networkx as nx
import numpy as np
import pytest
from matplotlib.colors import to_hex
from matplotlib.figure import Figure
from matplotlib.font_manager import findSystemFonts
from nbclient import NotebookClient
from PIL import Image, ImageColor

import egozones as ez
from egozones.plot.layout import layout
from egozones.plot.saving import new_figure, save_figure
from egozones.plot.style import BLUE, GREEN, RED, YELLOW, no_data
from tests.graphs import FIGURE_1


@pytest.fixture
def ax():
    return Figure().subplots()


def node_colours(ax):
    return [to_hex(colour).upper() for colour in ax.collections[-1].get_facecolors()]


def test_ccdf_counts_zeros_without_plotting_them(ax):
    assert ez.plot.ccdf({"x": [0, 1, 1, 4]}, ax=ax) is ax
    assert ax.lines[0].get_xydata().tolist() == [[1, 0.75], [4, 0.25]]


def test_cdf_takes_a_tally(ax):
    ez.plot.cdf({"x": ez.plot.Tally([0.2, 1], [1, 3])}, ax=ax)
    assert ax.lines[0].get_ydata().tolist() == [0, 0.25, 1]


def test_mean_by_size(ax):
    ez.plot.mean_by_size({"x": ([2, 2, 5], [0.2, 0.4, 1])}, ax=ax)
    assert ax.lines[0].get_xydata() == pytest.approx(np.array([[2, 0.3], [5, 1]]))


def test_roles_have_their_colours(ax):
    assert ez.plot.zone_roles(ez.ego_zones(FIGURE_1), 4, ax=ax) is ax
    assert node_colours(ax) == [YELLOW] * 3 + [RED, YELLOW, YELLOW, BLUE, GREEN, GREEN]


@pytest.mark.parametrize("draw", ["dependency_network", "prominent_nodes", "zone_network"])
@pytest.mark.parametrize("graph", [nx.empty_graph(0), nx.empty_graph(3), nx.path_graph(2)], ids=str)
def test_degenerate_networks_are_drawn(ax, draw, graph):
    assert getattr(ez.plot, draw)(ez.ego_zones(graph), ax=ax).texts


def test_labels_are_not_read_as_mathematics(ax):
    ez.plot.prominent_nodes(ez.ego_zones([(r"$\oops$", "$x$")]), ax=ax)
    ax.figure.draw_without_rendering()
    assert [text.get_parse_math() for text in ax.texts] == [False, False]


def test_the_layout_is_seeded():
    net = ez.as_network(nx.les_miserables_graph())
    assert np.array_equal(layout(net, seed=1), layout(net, seed=1))


def legend(ax):
    return [text.get_text() for text in ax.get_legend().texts]


@pytest.mark.parametrize(
    "first",
    ["ez.plot.ccdf({'x': [1, 2]});", "with ez.plot.style():\n    plt.plot([1, 2]);"],
    ids=["a plot", "the style"],
)
def test_a_notebook_shows_the_figures_after_our_first(first):
    cells = [
        f"import matplotlib.pyplot as plt\nimport egozones as ez\n{first}",
        "plt.plot([1, 2]);",
        "ez.plot.cdf({'x': [0.5]});",
    ]
    notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, cells)))
    NotebookClient(notebook, timeout=120).execute()
    figures = [sum("image/png" in out.get("data", ()) for out in c.outputs) for c in notebook.cells]
    assert figures == [1, 1, 1]


def test_charts_need_no_slow_library():
    code = "import sys, egozones as ez; ez.plot.cdf({'x': [0.5]}); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"pandas", "scipy.stats", "igraph"} & set(loaded)


@pytest.mark.parametrize("chart", [ez.plot.ccdf, ez.plot.cdf])
def test_a_name_with_a_leading_underscore_is_in_the_legend(ax, chart):
    assert legend(chart({"_mine": [1], "yours": [1]}, ax=ax)) == ["_mine", "yours"]


@pytest.mark.parametrize(
    ("chart", "values"), [(ez.plot.ccdf, [1, 2]), (ez.plot.prominency_bars, (10, 20))]
)
def test_long_names_leave_room_for_the_data_and_stay_apart(chart, values):
    figure, ((ax,),) = new_figure((4.2, 3.2))
    chart({f"{'long ' * 20}{year}{' name' * 20}": values for year in (2019, 2020)}, ax=ax)
    figure.draw_without_rendering()
    assert min(ax.get_position().size) > 0.55
    names = [*legend(ax), *(text.get_text() for text in ax.get_yticklabels())]
    assert len({name for name in names if "long" in name}) == 2


@pytest.mark.skipif(not any("CJK" in f for f in findSystemFonts()), reason="needs a CJK font")
def test_chinese_japanese_and_korean_find_a_font(ax, tmp_path):
    ez.plot.prominent_nodes(ez.ego_zones([("张伟", "たろう"), ("たろう", "김민준")]), ax=ax)
    with warnings.catch_warnings(action="error"):  # Matplotlib warns of each missing glyph
        ax.figure.savefig(tmp_path / "names.png")
    ax.set_title("标题")
    save_figure(ax.figure, tmp_path / "names.pdf")
    assert len(ax.title.get_fontfamily()) == 2


def test_labels_of_a_crowded_drawing_stay_readable(ax):
    ez.plot.prominent_nodes(ez.ego_zones(nx.powerlaw_cluster_graph(200, 2, 0.5, seed=0)), ax=ax)
    assert min(text.get_size() for text in ax.texts) >= 7


def test_the_node_that_a_drawing_is_about_is_named_however_crowded(ax):
    graph = nx.powerlaw_cluster_graph(300, 4, 0.9, seed=0)
    ez.plot.communities_around(ez.as_cover(ez.as_network(graph), [list(graph)]), 299, ax)
    assert "299" in [text.get_text() for text in ax.texts]


@pytest.mark.parametrize("draw", [ez.plot.prominent_nodes, ez.plot.zone_network])
def test_the_nodes_that_a_caption_names_are_named(ax, draw):
    draw(ez.ego_zones(nx.les_miserables_graph()), ax, named=["Enjolras"])
    assert [text.get_weight() for text in ax.texts if "Enjolras" in text.get_text()] == ["bold"]


def test_an_overlap_alone_shows_the_zones_nested_in_it(ax):
    zones = ez.ego_zones(nx.les_miserables_graph())
    ez.plot.zone_overlap(zones, "Valjean", "Marius", ax, alone=True)
    cosette, *nested = (text.get_text().split()[-1] for text in ax.get_legend().texts[3:])
    assert (cosette, len(nested)) == ("Cosette", 4)
    assert all(zones.zone_of(ego).members < zones.zone_of(cosette).members for ego in nested)


def test_timings_name_their_points(ax):
    ez.plot.timings([9, 5], [90, 10], [0.2, 0.1], [0.3, 0.01], ax, names=["large", "small"])
    assert {text.get_text(): text.xy for text in ax.texts} == {
        "large": (90, 300),
        "small": (10, 100),
    }


def test_the_groups_of_any_cover_are_drawn(ax):
    net = ez.as_network(nx.path_graph(5))
    cover = ez.as_cover(net, {"_left": [0, 1, 2], "right": [2, 3]})
    ez.plot.communities_around(cover, 2, ax)
    assert legend(ax) == ["_left (3 nodes)", "right (2 nodes)", "shared"]
    for other in (ez.ego_zones(net), ez.leiden_communities(net)):
        assert legend(ez.plot.communities_around(other, 2, Figure().subplots()))
    with pytest.raises(ez.InputError, match=r"4 is in no community\.$"):
        ez.plot.communities_around(cover, 4, ax)


def test_a_png_keeps_white_and_the_style_colours(tmp_path):
    figure, ((left, right),) = new_figure((4, 2), 1, 2)
    ez.plot.prominency_bars({"a": (30, 30)}, left)
    no_data(right, "none")
    save_figure(figure, tmp_path / "bars.png")
    picture = Image.open(tmp_path / "bars.png").convert("RGB")
    commonest = [colour for _, colour in sorted(picture.getcolors(), reverse=True)[:5]]
    assert picture.getpixel((0, 0)) == (255, 255, 255)
    for wanted in (RED, YELLOW, GREEN, "#F2F2F2"):
        assert abs(np.array(commonest) - ImageColor.getrgb(wanted)).max(axis=1).min() <= 2
