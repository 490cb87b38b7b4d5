"""The claims about the karate club, Les Misérables and netscience."""

from egozones.methods.zones import Zones
from egozones.paper import measures as m
from egozones.paper.checks import Finding, every
from egozones.paper.kinds import SMALL
from egozones.paper.node_checks import about, dependencies, depends_on, prominency, roles, these
from egozones.paper.verdicts import Claim, numbers

BARABASI, NEWMAN = "BARABASI, A", "NEWMAN, M"
NOT_NESTED = (
    "The paper does not say whether a zone inside another counts as an overlap. These sizes "
    "settled that it does not."
)
LESS_EMBEDDED = m.Measure(
    "the ratio of the zones' mean embeddedness to that of Louvain's communities",
    lambda record: record["mean_embeddedness"] / record["louvain_embeddedness"],
    "zones",
    louvain=True,
)


def _profile(label: str, *expected: float) -> Claim:
    words = "OwIndep {}, TwDep {}, OwDep {}, prominency {:.3g} and degree {}"

    def test(zones: Zones) -> Finding:
        at, types = zones.network.position(label), zones.dependency_types
        counts = (types[key][at] for key in ("ow_indep", "tw_dep", "ow_dep"))
        found = words.format(*counts, prominency(zones, label), zones.network.degrees[at])
        return found == words.format(*expected), f"{found}."

    text = f"Karate node {label} has {words.format(*expected)}"
    return Claim("Fig. 2", text, about("karate", test))


def _on_the_leaders(zones: Zones) -> Finding:
    count = sum(bool(depends_on(zones, node) & {"1", "34"}) for node in zones.network.labels)
    return 2 * count > zones.network.n_nodes, f"{count} of {zones.network.n_nodes} nodes do."


def _in_overlaps(zones: Zones) -> list[int]:
    """List the zones with two closest super-zones or more, as the caption of Fig. 7 does."""
    supers = zones.zone_network().degrees
    return (supers > 1).nonzero()[0].tolist()


def _held_in_lesmis(zones: Zones) -> Finding:
    egos, inside = ("Cosette", "Pontmercy", "Mabeuf"), _in_overlaps(zones)
    return these("in overlaps", [e for e in egos if zones.zone_of(e).index in inside], *egos)


def _beside_cosette(zones: Zones) -> Finding:
    shared = zones.zone_of("Valjean").members & zones.zone_of("Marius").members
    return these("in one but not both", shared ^ zones.zone_of("Cosette").members, "Thenardier")


def _gavroche(zones: Zones) -> Finding:
    one, other = zones.zone_of("Gavroche"), zones.zone_of("Enjolras")
    text = (
        f"Gavroche's has {len(one)} members and Enjolras's {len(other)}, with "
        f"{len(one.members & other.members)} in both. Their inner zones have "
        f"{len(one.inner)} and {len(other.inner)}."
    )
    return one.members == other.members and one.inner != other.inner, text


def _most_memberships(zones: Zones) -> Finding:
    counts = zones.role_memberships
    at = counts["membership"].argmax()
    total, liaison = counts["membership"][at], counts["liaisonship"][at]
    node = zones.network.labels[at]
    return liaison == total - 1, f"Node {node} is a liaison in {liaison} of its {total} zones."


def _pairwise_egos(zones: Zones) -> Finding:
    several = [egos for at in range(len(zones)) if len(egos := zones.zone(at).egos) > 1]
    held = sum(all(egos - {ego} <= depends_on(zones, str(ego)) for ego in egos) for egos in several)
    return held == len(several), f"They do in {held} of the {len(several)} multi-ego zones."


def _key_researchers(zones: Zones) -> Finding:
    strong = [name for name in (BARABASI, NEWMAN) if prominency(zones, name) == 1]
    return these("strongly prominent", strong, BARABASI, NEWMAN)


def _around_barabasi(zones: Zones) -> Finding:
    names = "JEONG, H", "OLTVAI, Z", "VICSEK, T"
    weak = {name for name in names if 0 < prominency(zones, name) < 1}
    tied = {name for name in weak if BARABASI in depends_on(zones, name)}
    return these("true of", tied - depends_on(zones, BARABASI), *names)


def _largest_zones(zones: Zones) -> Finding:
    sizes = zones.sizes * (zones.zone_network().degrees == 0)
    egos = zones.network.labels[zones.first_egos[sizes >= sorted(sizes)[-2]]]
    return these("egos of the two largest zones without a super-zone", egos, BARABASI, NEWMAN)


