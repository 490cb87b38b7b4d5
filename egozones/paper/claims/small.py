"""The claims about the karate club, Les Misérables and netscience."""

from collections.abc import Callable

import numpy as np

from egozones.methods.zones import Zones
from egozones.paper import measures as m
from egozones.paper.checks import MOST, Finding, enough, every, named
from egozones.paper.evidence import Measure, Results
from egozones.paper.kinds import SMALL
from egozones.paper.node_checks import (
    dependencies,
    depends_on,
    on,
    prominent,
    roles,
    these,
    two_largest,
)
from egozones.paper.verdicts import CHANGED, SETTLES, Claim, numbers

KEY, FOLLOWERS = ("BARABASI, A", "NEWMAN, M"), ("JEONG, H", "OLTVAI, Z", "VICSEK, T")
NESTED = "Cosette", "Pontmercy", "Mabeuf"
NOT_NESTED = {
    "basis": SETTLES,
    "note": "The paper does not say whether a zone inside another counts as an overlap. These "
    "sizes settled that it does not.",
}
WEIGHTED = "This settled that the network keeps its weights."


def _profile(where: str, nodes: str, *expected: float) -> Claim:
    words = "OwIndep {}, TwDep {}, OwDep {}, prominency {:.3g} and degree {}"

    def test(zones: Zones) -> Finding:
        table = zones.node_table().set_index("node").loc[nodes.split(" and ")]
        rows = table[["ow_indep", "tw_dep", "ow_dep", "prominency", "degree"]].itertuples(False)
        found = dict.fromkeys(words.format(*row) for row in rows)
        return list(found) == [words.format(*expected)], f"{'; '.join(found)}."

    return Claim(where, f"Karate's {nodes}: {words.format(*expected)}", on("karate", test))


def _on_the_leaders(results: Results) -> float:
    zones = results.cover()
    return 100 * float(
        np.mean([bool(depends_on(zones, x) & {"1", "34"}) for x in zones.network.labels])
    )


def _in_overlaps(zones: Zones) -> np.ndarray:
    """Mark the zones with two closest super-zones or more, as the caption of Fig. 7 does."""
    return zones.zone_network().degrees > 1


def _gavroche(zones: Zones) -> Finding:
    one, other = zones.zone_of("Gavroche"), zones.zone_of("Enjolras")
    text = (
        f"Gavroche's has {len(one)} members and Enjolras's {len(other)}, with "
        f"{len(one.members & other.members)} in both. Their inner zones have "
        f"{len(one.inner)} and {len(other.inner)}."
    )
    return one.members == other.members and one.inner != other.inner, text


def _not_as_liaison(results: Results) -> float:
    counts = results.cover().role_memberships
    return float((counts["membership"] - counts["liaisonship"])[counts["membership"].argmax()])


def _loose_egos(results: Results) -> float:
    zones = results.cover()
    groups = (zones.zone(at).egos for at in np.flatnonzero(zones.role_counts[:, 0] > 2))
    return sum(any(egos - {ego} - depends_on(zones, ego) for ego in egos) for egos in groups)


def _best_linked(zones: Zones) -> np.ndarray:
    degrees = zones.network.degrees * (zones.prominency == 1)
    return np.asarray(zones.network.labels[degrees >= sorted(degrees)[-2]])


def _wide_outer(results: Results) -> float:
    counts = results.cover().role_counts
    return float((counts[:, 2:].sum(axis=1) > counts[:, :2].sum(axis=1)).sum())


def _of_weak_egos(kind: str, mark: Callable[[Zones], np.ndarray]) -> Measure:
    def measure(results: Results) -> float:
        zones = results.cover()
        return float((mark(zones) & (zones.prominency_types[zones.first_egos] == 1)).sum())

    return Measure(f"the number of {kind} zones with a weakly prominent ego", measure)


# fmt: off
LESMIS = named("lesmis")
ON_LEADERS = Measure("the percentage of nodes that depend on 1 or 34", _on_the_leaders)
LOOSE_EGOS = Measure("the number of zones whose egos do not all depend on each other", _loose_egos)
NOT_AS_LIAISON = Measure("the number of zones in which the node with most zones is no liaison",
                         _not_as_liaison)
WIDE_OUTER = Measure("the number of zones with more outer than inner nodes", _wide_outer)
NO_OUTER = Measure("the number of zones without outer nodes",
                   lambda r: (r.cover().role_counts[:, 2:].sum(axis=1) == 0).sum())
LESS_EMBEDDED = Measure("the ratio of the zones' mean embeddedness to that of Louvain's "
                        "communities", lambda r: r["mean_embeddedness"] / r["louvain_embeddedness"],
                        louvain=True)
IN_COSETTE = Measure("the number of zones within Cosette's",
                     lambda r: sum(map(r.cover().zone_of("Cosette").members.__gt__, r.cover())))
EGOS = Measure("the number of egos in Enjolras's zone",
               lambda r: len(r.cover().zone_of("Enjolras").egos))
IN_OVERLAPS = Measure("the number of zones nested in overlaps",
                      lambda r: _in_overlaps(r.cover()).sum())

