"""The slides' networks, and the tables and figures that show what they say."""

from egozones.study.config import NetworkEntry
from egozones.study.figures.plans import FigurePlan, Panel
from egozones.study.names import folder_name
from egozones.study.tables.kinds import KINDS, TablePlan

SOURCE = {
    "title": "The overlapping community structure of complex networks",
    "authors": "Slides on the work of G. Palla, I. Derényi, I. Farkas and T. Vicsek",
    "journal": "Nature 435 (2005)",
    "doi": "10.1038/nature03607",
}
# The slides draw the words at w* = 0.025, and take their statistics at the w* of their rule.
NETWORKS = AUTHORS, PROTEINS, WORDS, WEIGHTED = (
    "co-authorship",
    "proteins",
    "words",
    "words, weighted",
)
YCR072C = "DIP:5365N"  # CFinder's file has only DIP's number for proteins that had no name yet
ANNOTATIONS, ONTOLOGY = "resources/go/sgd.gaf.gz", "resources/go/go-basic.obo"
PAINTER = "egozones.paper.slides.panels:draw_panel"
RECORDS = {  # of the figures that only the slides have
    "parts": ("network", "cover-cliques", "cover-louvain"),
    "communities": ("network", "cover-cliques", "functions"),
    "crossover": ("cliques",),
}


def louvain_seeds(entry: NetworkEntry) -> int:
    return 10 if entry.name == WORDS else 1


def tables() -> list[TablePlan]:
    return [TablePlan("properties", KINDS["properties"].title, "properties", list(NETWORKS))]


def _figure(slug: str, title: str, caption: str, height: float, *panels: Panel) -> FigurePlan:
    stem = f"{folder_name(panels[0][1][0])}_{slug}"
    rows, records = [[panel] for panel in panels], RECORDS.get(slug, ())
    return FigurePlan(stem, title, caption, rows, height, painter=PAINTER, records=records)


def _around(network: str, number: int, node: str, name: str, setting: str) -> FigurePlan:
    caption = f"The clique communities of {node}, at {setting}. Shared nodes and links are red."
    panel = f"around:{node}", [network]
    return _figure(f"around{number}", f"Around {name}", caption, 5.6, panel)


def figures() -> list[FigurePlan]:
    words = enumerate(("bright", "gold", "day", "play"), 1)
    scan = "How far the largest community outgrows the second"
    return [
        *(_around(WORDS, at, word.upper(), word, "k = 4 and w* = 0.025") for at, word in words),
        _figure("parts", "A partition around bright", "The words of BRIGHT's clique communities, "
                "coloured by the parts into which the Louvain method divides the whole network. "
                "The bands are the clique communities. This is the first of ten seeds.",
                5.6, ("parts:BRIGHT", [WORDS])),
        _around(AUTHORS, 1, "PARISI_GIORGIO", "an author", "k = 6 and the file's w* = 0.1"),
        _around(PROTEINS, 1, "Zds1p", "Zds1", "k = 4"),
        _around(PROTEINS, 2, YCR072C, "Ycr072c", "k = 4. We take this protein to be Ycr072c"),
        _figure("communities", "The network of protein communities", "Communities at k = 4 are "
                "linked if they share proteins. Each is named by its most telling term of the "
                "Gene Ontology or, without that, by its leading members.", 7,
                ("named_communities", [PROTEINS])),
        _figure("scan", "Choosing w* and k for the words", f"{scan}, as links are added. The "
                "legend has f*, the share of links at each k's chosen w*.", 3.8,
                ("scan", [WEIGHTED])),
        _figure("scan", "Choosing k for the proteins", f"{scan}.", 3.8, ("scan", [PROTEINS])),
        _figure("scan", "Choosing k for the authors", f"{scan}.", 3.8, ("scan", [AUTHORS])),
        _figure("crossover", "The crossover in community degree", "The distribution of the "
                "communities' degrees. It is split where two curves fit best, each of which may be "
                "an exponential or a power law.", 6,
                ("crossover", [AUTHORS]), ("crossover", [WEIGHTED])),
    ]  # fmt: skip
