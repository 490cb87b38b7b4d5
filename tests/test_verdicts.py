"""The rules by which a publication's claims are judged."""

from itertools import chain

import networkx as nx
import numpy as np
import pytest

import egozones as ez
from egozones.core.partition import Partition
from egozones.core.tally import tally
from egozones.paper import measures
from egozones.paper.checks import DOZENS, PARTLY, enough, every, higher, lower, named
from egozones.paper.claims import TOPICS
from egozones.paper.evidence import Evidence
from egozones.paper.kinds import BA, ER, LFR
from egozones.paper.node_checks import roles
from egozones.paper.reproduction import Shown
from egozones.paper.slides import claims as slides
from egozones.paper.slides.contents import NETWORKS
from egozones.paper.slides.curves import Curve
from egozones.paper.teaching import EXAMPLES, FIGURE_1, FIGURE_4
from egozones.paper.verdicts import CHANGED, Claim, judged
from egozones.study.measure import partition_figures, zone_figures
from egozones.study.tables.kinds import TablePlan

HOLDS, IN_PART, FAILS = (True, ""), (PARTLY, ""), (False, "")
ONE, _ = EXAMPLES
PAPER, SLIDES = ([*chain(*topics.values())] for topics in (TOPICS, slides.TOPICS))


def evidence(key, values):
    records = {name: {"status": "ok", key: x, "louvain_seeds": 1} for name, x in values.items()}
    return Evidence(records, None)


def net_deps(*values):
    return evidence("net_dep", dict(zip((ER + BA).names, values, strict=True)))


@pytest.mark.parametrize(
    ("published", "values", "verdict"),
    [
        ("4.218", [4.2186], "reproduced"),
        ("4.219", [4.2186], "reproduced"),
        ("4.217", [4.2186], "differs"),
        ("7", [8], "differs"),
        ("0.50", [0.47, 0.49, 0.52, 0.53], "within spread"),
        ("0.60", [0.47, 0.49, 0.52, 0.53], "differs"),
        (None, [HOLDS] * 10, "reproduced"),
        (None, [HOLDS, FAILS] * 5, "within spread"),
        (None, [HOLDS] * 4 + [FAILS] * 6, "differs"),
        (None, [IN_PART], "in part"),
        (None, [HOLDS] * 4 + [IN_PART] + [FAILS] * 5, "in part"),
    ],
)
def test_verdicts(published, values, verdict):
    assert judged(published, values)[1] == verdict


def test_a_statement_shows_its_share_of_seeds_and_admits_an_unknown_reason():
    claim = Claim("", "", every(measures.LARGEST_ZONE, named("BA-3"), "from", DOZENS))
    row = claim.judge([evidence("max_zone", {"BA-3": size}) for size in (30, 100, *[23] * 8)])
    assert (row["verdict"], row["spread"]) == ("differs", "holds for 1 of 10 seeds")
    assert row["reason"] == "No reason is known."


@pytest.mark.parametrize(
    ("values", "holds", "ending"),
    [
        ((0.1, 0.2, 0.3, 0.4), True, "in the ER networks, against 0.3 to 0.4 in the BA networks."),
        (
            (0.1, 0.35, 0.3, 0.4),
            PARTLY,
            "It fails for ER-0.001 (0.35) against BA-3 (0.3). It holds on average (0.225 against "
            "0.35).",
        ),
        (
            (0.3, 0.9, 0.5, 0.4),
            False,
            "against BA-3 (0.5) and BA-4 (0.4). It fails on average too.",
        ),
    ],
)
def test_kinds_of_network_are_compared_each_with_each_and_by_their_means(values, holds, ending):
    found, text = lower(measures.NET_DEP, ER, BA).run(net_deps(*values))
    assert found == holds
    assert text.endswith(ending)


def test_bounds_and_shares_of_networks():
    found = net_deps(0.1, 0.2, 0.3, 0.4)
    assert every(measures.NET_DEP, ER, "under", BA.mean(0.5)).run(found)[0] == PARTLY
    assert not enough(50, measures.NET_DEP, ER + BA, "over", 0.25).run(found)[0]
    nobody = ER.having(measures.NET_DEP, "over", 0.5)
    assert not every(measures.NET_DEP, nobody, "under", 1).run(found)[0]


def test_a_note_gives_the_other_reading_and_its_result():
    check, other = (every(measures.NET_DEP, BA, "over", bound) for bound in (0.2, 0.5))
    row = Claim("", "", check, others={"At first": other}).judge([net_deps(0, 0, 0.3, 0.4)])
    assert row["verdict"] == "reproduced"
    assert row["note"].startswith("At first, the verdict is “differs”. NetDep is 0.3 to 0.4")