CLAIMS = [
    _profile("32", 3, 0, 0, 1, 6),
    _profile("6", 2, 1, 1, 0.667, 4),
    _profile("7", 2, 1, 1, 0.667, 4),
    _profile("14", 0, 0, 4, 0, 5),
    _profile("28", 0, 0, 0, 0, 4),
    Claim(
        "Fig. 2",
        "Karate node 10 depends on nodes 3 and 34",
        dependencies("karate", ("10", "3"), ("10", "34")),
    ),
    Claim(
        "Fig. 2",
        "Karate nodes 6 and 7 depend on each other and on node 1",
        dependencies("karate", ("6", "7"), ("7", "6"), ("6", "1"), ("7", "1")),
    ),
    Claim("Fig. 2", "Most karate nodes depend on node 1 or 34", about("karate", _on_the_leaders)),
    Claim(
        "Generated networks",
        "In karate, 4 depends on 2 and on 3, 33 on 34, and 2 on 1",
        dependencies("karate", ("4", "2"), ("4", "3"), ("33", "34"), ("2", "1")),
        see=("Figure 2",),
    ),
    Claim(
        "Ego-zones",
        "Karate node 28 is a zone by itself",
        roles("karate", "28", ego="28"),
        see=("Figure 2",),
    ),
    *(
        Claim(
            "Ego-zones",
            f"In {name}, the egos of one zone all depend on each other",
            about(name, _pairwise_egos),
            reason="The paper's argument has a gap. Egos share an inner zone as soon as a cycle of "
            "dependencies joins them. The authors' own program finds the same zones as ours.",
            see=("Table 3",),
        )
        for name in SMALL.names
    ),
    *(
        Claim(
            "Ego-zones",
            f"In {name}, the node in most zones is a liaison in all but its own",
            about(name, _most_memberships),
            see=("Table 4",),
        )
        for name in SMALL.names
    ),
    Claim(
        "Cause of overlaps",
        "The three small networks have community structure",
        every(m.MODULARITY, SMALL, "over", 0.3),
    ),
    Claim(
        "Cause of overlaps",
        "The small networks' zones are less embedded than their communities",
        every(LESS_EMBEDDED, SMALL, "under", 1),
    ),
    *numbers(
        "Cause of overlaps",
        m.LARGEST_OVERLAP,
        {"karate": "7", "lesmis": "16", "netscience": "13"},
        note=NOT_NESTED,
    ),
    *numbers(
        "Cause of overlaps",
        m.LARGEST_HELD,
        {"karate": "7", "lesmis": "15", "netscience": "11"},
        note=NOT_NESTED,
    ),
    Claim(
        "Fig. 6",
        "Valjean and Marius are the liaisons of Cosette's zone",
        about(
            "lesmis",
            lambda z: these("liaisons", z.zone_of("Cosette").liaisons, "Valjean", "Marius"),
        ),
        see=("Figure 5",),
    ),
    Claim(
        "Fig. 6",
        "Cosette's zone is the overlap of Valjean's and Marius's, but for Thenardier",
        about("lesmis", _beside_cosette),
    ),
    Claim(
        "Fig. 7",
        "Karate egos 6 and 7 share a zone with inner nodes 5, 11 and 17, and liaison 1",
        roles("karate", "6", ego="6 7", inner="5 11 17", liaison="1"),
    ),
    Claim(
        "Fig. 7",
        "Karate ego 9 has inner node 31, liaison 34 and co-liaison 33",
        roles("karate", "9", ego="9", inner="31", liaison="34", co_liaison="33"),
    ),
    Claim(
        "Fig. 7",
        "Karate ego 31 has liaison 34 and co-liaisons 9 and 33",
        roles("karate", "31", ego="31", liaison="34", co_liaison="9 33"),
    ),
    Claim(
        "Fig. 7",
        "lesmis: the number of egos in Enjolras's zone",
        about("lesmis", lambda zones: len(zones.zone_of("Enjolras").egos)),
        "4",
    ),
    Claim("Fig. 7", "Gavroche's zone is an alternative to Enjolras's", about("lesmis", _gavroche)),
    Claim(
        "Fig. 7",
        "karate: the number of zones nested in overlaps",
        about("karate", lambda zones: len(_in_overlaps(zones))),
        "0",
        reason="The paper contradicts itself. Its text also reports a zone of 7 nodes inside an "
        "overlap in karate, and that number is reproduced.",
        see=("Table 5",),
    ),
    Claim(
        "Fig. 7",
        "The zones of Cosette, Pontmercy and Mabeuf lie in overlaps",
        about("lesmis", _held_in_lesmis),
    ),
    Claim(
        "Fig. 19",
        "Barabási and Newman are strongly prominent",
        about("netscience", _key_researchers),
    ),
    Claim(
        "Fig. 19",
        "Jeong, Oltvai and Vicsek are weakly prominent, and depend one way on Barabási",
        about("netscience", _around_barabasi),
    ),
    Claim(
        "Fig. 20",
        "Two clusters of netscience's zones gather round large zones, Barabási's and Newman's",
        about("netscience", _largest_zones),
    ),
]
