"""The panels that only the slides have."""

import numpy as np
from matplotlib.axes import Axes

from egozones import plot
from egozones.paper.slides.curves import Curve
from egozones.plot.drawings import parts_around
from egozones.plot.style import BLUE, GREEN, legend_beside
from egozones.study.figures import draw
from egozones.study.records import Records, required


def draw_panel(records: Records, kind: str, names: list[str], ax: Axes) -> Axes:
    name, (family, _, node) = names[0], kind.partition(":")
    if family == "crossover":
        values, counts = required(records.load(name, "cliques"))["series"]["degree"]
        return _crossover(values, counts, ax)
    if family == "parts":
        cliques, parts = (draw.cover_of(records, name, each) for each in ("cliques", "louvain"))
        return parts_around(cliques, parts, node, ax)
    if family == "named_communities":
        cover = draw.cover_of(records, name, "cliques")
        return plot.community_network(cover, ax, names=records.load(name, "functions").get("names"))
    return draw.draw_panel(records, kind, names, ax)


def _crossover(values: list[int], counts: list[int], ax: Axes) -> Axes:
    plot.ccdf({"communities": plot.Tally(values, counts)}, "Community degree", ax, legend=False)
    for part, colour in zip(Curve.of(values, counts).split(), (BLUE, GREEN), strict=True):
        power_law = part.misfit < 1
        law = f"power law, exponent {part.exponent:.2f}" if power_law else "exponential"
        ax.plot(part.values, np.exp(part.fit(power_law)[1]), color=colour, label=law)
    legend_beside(ax, below=True)
    return ax
