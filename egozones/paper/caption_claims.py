"""What the paper says of particular nodes and zones in its small networks."""

from collections.abc import Callable
from typing import Any

from egozones.methods.dependency import dependencies
from egozones.methods.zones import Zones, ego_zones
from egozones.paper.evidence import Evidence, Finding, same
from egozones.paper.teaching import FIGURE_1, FIGURE_4
from egozones.paper.verdicts import Claim


def _node(zones: Zones, label: str) -> dict[str, Any]:
    at = zones.network.position(label)
    types = {name: int(values[at]) for name, values in zones.dependency_types.items()}
    return {**types, "prominency": zones.prominency[at], "degree": zones.network.degrees[at]}


def _on(zones: Zones, label: str) -> set[str]:
    """Return the nodes that one depends on."""
    arrows = zones.dependency_network()
    return set(arrows.labels[arrows.neighbours(arrows.position(label))])


def _profile(label: str, expected: tuple[int, ...]) -> Claim:
    def test(evidence: Evidence) -> Finding:
        node = _node(evidence.zones("karate"), label)
        found = tuple(int(node[key]) for key in ("ow_indep", "tw_dep", "ow_dep", "degree"))
        return found == expected, str(found)

    text = f"Karate node {label} has (OwIndep, TwDep, OwDep, degree) = {expected}"
    return Claim("Fig. 2", text, None, test)


def _roles(zones: Zones, ego: str) -> list[str]:
    zone = zones.zone_of(ego)
    roles = {"ego": zone.egos, "inner": zone.inner - zone.egos, "liaison": zone.liaisons}
    roles["co-liaison"] = zone.co_liaisons
    return [f"{node}:{role}" for role, nodes in roles.items() for node in nodes]


def _in_overlaps(zones: Zones) -> list[int]:
    """List the zones with two closest super-zones or more."""
    supers = zones.nesting()["sub"].value_counts()
    return list(supers.index[supers > 1])


def _nested_lesmis(zones: Zones) -> Finding:
    inside = _in_overlaps(zones)
    names = [
        name for name in ("Cosette", "Pontmercy", "Mabeuf") if zones.zone_of(name).index in inside
    ]
    return same(names, "Cosette Pontmercy Mabeuf")


def _most_memberships(zones: Zones) -> Finding:
    counts = zones.role_memberships
    at = counts["membership"].argmax()
    total, liaison = counts["membership"][at], counts["liaisonship"][at]
    return liaison == total - 1, f"{zones.network.labels[at]}: liaison in {liaison} of {total}"


def _pairwise_egos(zones: Zones) -> Finding:
    groups = [zones.zone(index).egos for index in range(len(zones))]
    against = [
        g for g in groups if len(g) > 1 and any(g - {ego} - _on(zones, str(ego)) for ego in g)
    ]
    return not against, f"{len(against)} multi-ego zones have egos that are not"


def _barabasi(zones: Zones) -> Finding:
    names = "JEONG, H", "OLTVAI, Z", "VICSEK, T"
    weak = [name for name in names if 0 < _node(zones, name)["prominency"] < 1]
    tied = [
        n for n in weak if "BARABASI, A" in _on(zones, n) and n not in _on(zones, "BARABASI, A")
    ]
    return len(tied) == len(names), "; ".join(tied)


def _about(name: str, where: str, text: str, test: Callable[[Zones], Finding]) -> Claim:
    return Claim(where, text, None, lambda evidence: test(evidence.zones(name)))


