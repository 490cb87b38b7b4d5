"""The paper's 18 tables and 26 figures, and which networks stand in each."""

from dataclasses import replace

from egozones.study.config import NetworkEntry
from egozones.study.figures.plans import (
    BARS,
    PROMINENT,
    TIMES,
    ZONE_NETWORK,
    FigurePlan,
    Panel,
    by_network,
    wrapped,
)
from egozones.study.tables.kinds import KINDS, PER_NETWORK, TablePlan

SOURCE = {
    "title": "Ego-zones: non-symmetric dependencies reveal network groups with large and dense "
    "overlaps",
    "authors": "M. Kudelka, E. Ochodkova, S. Zehnalova and J. Plesnik",
    "journal": "Applied Network Science 4 (2019)",
    "doi": "10.1007/s41109-019-0192-6",
}
VERDICTS = {
    "reproduced": "A number agrees in every printed digit, rounded or cut off. A statement holds "
    "for every network that it speaks of, and under every seed if chance plays a part.",
    "within spread": "Chance plays a part. The published number lies in the 95% prediction "
    "interval of our ten seeds, or the statement holds for at least half of them.",
    "in part": "A statement about several networks holds for their mean, but not for each of "
    "them. The exceptions are named.",
    "differs": "The number or the statement meets none of these rules.",
    "no data": "The claim needs data that this run lacks.",
}
BASES = {
    "independent": "Nothing was chosen to suit the claim, so it tests the source.",
    "settles a definition": "The source leaves a definition open, and this claim chose among its "
    "readings.",
    "fitted": "It rests on settings that the source omits, and that were fitted to what it says.",
    "by construction": "It restates an input, follows from how an example was built, or holds as "
    "well in networks that are rewired at random.",
}
LOUVAIN_ONCE_ABOVE = 500_000  # edges
THRESHOLD = 0.5
SEEDS = 10  # a random quantity is judged against this many
SMALL = ["karate", "lesmis", "netscience"]
ER, BA = ["ER-0.0005", "ER-0.001"], ["BA-3", "BA-4"]
TC = [f"TC-{p}-{m}" for p in (0.7, 0.97) for m in (2, 3, 4)]
GENERATED = [*ER, *BA, *TC]
LFR = ["LFR-20-500-2000", "LFR-7-60-4000"]
REAL_BY_KIND = {
    "collaboration": ["astro-ph", "cond-mat", "cond-mat-2005"],
    "communication": ["Brightkite", "Email-Enron"],
    "social": ["artist", "facebook", "new_sites"],
    "technological": ["as-22july06", "power"],
    "biological": ["ChCh-Miner", "PP-Decagon", "PP-Pathways", "Yeast"],
    "ground truth": ["com-amazon", "com-dblp"],
}
REAL = [name for names in REAL_BY_KIND.values() for name in names]
WITH_TRUTH = ["com-amazon", "com-dblp", "com-youtube", "anobii"]
FOUR_GENERATED = ["ER-0.0005", "BA-3", "TC-0.7-3", "TC-0.97-3"]
FOUR_REAL = ["as-22july06", "com-dblp", "Email-Enron", "PP-Decagon"]
OTHER_REAL = [name for name in REAL if name not in FOUR_REAL]


def louvain_seeds(entry: NetworkEntry) -> int:
    return SEEDS if entry.dataset and entry.dataset.edges <= LOUVAIN_ONCE_ABOVE else 1


def tables() -> list[TablePlan]:
    groups = {
        "small": ("the three small networks", SMALL),
        "generated": ("the generated networks and football", [*GENERATED, "football"]),
        "real": ("the real and the LFR networks", [*REAL, *LFR]),
    }
    contents = [
        *(
            (f"{group}_{kind}", kind, *networks)
            for group, networks in groups.items()
            for kind in PER_NETWORK
        ),
        ("louvain", "louvain", "the real networks", [*REAL, "com-youtube", "anobii"]),
        ("ground_truth", "ground_truth", "four real and two LFR networks", [*WITH_TRUTH, *LFR]),
        ("summary", "summary", "the real networks", REAL),
    ]
    return [
        TablePlan(
            f"table{number:02}_{slug}",
            f"Table {number}",
            kind,
            names,
            REAL_BY_KIND if kind == "summary" else None,
            subject=f"{KINDS[kind].title} in {words}",
        )
        for number, (slug, kind, words, names) in enumerate(contents, 1)
    ]


