"""Draw a network's groups through time, or one node's."""

from typing import Any

from egozones.errors import InputError
from egozones.plot import history as plots
from egozones.plot.saving import new_figure, save_figure
from egozones.plot.style import no_data
from egozones.study.steps.history import stored_history


def plot_history(
    network: str, png: list[str], pdf: list[str], node: str | None, **tracking: Any
) -> None:
    figure, grid = new_figure(plots.ALLUVIAL_SIZE if node is None else plots.TIMELINE_SIZE)
    try:
        history = stored_history(network, **tracking)
        if node is None:
            plots.alluvial(history, ax=grid[0, 0])
        else:
            plots.timeline(history, node, ax=grid[0, 0])
    except InputError:
        no_data(grid[0, 0], "no result: the report says why")
    save_figure(figure, *png, *pdf)