def caption_claims() -> list[Claim]:
    one, four = ego_zones(FIGURE_1), ego_zones(FIGURE_4)
    values = dependencies(FIGURE_1).set_index(["source", "target"])["dependency"]
    return [
        Claim("Fig. 1", "The example has this many zones", "7", lambda _: len(one)),
        Claim("Fig. 1", "D(4, 7)", "0.33", lambda _: values["4", "7"]),
        Claim("Fig. 1", "D(7, 4)", "0.4", lambda _: values["7", "4"]),
        Claim(
            "Fig. 1",
            "Nodes 4 and 7 depend on no node",
            None,
            lambda _: same(_on(one, "4") | _on(one, "7"), ""),
        ),
        Claim(
            "Fig. 1",
            "The zones of 4 and 7 overlap in nodes 4 to 7",
            None,
            lambda _: same(one.zone_of("4").members & one.zone_of("7").members, "4 5 6 7"),
        ),
        Claim(
            "Fig. 1",
            "That overlap is a zone with egos 5 and 6 and liaisons 4 and 7",
            None,
            lambda _: same(_roles(one, "5"), "5:ego 6:ego 4:liaison 7:liaison"),
        ),
        Claim(
            "Fig. 1",
            "Nodes 8 and 9 are the egos of a zone with node 7",
            None,
            lambda _: same(_roles(one, "8"), "8:ego 9:ego 7:liaison"),
        ),
        _profile("32", (3, 0, 0, 6)),
        _profile("6", (2, 1, 1, 4)),
        _profile("7", (2, 1, 1, 4)),
        _profile("14", (0, 0, 4, 5)),
        _profile("28", (0, 0, 0, 4)),
        Claim(
            "Fig. 2",
            "Prominency of karate node 6",
            "0.667",
            lambda e: _node(e.zones("karate"), "6")["prominency"],
        ),
        _about(
            "karate",
            "Fig. 2",
            "Karate node 10 depends on nodes 3 and 34",
            lambda z: same(_on(z, "10"), "3 34"),
        ),
        _about(
            "karate",
            "Fig. 2",
            "Most karate nodes depend on node 1 or 34",
            lambda z: (
                (n := sum(bool(_on(z, x) & {"1", "34"}) for x in z.network.labels)) > 17,
                f"{n} of 34",
            ),
        ),
        _about(
            "karate",
            "Ego-zones",
            "Karate node 28 is a trivial zone",
            lambda z: same(z.zone_of("28").members, "28"),
        ),
        _about(
            "karate",
            "Generated networks",
            "In karate, 4 depends on 2 and 3, 33 on 34, 2 on 1",
            lambda z: same(
                [
                    p
                    for p in ("4>2", "4>3", "33>34", "2>1")
                    if p.split(">")[1] in _on(z, p.split(">")[0])
                ],
                "4>2 4>3 33>34 2>1",
            ),
        ),
        Claim(
            "Fig. 4",
            "A zone can have an ego, 4 other inner nodes, a liaison and 2 co-liaisons",
            None,
            lambda _: same(four.role_counts[four.zone_of("Ego").index], "1 4 1 2"),
        ),
        _about(
            "lesmis",
            "Fig. 6",
            "Valjean and Marius are liaisons of Cosette's zone",
            lambda z: same(z.zone_of("Cosette").liaisons, "Valjean Marius"),
        ),
        _about(
            "lesmis",
            "Fig. 6",
            "Cosette's zone is their zones' overlap, but for Thenardier",
            lambda z: same(
                (z.zone_of("Valjean").members & z.zone_of("Marius").members)
                ^ z.zone_of("Cosette").members,
                "Thenardier",
            ),
        ),
        _about(
            "karate",
            "Fig. 7",
            "Karate egos 6 and 7 have liaison 1 and inner nodes 5, 11, 17",
            lambda z: same(_roles(z, "6"), "6:ego 7:ego 1:liaison 5:inner 11:inner 17:inner"),
        ),
        _about(
            "karate",
            "Fig. 7",
            "Karate ego 9 has inner node 31, liaison 34, co-liaison 33",
            lambda z: same(_roles(z, "9"), "9:ego 31:inner 34:liaison 33:co-liaison"),
        ),
        _about(
            "karate",
            "Fig. 7",
            "Karate ego 31 has liaison 34 and co-liaisons 9 and 33",
            lambda z: same(_roles(z, "31"), "31:ego 34:liaison 9:co-liaison 33:co-liaison"),
        ),
        Claim(
            "Fig. 7",
            "Egos of Enjolras's zone",
            "4",
            lambda e: len(e.zones("lesmis").zone_of("Enjolras").egos),
        ),
        _about(
            "lesmis",
            "Fig. 7",
            "Gavroche's zone is an alternative to Enjolras's",
            lambda z: (
                (a := z.zone_of("Gavroche")).members == (b := z.zone_of("Enjolras")).members
                and a != b,
                f"{len(a)} and {len(b)} members, {len(a.members & b.members)} shared",
            ),
        ),
        Claim(
            "Fig. 7",
            "Karate zones nested in overlaps",
            "0",
            lambda e: len(_in_overlaps(e.zones("karate"))),
        ),
        _about(
            "lesmis",
            "Fig. 7",
            "The zones of Cosette, Pontmercy and Mabeuf lie in overlaps",
            _nested_lesmis,
        ),
        *(
            _about(
                name,
                "Ego-zones",
                f"In {name}, the node in most zones is a liaison in all but its own",
                _most_memberships,
            )
            for name in ("karate", "lesmis", "netscience")
        ),
        *(
            _about(
                name,
                "Ego-zones",
                f"In {name}, all egos of one zone are pairwise dependent",
                _pairwise_egos,
            )
            for name in ("karate", "lesmis", "netscience")
        ),
        _about(
            "netscience",
            "Fig. 19",
            "Barabási and Newman are strongly prominent",
            lambda z: same(
                [_node(z, n)["prominency"] for n in ("BARABASI, A", "NEWMAN, M")], "1.0 1.0"
            ),
        ),
        _about(
            "netscience",
            "Fig. 19",
            "Jeong, Oltvai and Vicsek are weakly prominent and depend one way on Barabási",
            _barabasi,
        ),
    ]