PAINTER = "egozones.paper.panels:draw_panel"
SUBJECTS = {
    1: "Dependencies and zones in an example",
    2: "The karate club",
    3: "Prominent nodes in the real networks",
    4: "The four roles in a zone",
    5: "Cosette's zone",
    6: "Overlapping and nested zones",
    7: "Zone networks of karate and lesmis",
    8: "The football network",
    9: "Distributions in generated networks",
    10: "Embeddedness and prominency in generated networks",
    11: "Distributions in four real networks",
    12: "Embeddedness and prominency in four real networks",
    13: "The LFR networks",
    14: "Density of zones and overlaps",
    15: "Zones and known communities",
    16: "Zones and LFR communities",
    17: "Running time",
    18: "Les Misérables",
    19: "The netscience network",
    20: "Zone network of netscience",
    21: "Zone sizes and memberships, further networks",
    22: "Dependency types, further networks",
    23: "Embeddedness, further networks",
    24: "Prominency, further networks",
    25: "Density of zones, further networks",
    26: "Density of overlaps, further networks",
}


def _figure(
    number: int, slug: str, content: tuple[str, list[list[Panel]]], height: float = 0
) -> FigurePlan:
    stem, title = f"figure{number:02}_{slug}", f"Figure {number}"
    return FigurePlan(stem, title, *content, height, SUBJECTS[number], painter=PAINTER)


def _drawing(number: int, slug: str, caption: str, height: float, *panels: Panel) -> FigurePlan:
    plan = _figure(number, slug, (caption, [[panel] for panel in panels]), height)
    return replace(plan, records=("network", "cover-zones", "cover-louvain"), lettered=True)


def _drawings() -> list[FigurePlan]:
    return [
        _drawing(1, "dependency", "Two overlapping zones in a network of nine nodes. An arrow is "
                 "a dependency, with its value nearer its tail. Those between 4 and 7 are pale "
                 "because they fall short of 0.5.", 3.8, ("figure_1", [])),
        _drawing(2, "karate", "The karate club: (a) its dependencies, with nodes sized by their "
                 "dependants; (b) its edges, with one multi-ego zone and two alternative zones "
                 "shaded.", 9, ("arrows", ["karate"]), ("karate_zones", ["karate"])),
        _drawing(4, "roles", "The roles in a zone of eight nodes. Arrows are the dependencies "
                 "computed from the network's weights.", 4.2, ("figure_4", [])),
        _drawing(5, "cosette", "Cosette's zone in Les Misérables, by role.", 6,
                 ("cosette", ["lesmis"])),
        _drawing(6, "overlap", "Les Misérables: (a) Valjean's and Marius's zones, with Cosette's "
                 "zone shaded inside their overlap; (b) that overlap alone, with four zones "
                 "that are nested in Cosette's.", 10,
                 ("valjean_marius", ["lesmis"]), ("their_overlap", ["lesmis"])),
        _drawing(7, "zone_networks", f"The zones of (a) the karate club and (b) Les Misérables. "
                 f"{ZONE_NETWORK}", 10, ("zone_network", ["karate"]), ("zone_network", ["lesmis"])),
        _drawing(8, "football", f"The football network, {PROMINENT} It has next to no zones, but "
                 "clear communities. Those that the Louvain method finds are shaded.", 6.3,
                 ("football", ["football"])),
        _drawing(18, "lesmis", f"Les Misérables, {PROMINENT}", 6, ("prominent", ["lesmis"])),
        _drawing(19, "netscience", f"The largest component of netscience, {PROMINENT}", 6.5,
                 ("prominent", ["netscience"])),
        _drawing(20, "netscience_zones", f"The zones of netscience. {ZONE_NETWORK}", 7.5,
                 ("zone_network", ["netscience"])),
    ]  # fmt: skip


def figures() -> list[FigurePlan]:
    counts, quality = ["zone_ccdf", "dependency_ccdf"], ["embeddedness", "prominency"]
    density, match = ["zone_density", "overlap_density"], ["mcc_by_size", "mcc"]
    appendix = [*counts, *quality, *density]
    plans = [
        *_drawings(),
        _figure(3, "prominency", (BARS, [[("bars", REAL)]]), 3.8),
        _figure(9, "generated_counts", by_network(counts, FOUR_GENERATED)),
        _figure(10, "generated_quality", by_network(quality, FOUR_GENERATED)),
        _figure(11, "real_counts", by_network(counts, FOUR_REAL)),
        _figure(12, "real_quality", by_network(quality, FOUR_REAL)),
        _figure(13, "lfr", by_network([*counts, *quality], LFR)),
        _figure(14, "density", by_network(density, FOUR_REAL)),
        _figure(15, "ground_truth", by_network(match, WITH_TRUTH)),
        _figure(16, "lfr_ground_truth", by_network(match, LFR)),
        _figure(17, "time", (TIMES, [[("times", REAL)]]), 4.6),
        *(
            _figure(number, kind, wrapped(kind, OTHER_REAL, "the other real networks"))
            for number, kind in enumerate(appendix, 21)
        ),
    ]
    return sorted(plans, key=lambda plan: plan.stem)
