"""What the paper says of whole networks, section by section.

Where its words are loose, the claim's text here states the reading that is tested. "Most" is more
than half, and "almost all" more than three quarters.
"""

from functools import partial

from egozones.paper.contents import BA, ER, GENERATED, LFR, REAL, REAL_BY_KIND, SMALL, TC
from egozones.paper.evidence import (
    Evidence,
    Finding,
    Measure,
    denser_overlaps,
    every,
    exceeds,
    share_where,
    trend,
)
from egozones.paper.verdicts import Claim
from egozones.study.records import Record

COLLABORATION, COMMUNICATION, SOCIAL, TECHNOLOGICAL, BIOLOGICAL, TRUTH = REAL_BY_KIND.values()
WEAK, STRONG = "weakly_prominent_percent", "strongly_prominent_percent"
most = partial(every, share=0.5)
typically = partial(exceeds, on_average=True)


def number(where: str, what: str, measure: Measure, published: dict[str, str]) -> list[Claim]:
    """Return a claim for each network's printed value of one measure."""
    return [
        Claim(where, f"{name}: {what}", value, partial(_value, measure, name))
        for name, value in published.items()
    ]


def _value(measure: Measure, name: str, evidence: Evidence) -> float:
    return evidence.values(measure, [name])[name]


def _but(names: list[str], *left_out: list[str]) -> list[str]:
    return [name for name in names if not any(name in group for group in left_out)]


def _small_zones(record: Record) -> float:
    return (record["trivial_zones"] + record["dyads"] + record["triads"]) / record["zones"]


def _peak_embeddedness(record: Record) -> float:
    return max(record["series"]["embeddedness"][1])


def _prominency_values(record: Record) -> float:
    return len(record["series"]["prominency"][0])


def _unmatched_percent(record: Record) -> float:
    return 100 * (1 - record["matched"] / record["truth_groups"])


def _small() -> list[Claim]:
    at = "Cause of overlaps"
    return [
        *number(
            at,
            "largest overlap",
            "max_overlap",
            {"karate": "7", "lesmis": "16", "netscience": "13"},
        ),
        *number(
            at,
            "largest zone in an overlap",
            "max_zone_in_overlap",
            {"karate": "7", "lesmis": "15", "netscience": "11"},
        ),
        Claim(
            at,
            "The small networks have community structure (modularity above 0.3)",
            None,
            every("modularity", SMALL, ">", 0.3),
        ),
        Claim(
            at,
            "Their zones are less embedded than their communities (difference)",
            None,
            every(lambda r: r["mean_embeddedness"] - r["louvain_embeddedness"], SMALL, "<", 0),
        ),
    ]


