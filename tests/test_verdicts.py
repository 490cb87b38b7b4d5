"""The rules by which the paper's claims are judged."""

import networkx as nx
import numpy as np
import pytest

import egozones as ez
from egozones.core.partition import Partition
from egozones.paper import measures
from egozones.paper.checks import DOZENS, between, enough, higher, lower
from egozones.paper.claims import TOPICS
from egozones.paper.evidence import Evidence
from egozones.paper.kinds import BA, ER, LFR, named
from egozones.paper.node_checks import roles
from egozones.paper.teaching import FIGURE_1, FIGURE_4
from egozones.paper.verdicts import Claim, judged
from egozones.study.measure import partition_figures, zone_figures

HOLDS, FAILS = (True, ""), (False, "")


def evidence(key, values):
    records = {name: {"status": "ok", key: x, "louvain_seeds": 1} for name, x in values.items()}
    return Evidence(records, None)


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
    ],
)
def test_verdicts(published, values, verdict):
    assert judged(published, values)[1] == verdict


def test_a_statement_shows_its_share_of_seeds_and_admits_an_unknown_reason():
    claim = Claim("", "", between(measures.LARGEST_ZONE, named("BA-3"), *DOZENS))
    row = claim.judge([evidence("max_zone", {"BA-3": size}) for size in (30, 100, *[23] * 8)])
    assert (row["verdict"], row["spread"]) == ("differs", "holds for 1 of 10 seeds")
    assert (row["reason"], row["see"]) == ("No reason is known.", "Table 8")


def test_each_side_is_named_in_the_order_of_the_claim():
    found = evidence("net_dep", dict(zip((ER + BA).names, (0.1, 0.2, 0.3, 0.4), strict=True)))
    assert lower(measures.NET_DEP, ER, BA.mean).run(found) == (
        True,
        "NetDep is 0.1 to 0.2 in the ER networks, and 0.35 in the BA networks on average.",
    )
    assert not higher(measures.NET_DEP, ER, BA).run(found)[0]
    assert not enough(50, measures.NET_DEP, ER + BA, "over", 0.25).run(found)[0]


def test_a_single_seed_and_a_fitted_network_are_marked():
    claim = Claim("", "", higher(measures.MODULARITY, named("com-dblp"), LFR))
    row = claim.judge([evidence("modularity", dict.fromkeys(("com-dblp", *LFR.names), 0.5))])
    assert (row["seeds"], row["basis"]) == ("1", "fitted")


def test_roles_are_compared_role_by_role():
    assert roles("figure_1", "5", ego="5 6", liaison="4 7").run(evidence("", {}))[0]
    assert not roles("figure_1", "5", ego="4 7", liaison="5 6").run(evidence("", {}))[0]


def test_every_claim_leads_to_a_table_or_figure():
    rows = [claim.judge([Evidence({}, None)]) for claims in TOPICS.values() for claim in claims]
    assert all(row["see"] for row in rows)
    assert len({row["claim"] for row in rows}) == len(rows)


@pytest.mark.parametrize("threshold", [0, 1])
def test_claims_about_whole_networks_are_judged_at_any_threshold(threshold):
    zones = ez.ego_zones(nx.ring_of_cliques(3, 4), threshold)
    halves = Partition(zones.network, np.arange(12) // 6)
    figures, series = zone_figures(zones, ez.louvain_communities(zones.network), None)
    record = figures | partition_figures(zones, halves) | {"status": "ok", "louvain_seeds": 1}
    claims = [claim for own in TOPICS.values() for claim in own if claim.check.uses]
    names = {name for claim in claims for _, name in claim.check.uses}
    found = Evidence(dict.fromkeys(names, record | {"series": series}), None)
    assert {claim.judge([found])["verdict"] for claim in claims} == {"reproduced", "differs"}


def test_centres_are_measured():
    series = zone_figures(ez.ego_zones([*FIGURE_1, ("x", "y")]), None, None)[1]
    assert series["centre_degree"] == ([5, 6], [1, 1])
    assert series["centred"] == ([2, 3, 4, 6, 7], [0.75, 1, 1, 1, 1])


def test_figure_4_has_the_roles_in_its_caption():
    zones = ez.ego_zones(FIGURE_4)
    zone, nodes = zones.zone_of("Ego"), zones.node_table().set_index("node")
    assert (zone.liaisons, zone.co_liaisons) == ({"Liaison"}, {"Co-liaison 1", "Co-liaison 2"})
    assert nodes.ow_indep["Liaison"] == nodes.degree["Liaison"]