def test_every_changed_reading_keeps_the_other():
    assert all(claim.others for claim in PAPER + SLIDES if CHANGED in claim.note)


def test_a_number_is_sought_only_in_a_table_that_has_it():
    shown = Shown([TablePlan("zones", "Table 8", "zones", ["BA-3"])], [], "zones")
    claim = Claim("Fig. 9", "", higher(measures.LARGEST_ZONE, named("BA-3"), named("BA-4")))
    assert shown.titles(claim) == "Table 8; Measure 1; Figure 9"
    (row,) = shown.further_values(evidence("max_zone", {"BA-4": 7}))
    assert (row["number"], row["network"], row["value"]) == (1, "BA-4", 7)


def test_a_single_seed_and_a_fitted_network_are_marked():
    claim = Claim("", "", higher(measures.MODULARITY, named("com-dblp"), LFR))
    row = claim.judge([evidence("modularity", dict.fromkeys(("com-dblp", *LFR.names), 0.5))])
    assert (row["seeds"], row["basis"]) == ("1", "fitted")


def test_roles_are_compared_role_by_role():
    assert roles(ONE, "5", ego="5 6", liaison="4 7").run(evidence("", {}))[0]
    assert not roles(ONE, "5", ego="4 7", liaison="5 6").run(evidence("", {}))[0]


@pytest.mark.parametrize("threshold", [0, 1])
def test_the_paper_is_judged_at_any_threshold(threshold):
    zones = ez.ego_zones(nx.ring_of_cliques(3, 4), threshold)
    halves = Partition(zones.network, np.arange(12) // 6)
    figures, series = zone_figures(zones, ez.louvain_communities(zones.network), None)
    record = figures | partition_figures(zones, halves) | {"status": "ok", "louvain_seeds": 1}
    claims = [claim for claim in PAPER if claim.uses and not claim.where.startswith("Fig. ")]
    claims += [claim for claim in PAPER if any(measure.plotted_in for measure, _ in claim.uses)]
    names = {name for claim in claims for _, name in claim.uses}
    found = Evidence(dict.fromkeys(names, record | {"series": series}), lambda *_: zones)
    assert {claim.judge([found])["verdict"] for claim in claims} == {"reproduced", "differs"}


@pytest.mark.parametrize("k", [3, 9])
def test_the_slides_are_judged_with_few_communities_or_none(k):
    labels = dict(enumerate("BRIGHT LIGHT GOLD DAY PLAY Zds1p".split()))
    cliques = ez.clique_communities(nx.relabel_nodes(nx.ring_of_cliques(3, 4), labels), k)
    covers = {"cliques": cliques, "louvain": ez.louvain_communities(cliques.network)}
    statistics = cliques.statistics()
    record = cliques.summary() | statistics.figures | {"status": "ok", "louvain_seeds": 1}
    record |= {"edges": 21, "total_weight": 21}
    record["series"] = {key: tally(values) for key, values in statistics.distributions.items()}
    scan = {"status": "ok", "scan": ez.clique_scan(cliques.network, range(3, 7)).to_dict("list")}
    found = Evidence(
        dict.fromkeys(NETWORKS, record),
        lambda _, method, seed: covers[method],
        {name: {"scan": scan} for name in NETWORKS},
    )
    verdicts = {claim.text: claim.judge([found])["verdict"] for claim in SLIDES}
    assert verdicts["Community sizes follow a power law"] == "differs"


def test_a_crossover_is_found_where_the_law_changes():
    x = np.arange(1, 61)
    head, tail = Curve(x, np.where(x <= 20, -x / 5, -4.1 - 1.5 * np.log(x / 20))).split()
    assert (head.values[-1], round(tail.exponent, 6)) == (20, 1.5)
    assert head.misfit > 1 > tail.misfit


def test_an_overlap_is_measured_against_its_larger_zone():
    series = zone_figures(ez.ego_zones(FIGURE_1), None, None)[1]
    assert max(series["overlap_percent"].values) == 100 * 4 // 7


def test_figure_4_has_the_roles_in_its_caption():
    zones = ez.ego_zones(FIGURE_4)
    zone, nodes = zones.zone_of("Ego"), zones.node_table().set_index("node")
    assert (zone.liaisons, zone.co_liaisons) == ({"Liaison"}, {"Co-liaison 1", "Co-liaison 2"})
    assert nodes.ow_indep["Liaison"] == nodes.degree["Liaison"]