def _generated() -> list[Claim]:
    at = "Generated networks"
    return [
        *number(
            at, "NetDep", "net_dep", {"BA-3": "0.087", "TC-0.7-3": "0.358", "TC-0.97-3": "0.615"}
        ),
        *number(
            "Fig. 10",
            "modularity",
            "modularity",
            {"BA-3": "0.380", "TC-0.7-3": "0.675", "TC-0.97-3": "0.899"},
        ),
        *number(at, "largest overlap", "max_overlap", {"BA-3": "75", "BA-4": "73"}),
        *number(
            at, "largest zone in an overlap", "max_zone_in_overlap", {"BA-3": "5", "BA-4": "7"}
        ),
        Claim(
            at,
            "TC networks: largest overlap",
            "24",
            lambda e: max(e.values("max_overlap", TC).values()),
        ),
        Claim(
            at,
            "TC networks: largest zone in an overlap",
            "11",
            lambda e: max(e.values("max_zone_in_overlap", TC).values()),
        ),
        Claim(at, "ER networks have no overlaps", None, every("overlaps", ER, "<=", 0)),
        Claim(
            at, "ER networks have no co-liaisons", None, every("max_co_liaisonship", ER, "<=", 0)
        ),
        Claim("Fig. 10", "ER zones have at most ten nodes", None, every("max_zone", ER, "<=", 10)),
        Claim(
            at,
            "ER and BA networks have lower NetDep than TC networks",
            None,
            exceeds("net_dep", TC, ER + BA),
        ),
        Claim(
            at,
            "They have more TwIndep than TC networks, on average",
            None,
            typically("mean_tw_indep", ER + BA, TC),
        ),
        Claim(
            at,
            "Almost all their zones have at most three nodes (share)",
            None,
            every(_small_zones, ER + BA, ">", 0.75),
        ),
        Claim(
            at,
            "The largest OwDep is lower in generated than in real networks, on average",
            None,
            typically("max_ow_dep", REAL, GENERATED),
        ),
        Claim(
            at,
            "BA centres have hundreds of one-way dependants",
            None,
            every("max_ow_indep", BA, ">=", 100),
        ),
        Claim(
            at, "TC centres have dozens: under a hundred", None, every("max_ow_indep", TC, "<", 100)
        ),
        Claim(
            "Fig. 10",
            "Mean embeddedness by size peaks above 0.5 in TC-0.7-3",
            None,
            every(_peak_embeddedness, ["TC-0.7-3"], ">", 0.5),
        ),
        Claim(
            "Fig. 10",
            "It peaks above 0.6 in TC-0.97-3",
            None,
            every(_peak_embeddedness, ["TC-0.97-3"], ">", 0.6),
        ),
        *number(
            "Fig. 10", "peak of mean embeddedness by size", _peak_embeddedness, {"BA-3": "0.2"}
        ),
        Claim(
            "Fig. 10",
            "ER networks: peak of mean embeddedness by size",
            "0.4",
            lambda e: max(e.values(_peak_embeddedness, ER).values()),
        ),
        Claim(
            "Fig. 10",
            "TC networks have more weakly prominent nodes than ER and BA (%)",
            None,
            exceeds(WEAK, TC, ER + BA),
        ),
        *number(at, "modularity", "modularity", {"football": "0.604"}),
        *number(at, "nodes", "nodes", {"football": "115"}),
        *number(
            at, "non-trivial zones", lambda r: r["zones"] - r["trivial_zones"], {"football": "7"}
        ),
        *number(at, "largest zone", "max_zone", {"football": "3"}),
        *number(
            at,
            "centres",
            lambda r: round((r[STRONG] + r[WEAK]) * r["nodes"] / 100),
            {"football": "0"},
        ),
        Claim(
            "Observation 1",
            "Zones are not communities: football's match its Louvain "
            "communities poorly (mean MCC under 0.5)",
            None,
            every("mean_louvain_mcc", ["football"], "<", 0.5),
        ),
        Claim(
            "Observation 1",
            "Large zones need centres: the TC networks, which have them, have "
            "larger zones than football",
            None,
            exceeds("max_zone", TC, ["football"]),
        ),
    ]


