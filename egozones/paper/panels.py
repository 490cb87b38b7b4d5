"""Draw the paper's figures, with the panels that show particular nodes of its networks."""

from collections.abc import Callable
from itertools import cycle

from matplotlib.axes import Axes

from egozones import plot
from egozones.methods.zones import Zones, ego_zones
from egozones.paper.teaching import FIGURE_1, FIGURE_4
from egozones.plot.drawings import GROUP_COLOURS
from egozones.plot.style import GREEN, YELLOW
from egozones.study.figures import draw
from egozones.study.records import Records

IN_CAPTIONS = {  # the nodes that each drawing of a network must name
    ("zone_network", "lesmis"): ("Enjolras", "Gavroche", "Cosette", "Pontmercy", "Mabeuf"),
    ("zone_network", "netscience"): ("BARABASI, A", "NEWMAN, M"),
    ("prominent", "netscience"): ("VICSEK, T", "OLTVAI, Z", "JEONG, H", "BARABASI, A", "NEWMAN, M"),
}


def _karate_zones(zones: Zones, ax: Axes) -> Axes:
    outlines = {
        "zone of 6 and 7": (GREEN, zones.zone_of("6").members),
        "zones of 9 and of 31": (YELLOW, zones.zone_of("9").members),
    }
    return plot.prominent_nodes(zones, ax, outlines=outlines)


DRAWINGS: dict[str, Callable[[Zones, Axes], Axes]] = {
    "arrows": plot.dependency_network,
    "karate_zones": _karate_zones,
    "cosette": lambda zones, ax: plot.zone_roles(zones, "Cosette", ax),
    "valjean_marius": lambda zones, ax: plot.zone_overlap(zones, "Valjean", "Marius", ax),
    "their_overlap": lambda zones, ax: plot.zone_overlap(
        zones, "Valjean", "Marius", ax, alone=True
    ),
}
NAMING: dict[str, Callable[..., Axes]] = {
    "prominent": plot.prominent_nodes,
    "zone_network": plot.zone_network,
}


def draw_panel(records: Records, kind: str, names: list[str], ax: Axes) -> Axes:
    if kind == "figure_1":
        return plot.zone_overlap(ego_zones(FIGURE_1), "4", "7", ax, arrows=True)
    if kind == "figure_4":
        return plot.zone_roles(ego_zones(FIGURE_4), "Ego", ax, arrows=True)
    if kind not in (*DRAWINGS, *NAMING, "football"):
        return draw.draw_panel(records, kind, names, ax)
    zones = draw.cover_of(records, names[0], "zones")
    if kind == "football":
        parts = zip(cycle(GROUP_COLOURS), draw.cover_of(records, names[0], "louvain"))
        outlines = {f"community {number}": part for number, part in enumerate(parts, 1)}
        return plot.prominent_nodes(zones, ax, outlines=outlines, most_labels=0)
    if kind in NAMING:
        return NAMING[kind](zones, ax, named=IN_CAPTIONS.get((kind, names[0]), ()))
    return DRAWINGS[kind](zones, ax)
