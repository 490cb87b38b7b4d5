"""Draw the paper's figures, with the panels that show particular nodes of its networks."""

from collections.abc import Callable

from matplotlib.axes import Axes

from egozones import plot
from egozones.methods.zones import Zones, ego_zones
from egozones.paper.teaching import FIGURE_1, FIGURE_4
from egozones.plot.style import GREEN, YELLOW
from egozones.study.figures import draw, panels
from egozones.study.records import Records


def _karate_zones(zones: Zones, ax: Axes) -> Axes:
    outlines = {
        "zone of 6 and 7": (GREEN, zones.zone_of("6").members),
        "zones of 9 and of 31": (YELLOW, zones.zone_of("9").members),
    }
    return plot.prominent_nodes(zones, ax, outlines=outlines)


DRAWINGS: dict[str, Callable[[Zones, Axes], Axes]] = {
    **panels.DRAWINGS,
    "prominent": plot.prominent_nodes,
    "karate_zones": _karate_zones,
    "cosette": lambda zones, ax: plot.zone_roles(zones, "Cosette", ax),
    "valjean_marius": lambda zones, ax: plot.zone_overlap(zones, "Valjean", "Marius", ax),
}
TEACHING: dict[str, Callable[[Axes], Axes]] = {
    "figure_1": lambda ax: plot.zone_overlap(ego_zones(FIGURE_1), "4", "7", ax, arrows=True),
    "figure_4": lambda ax: plot.zone_roles(ego_zones(FIGURE_4), "Ego", ax, arrows=True),
}


def draw_panel(records: Records, kind: str, names: list[str], ax: Axes) -> Axes:
    if kind in TEACHING:
        return TEACHING[kind](ax)
    return draw.draw_panel(records, kind, names, ax, DRAWINGS)