def _low_net_dep_means_low_embeddedness(evidence: Evidence) -> Finding:
    ranked = sorted(REAL, key=lambda name: evidence[name]["net_dep"])
    values = sorted(evidence.values("mean_embeddedness", REAL).values())
    median = (values[len(values) // 2 - 1] + values[len(values) // 2]) / 2
    return every("mean_embeddedness", ranked[: len(REAL) // 4], "<", median)(evidence)


def _real() -> list[Claim]:
    at, made_by_people = "Real networks", COLLABORATION + TRUTH
    others, impersonal = _but(REAL, made_by_people), TECHNOLOGICAL + BIOLOGICAL
    loose = BIOLOGICAL + SOCIAL + COMMUNICATION
    return [
        Claim(
            "Fig. 3",
            "Collaboration networks have more weakly prominent nodes than biological "
            "and technological ones (%)",
            None,
            exceeds(WEAK, COLLABORATION, impersonal),
        ),
        Claim(
            at,
            "Collaboration and ground-truth networks have 9% weakly prominent nodes or more",
            None,
            every(WEAK, made_by_people, ">=", 9),
        ),
        Claim(
            at,
            "The other networks, facebook aside, have less",
            None,
            every(WEAK, _but(others, ["facebook"]), "<", 9),
        ),
        Claim(
            at,
            "Ground-truth networks have less co-liaisonship than collaboration networks",
            None,
            exceeds("mean_co_liaisonship", COLLABORATION, TRUTH),
        ),
        Claim(
            at,
            "Both kinds have more embedded zones than the rest, on average",
            None,
            typically("mean_embeddedness", made_by_people, others),
        ),
        Claim(
            at,
            "com-amazon has the lowest clustering among them",
            None,
            exceeds("mean_clustering", _but(made_by_people, ["com-amazon"]), ["com-amazon"]),
        ),
        *number(at, "mean outer zone", "mean_outer", {"com-amazon": "1.995"}),
        *number(at, "modularity", "modularity", {"com-amazon": "0.926"}),
        Claim(
            at,
            "facebook has the fewest strongly prominent nodes (%)",
            None,
            exceeds(STRONG, _but(REAL, ["facebook"]), ["facebook"]),
        ),
        Claim(
            at,
            "facebook has more weakly prominent nodes than the other social networks (%)",
            None,
            exceeds(WEAK, ["facebook"], _but(SOCIAL, ["facebook"])),
        ),
        Claim(
            at,
            "Biological, social and communication networks have the lowest NetDep",
            None,
            exceeds("net_dep", _but(REAL, loose), loose),
        ),
        Claim(
            at,
            "Those, facebook aside, cluster less than collaboration networks",
            None,
            exceeds("mean_clustering", COLLABORATION, _but(loose, ["facebook"])),
        ),
        Claim(
            "Observation 2",
            "The quarter of networks with the lowest NetDep have embeddedness below the median",
            None,
            _low_net_dep_means_low_embeddedness,
        ),
        Claim(
            at,
            "The reverse fails: as-22july06 has less embedded zones than any collaboration network",
            None,
            exceeds("mean_embeddedness", COLLABORATION, ["as-22july06"]),
        ),
        *number(at, "mean degree", "mean_degree", {"as-22july06": "4.218", "power": "2.669"}),
        *number(at, "mean TwIndep", "mean_tw_indep", {"as-22july06": "1.383", "power": "0.906"}),
        Claim(
            at,
            "The technological networks have the highest NetDep",
            None,
            exceeds("net_dep", TECHNOLOGICAL, _but(REAL, TECHNOLOGICAL)),
        ),
        Claim(
            "Fig. 11",
            "as-22july06 and PP-Decagon have a smaller share of co-liaisons than "
            "com-dblp and Email-Enron",
            None,
            exceeds(
                share_where("co_liaisonship", lambda v: v > 0),
                ["com-dblp", "Email-Enron"],
                ["as-22july06", "PP-Decagon"],
            ),
        ),
        Claim(
            "Observation 3",
            "Collaboration and communication networks have a larger share of "
            "co-liaisons than technological and biological ones, on average",
            None,
            typically(
                share_where("co_liaisonship", lambda v: v > 0),
                COLLABORATION + COMMUNICATION,
                impersonal,
            ),
        ),
        Claim(
            "Observation 4",
            "Biological networks have a larger share of mutually independent "
            "neighbours than technological, collaboration and communication ones, on average",
            None,
            typically(
                lambda r: 1 - r["net_dep"],
                BIOLOGICAL,
                TECHNOLOGICAL + COLLABORATION + COMMUNICATION,
            ),
        ),
        Claim(
            "Observation 5",
            "Networks of human interaction have more distinct prominency values "
            "than technological and biological ones, on average",
            None,
            typically(_prominency_values, COLLABORATION + COMMUNICATION + SOCIAL, impersonal),
        ),
        Claim(
            "Fig. 12",
            "Of the four networks shown, com-dblp has the most prominency values",
            None,
            exceeds(_prominency_values, ["com-dblp"], ["as-22july06", "Email-Enron", "PP-Decagon"]),
        ),
        Claim(
            "Fig. 12",
            "In most networks, embeddedness rises with zone size (correlation)",
            None,
            most(trend("embeddedness"), REAL, ">", 0),
        ),
    ]


def _lfr() -> list[Claim]:
    def both(what: str, measure: Measure, *values: str) -> list[Claim]:
        return number("LFR networks", what, measure, dict(zip(LFR, values, strict=True)))

    return [
        *both("communities", "truth_groups", "186", "1000"),
        *both("smallest community", "min_truth_size", "7", "3"),
        *both("mean community size", "mean_truth_size", "98", "19"),
        *both("largest zone", "max_zone", "88", "72"),
        *both("mean co-liaisonship", "mean_co_liaisonship", "0.066", "0.095"),
        Claim(
            "LFR networks",
            "LFR networks have higher NetDep than biological ones, on average",
            None,
            typically("net_dep", LFR, BIOLOGICAL),
        ),
        Claim(
            "Fig. 13",
            "They have more embedded zones too, on average",
            None,
            typically("mean_embeddedness", LFR, BIOLOGICAL),
        ),
        Claim(
            "Fig. 16",
            "Most of their matched zones have MCC above 0.5 (share)",
            None,
            every(share_where("mcc", lambda v: v > 0.5), LFR, ">", 0.5),
        ),
    ]


def _overlaps() -> list[Claim]:
    at = "Overlap density"
    return [
        Claim(
            at,
            "Every real network has zones inside overlaps",
            None,
            every("zones_in_overlaps", REAL, ">", 0),
        ),
        Claim(
            at,
            "Biological networks have the larger overlaps, on average",
            None,
            typically("mean_overlap", BIOLOGICAL, _but(REAL, BIOLOGICAL)),
        ),
        Claim(
            "Summary, point 6",
            "In most networks, overlaps are denser than zones at most sizes (share of sizes)",
            None,
            most(denser_overlaps(), REAL, ">", 0.5),
        ),
        Claim(
            at,
            "In collaboration networks and Email-Enron, zones are the denser at most sizes "
            "up to ten (share of sizes where overlaps are)",
            None,
            every(denser_overlaps(3, 10), [*COLLABORATION, "Email-Enron"], "<", 0.5),
        ),
    ]


def _louvain() -> list[Claim]:
    at = "Community structure"
    published = {"power": "0.339", "Brightkite": "0.856", "anobii": "0.879", "facebook": "0.727"}
    return [
        *number(
            at, "mean MCC with Louvain", "mean_louvain_mcc", {**published, "com-dblp": "0.716"}
        ),
        Claim(
            at,
            "Email-Enron's mean MCC with Louvain is over 0.8",
            None,
            every("mean_louvain_mcc", ["Email-Enron"], ">", 0.8),
        ),
        Claim(
            at,
            "power has the lowest mean MCC",
            None,
            exceeds("mean_louvain_mcc", _but(REAL, ["power"]), ["power"]),
        ),
        Claim(
            at,
            "Almost all networks have a community that equals a zone (largest MCC)",
            None,
            every("max_louvain_mcc", REAL, ">=", 1, share=0.75),
        ),
        Claim(
            at,
            "But for facebook, communities are larger than their zones (ratio of means)",
            None,
            every(
                lambda r: r["mean_louvain_size"] / r["mean_louvain_zone"],
                _but(REAL, ["facebook"]),
                ">",
                1,
            ),
        ),
        Claim(
            at,
            "In facebook, the largest zone is larger than the largest community (ratio)",
            None,
            every(lambda r: r["max_louvain_zone"] / r["max_louvain_size"], ["facebook"], ">", 1),
        ),
        Claim(
            at,
            "In most networks, communities are more embedded than their zones (difference)",
            None,
            most(
                lambda r: r["louvain_embeddedness"] - r["louvain_zone_embeddedness"], REAL, ">", 0
            ),
        ),
    ]


def _ground_truth() -> list[Claim]:
    at = "Ground truth"
    return [
        *number(at, "nodes", "nodes", {"com-youtube": "1134890", "anobii": "158330"}),
        *number(at, "edges", "edges", {"com-youtube": "2987624", "anobii": "785939"}),
        *number(
            at,
            "communities",
            "truth_groups",
            {"com-amazon": "5000", "com-dblp": "5000", "com-youtube": "5000", "anobii": "4797"},
        ),
        Claim(
            at,
            "Over 71% of com-amazon's communities have no zone of their own",
            None,
            every(_unmatched_percent, ["com-amazon"], ">", 71),
        ),
        Claim(
            at,
            "In com-dblp and LFR, almost every community has one (% without)",
            None,
            every(_unmatched_percent, ["com-dblp", *LFR], "<", 25),
        ),
        *number(at, "zones matched", "matched", {"com-dblp": "4850"}),
        *number(
            at,
            "matches with MCC = 1, % (printed as almost 40)",
            "perfect_percent",
            {"com-dblp": "40"},
        ),
        Claim(
            at,
            "In com-amazon and com-dblp, over half the matches have MCC above 0.9 (%)",
            None,
            every("close_percent", TRUTH, ">", 50),
        ),
        *(
            Claim(
                "Fig. 15",
                f"{name}: the match worsens with zone size (correlation)",
                None,
                every(trend("mcc_by_size"), [name], "<", 0),
            )
            for name in [*TRUTH, "com-youtube", "anobii"]
        ),
        Claim(
            "Fig. 15",
            "Almost all of com-dblp's matches have MCC of 0.5 or more (share)",
            None,
            every(share_where("mcc", lambda v: v >= 0.5), ["com-dblp"], ">", 0.75),
        ),
    ]


def network_claims() -> list[Claim]:
    sections = _small, _generated, _real, _lfr, _overlaps, _louvain, _ground_truth
    return [claim for section in sections for claim in section()]
