"""Draw planned figures, each as PNG and PDF."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from matplotlib.axes import Axes
from matplotlib.figure import Figure

from egozones.errors import InputError, LimitError
from egozones.methods.zones import Zones, ego_zones
from egozones.plot.saving import new_figure, save_figure
from egozones.plot.style import no_data, style
from egozones.study.figures import panels
from egozones.study.figures.plans import FigurePlan, steps_for
from egozones.study.status import OK, Records, require
from egozones.study.stored import stored_network

WIDTH, ROW_HEIGHT = 7.2, 1.65  # inches; the width is a journal page's
DrawPanel = Callable[[str, list[str], Axes], Axes]  # takes a kind of panel and its networks


def plot_network(records: list[str], **keywords: Any) -> None:
    """Draw figures of one network, which must have its results."""
    for path in records:
        require(path, arrays=False)
    plot_overview(records, **keywords)


def plot_overview(
    records: list[str],
    png: list[str],
    pdf: list[str],
    plans: list[dict[str, Any]],
    thresholds: dict[str, float],
) -> None:
    draw_all(plans, png, pdf, partial(draw_panel, Records(records), thresholds, panels.DRAWINGS))


def draw_all(plans: list[dict[str, Any]], png: list[str], pdf: list[str], panel: DrawPanel) -> None:
    for fields, *paths in zip(plans, png, pdf, strict=True):
        figure = _figure(FigurePlan(**fields), panel)
        for path in paths:
            save_figure(figure, path)


@style()
def _figure(plan: FigurePlan, panel: DrawPanel) -> Figure:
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
                panel(kind, names, ax)
            except InputError as error:
                no_data(ax, "too large to draw" if isinstance(error, LimitError) else str(error))
            if ax is not row_axes[0] and ax.get_ylabel() == row_axes[0].get_ylabel():
                ax.set_ylabel("")
            if ax is not row_axes[0] and kind.startswith("chance"):
                ax.tick_params(labelleft=False)
    if columns > 1 and not plan.rows[0][0][0].startswith("sweep"):  # those have a legend each
        _share_legends(figure)
    return figure


def draw_panel(
    records: Records,
    thresholds: dict[str, float],
    drawings: Mapping[str, Callable[[Zones, Axes], Axes]],
    kind: str,
    names: list[str],
    ax: Axes,
) -> Axes:
    loaded = {name: records.load(name, steps_for(kind)[0]) for name in names}
    if kind in panels.OVERVIEWS:
        return panels.OVERVIEWS[kind](loaded, ax)
    ((name, record),) = loaded.items()
    if record["status"] != OK:
        return no_data(ax, f"no data:\n{record['status']}")
    if kind in panels.CHARTS:
        return panels.CHARTS[kind](record, ax)
    stored = require(records.path(name, "network"))
    if kind in drawings:
        return drawings[kind](ego_zones(stored_network(stored), thresholds[name]), ax)
    return panels.around(stored, record, kind.partition(":")[2], ax)


def _share_legends(figure: Figure) -> None:
    """Keep each distinct legend once: the first above the figure, a second below it."""
    shared = {}
    for ax in figure.axes:
        if legend := ax.get_legend():
            labels = tuple(text.get_text() for text in legend.texts)
            shared[labels] = list(filter(None, legend.legend_handles)), ax.get_xlabel()
            legend.remove()
    for (names, (handles, axis)), side in zip(shared.items(), ("upper", "lower"), strict=False):
        place: Any = f"outside {side} center"
        title = f"{axis} panels" if len(shared) > 1 else None
        columns = len(names) if len("".join(names)) < 70 else 4
        figure.legend(handles, names, loc=place, ncols=columns, markerscale=1.7, title=title)