CLAIMS = [
    _profile("Fig. 2", "32", 3, 0, 0, 1, 6),
    _profile("Fig. 2", "6 and 7", 2, 1, 1, 0.667, 4),
    _profile("Fig. 2", "14", 0, 0, 4, 0, 5),
    _profile("Fig. 2; Ego-zones", "28", 0, 0, 0, 0, 4),
    Claim("Fig. 2", "Karate's 10 depends on 3 and 34",
          dependencies("karate", ("10", "3"), ("10", "34"))),
    Claim("Fig. 2", "Most of karate's nodes depend on 1 or 34",
          every(ON_LEADERS, named("karate"), "over", MOST)),
    Claim("Generated networks", "In karate, 4 depends on 2 and on 3, 33 on 34, and 2 on 1",
          dependencies("karate", ("4", "2"), ("4", "3"), ("33", "34"), ("2", "1")),
          see=("Figure 2",)),
    Claim("Ego-zones", "The egos of one zone must all depend on each other",
          every(LOOSE_EGOS, SMALL, "at most", 0),
          reason="The paper's argument has a gap. Egos share an inner zone as soon as a cycle of "
          "dependencies joins them. The authors' own program finds the same zones as ours."),
    Claim("Ego-zones", "Some zones have more outer than inner nodes, and some have no outer zone",
          enough(0, WIDE_OUTER, SMALL, "over", 0) & enough(0, NO_OUTER, SMALL, "over", 0),
          rewired=True),
    Claim("Ego-zones", "In the small networks, the node in most zones is a liaison in all but its "
          "own", every(NOT_AS_LIAISON, SMALL, "at most", 1), see=("Table 4",), rewired=True),
    Claim("Cause of overlaps", "The three small networks have community structure",
          every(m.ABOVE_CHANCE, SMALL, "over", 0), see=("Table 1",)),
    Claim("Cause of overlaps", "The small networks' zones are less embedded than their communities",
          every(LESS_EMBEDDED, SMALL, "under", 1), rewired=True),
    *numbers("Cause of overlaps", m.LARGEST_OVERLAP,
             {"karate": "7", "lesmis": "16", "netscience": "13"}, **NOT_NESTED),
    *numbers("Cause of overlaps", m.LARGEST_HELD,
             {"karate": "7", "lesmis": "15", "netscience": "11"}, **NOT_NESTED),
    Claim("Fig. 6", "Valjean and Marius are the liaisons of Cosette's zone",
          these("lesmis", "liaisons", lambda z: z.zone_of("Cosette").liaisons, "Valjean", "Marius"),
          see=("Figure 5",)),
    Claim("Fig. 6", "Cosette's zone is the overlap of Valjean's and Marius's, but for Thenardier",
          these("lesmis", "in one but not both", lambda z: z.zone_of("Cosette").members
                ^ (z.zone_of("Valjean").members & z.zone_of("Marius").members), "Thenardier"),
          basis=SETTLES, note=WEIGHTED),
    Claim("Fig. 6", "Further zones are nested in Cosette's, at least the four that are marked",
          every(IN_COSETTE, LESMIS, "at least", 4)),
    Claim("Fig. 7; Fig. 2", "Karate's 6 and 7 are the egos of a zone with inner nodes 5, 11 and "
          "17, and liaison 1", roles("karate", "6", ego="6 7", inner="5 11 17", liaison="1")),
    Claim("Fig. 7; Fig. 2", "Karate's ego 9 has inner node 31, liaison 34 and co-liaison 33",
          roles("karate", "9", ego="9", inner="31", liaison="34", co_liaison="33")),
    Claim("Fig. 7; Fig. 2", "Karate's ego 31 has liaison 34 and co-liaisons 9 and 33",
          roles("karate", "31", ego="31", liaison="34", co_liaison="9 33")),
    *numbers("Fig. 7", EGOS, {"lesmis": "4"}),
    Claim("Fig. 7", "Gavroche's zone is an alternative to Enjolras's", on("lesmis", _gavroche)),
    *numbers("Fig. 7", IN_OVERLAPS, {"karate": "0"},
             reason="The paper contradicts itself. Its text also reports a zone of 7 nodes inside "
             "an overlap in karate, and that number is reproduced.",
             note="As in the caption, these are the zones with two arrows in Figure 7. Table 5 "
             "counts fewer, since it seeks only the largest zone in overlaps of four nodes or "
             "more."),
    Claim("Fig. 7", "The zones of Cosette, Pontmercy and Mabeuf lie in overlaps",
          these("lesmis", "in overlaps",
                lambda z: (ego for ego in NESTED if _in_overlaps(z)[z.zone_of(ego).index]),
                *NESTED)),
    Claim("Fig. 18", "Among lesmis's weakly prominent nodes, there are several multi-ego zones and "
          "several alternative ones",
          every(_of_weak_egos("multi-ego", lambda z: z.role_counts[:, 0] > 1), LESMIS, "over", 2)
          & every(_of_weak_egos("alternative", lambda z: z.alternative), LESMIS, "over", 2),
          see=("Figure 7",)),
    Claim("Fig. 19", "Barabási and Newman are strongly prominent, and stand out by their degree",
          these("netscience", "the strongly prominent nodes of highest degree", _best_linked,
                *KEY)),
    Claim("Fig. 19", "Jeong, Oltvai and Vicsek are weakly prominent, and depend one way on "
          "Barabási",
          these("netscience", "true of", lambda z: (
              name for name in (prominent(z, False) & {*FOLLOWERS}) - depends_on(z, KEY[0])
              if KEY[0] in depends_on(z, name)), *FOLLOWERS),
          basis=SETTLES, note=WEIGHTED),
    Claim("Fig. 20", "Two clusters of netscience's zones gather round large zones, Barabási's and "
          "Newman's",
          these("netscience", "egos of the two largest zones without a super-zone",
                lambda z: two_largest(z, z.zone_network().degrees == 0), *KEY),
          note=f"{CHANGED} A cluster's centre is a zone that lies in no other.",
          others={"With sub-zones counted too":
                  these("netscience", "egos of the two largest zones", two_largest, *KEY)}),
]
