"""Draw a batch of figures, each as PDF and PNG."""

from typing import Any

from matplotlib.axes import Axes
from matplotlib.figure import Figure

from egozones.errors import InputError, LimitError
from egozones.methods.zones import ego_zones
from egozones.plot.saving import new_figure, save_figure
from egozones.plot.style import no_data, style
from workflow import panels
from workflow.figures import FigurePlan, stages_for
from workflow.paper import panels as paper
from workflow.status import OK
from workflow.store import load, stored_network

DRAWS = True
WIDTH, ROW_HEIGHT = 7.2, 1.65  # inches; the width is a journal page's
DRAWINGS = panels.DRAWINGS | paper.DRAWINGS
Files = dict[str, dict[str, str]]


def run(
    plans: list[dict[str, Any]], records: Files, thresholds: dict[str, float], folder: str
) -> None:
    for plan in (FigurePlan(**fields) for fields in plans):
        figure = _figure(plan, records, thresholds)
        for suffix in ("png", "pdf"):
            save_figure(figure, f"{folder}/{plan.stem}.{suffix}")


@style()
def _figure(plan: FigurePlan, files: Files, thresholds: dict[str, float]) -> Figure:
    columns = max(map(len, plan.rows))
    height = plan.height or (ROW_HEIGHT if columns > 2 else 2.1) * len(plan.rows) + 0.3
    figure, grid = new_figure((WIDTH, height), len(plan.rows), columns)
    several = len({name for name, _ in plan.needs()}) > 1
    for row, row_axes in zip(plan.rows, grid, strict=True):
        for ax in row_axes[len(row) :]:
            ax.set_axis_off()
        for (kind, names), ax in zip(row, row_axes, strict=False):
            if several and len(names) == 1:
                ax.set_title(names[0])
            try:
                _panel(kind, names, ax, files, thresholds)
            except InputError as error:
                no_data(ax, "too large to draw" if isinstance(error, LimitError) else str(error))
            if ax is not row_axes[0] and ax.get_ylabel() == row_axes[0].get_ylabel():
                ax.set_ylabel("")
            if ax is not row_axes[0] and kind.startswith("chance"):
                ax.tick_params(labelleft=False)
    if columns > 1 and not plan.rows[0][0][0].startswith("sweep"):  # those have a legend each
        _share_legends(figure)
    return figure


def _panel(
    kind: str, names: list[str], ax: Axes, files: Files, thresholds: dict[str, float]
) -> Axes:
    if kind in paper.TEACHING:
        return paper.TEACHING[kind](ax)
    stage = stages_for(kind)[0]
    records = {name: load(files[name][stage]) for name in names}
    if kind in panels.OVERVIEWS:
        return panels.OVERVIEWS[kind](records, ax)
    ((name, record),) = records.items()
    if record["status"] != OK:
        return no_data(ax, f"no data:\n{record['status']}")
    if kind in panels.CHARTS:
        return panels.CHARTS[kind](record, ax)
    net = stored_network(load(files[name]["network"], arrays=True))
    if kind in DRAWINGS:
        return DRAWINGS[kind](ego_zones(net, thresholds[name]), ax)
    return panels.around(net, record, kind.partition(":")[2], ax)


def _share_legends(figure: Figure) -> None:
    """Keep each distinct legend once: the first above the figure, a second below it."""
    shared = {}
    for ax in figure.axes:
        if legend := ax.get_legend():
            handles, labels = ax.get_legend_handles_labels()
            shared[tuple(labels)] = handles, ax.get_xlabel()
            legend.remove()
    for (names, (handles, axis)), side in zip(shared.items(), ("upper", "lower"), strict=False):
        place: Any = f"outside {side} center"
        title = f"{axis} panels" if len(shared) > 1 else None
        columns = len(names) if len("".join(names)) < 70 else 4
        figure.legend(handles, names, loc=place, ncols=columns, markerscale=1.7, title=title)
