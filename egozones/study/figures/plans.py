"""Plans of figures: which panel shows which network. `panels` and `draw` carry them out."""

from dataclasses import dataclass

from egozones.core.wording import listed
from egozones.study import COMPILED_FROM

Panel = tuple[str, list[str]]  # a kind of panel, and the networks that it shows
CLIQUE_CCDFS = {
    "size": "Community size",
    "degree": "Community degree",
    "overlap": "Overlap size",
    "membership": "Communities of a node",
}
OWN_RECORDS = ("scan", "chance", "sweep", "unions")
SHOWS = {
    "zone_ccdf": "the distributions of degree, zone size and the three kinds of membership",
    "dependency_ccdf": "the distributions of the four dependency types",
    "embeddedness": "the mean embeddedness of zones by size",
    "prominency": "the cumulative distribution of prominency",
    "zone_density": "the mean density of zones by size, with that of overlaps in grey",
    "overlap_density": "the mean density of overlaps by size, with that of zones in grey",
    "mcc_by_size": "the mean MCC with the known groups by zone size",
    "mcc": "the cumulative distribution of that MCC",
}


@dataclass
class FigurePlan:
    """Rows of panels. `painter` is the "module:function" that draws one."""

    stem: str
    title: str
    caption: str
    rows: list[list[Panel]]
    height: float = 0  # inches; 0 for a grid of small charts, which finds its own
    subject: str = ""  # a few words, where the title is only a number
    own: bool = False  # whether it is one network's, and is left out if that has no results
    painter: str = "egozones.study.figures.draw:draw_panel"
    records: tuple[str, ...] = ()  # those that the painter reads of each network, if not the usual
    lettered: bool = False  # whether several panels are called (a), (b) and so on

    @property
    def networks(self) -> list[str]:
        return list(dict.fromkeys(name for name, _ in self.needs()))

    def needs(self) -> list[tuple[str, str]]:
        """List the records that it draws on, each by its network and its name."""
        shown = [(kind, name) for row in self.rows for kind, names in row for name in names]
        return [(name, each) for kind, name in shown for each in self.records or records_for(kind)]


@dataclass
class ScoresPlan:
    """A panel for each score, with the column `x` along it and a line for each of the `series`."""

    stem: str
    title: str
    caption: str
    x: str
    series: str
    networks: list[str]


def records_for(kind: str) -> list[str]:
    """Name the records that a kind of panel needs. The first tells whether there is data."""
    if kind.startswith("around:"):
        return ["cover-cliques", "network"]
    if kind == "prominent":
        return ["cover-zones", "network"]
    family = kind.partition(":")[0]
    return ["cliques" if kind in CLIQUE_CCDFS else family if family in OWN_RECORDS else "zones"]


def by_network(kinds: list[str], names: list[str]) -> tuple[str, list[list[Panel]]]:
    """Return a caption and a row for each kind of chart, with a column for each network."""
    shows = "; ".join(SHOWS[kind] for kind in kinds)
    rows = [[(kind, [name]) for name in names] for kind in kinds]
    return f"For {listed(names)}, from the top: {shows}.", rows


def wrapped(kind: str, names: list[str], subject: str) -> tuple[str, list[list[Panel]]]:
    """Return a caption and one kind of chart for many networks, four to a row."""
    rows = [[(kind, [name]) for name in names[at : at + 4]] for at in range(0, len(names), 4)]
    return f"For {subject}: {SHOWS[kind]}.", rows


BARS = "The share of strongly prominent, weakly prominent and other nodes in each network."
TIMES = (
    "Measured time of the two steps, against the number of edges. The dotted "
    "curves are m log n and m, each scaled to fit its step. Networks of under "
    f"{COMPILED_FROM:,} edges may run uncompiled, which is slower."
)
PROMINENT = "with its prominent nodes marked. A node's area grows with its degree."
ZONE_NETWORK = (
    "Each node is a zone, and points to its closest super-zones; two arrows mean that it lies in "
    "their overlap. A zone is named by an ego, with +n for further egos and ALT if it is "
    "alternative. Zones are named as far as there is room."
)
