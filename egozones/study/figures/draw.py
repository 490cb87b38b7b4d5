"""Draw planned figures, each as PNG and PDF."""

from collections.abc import Callable, Mapping
from functools import partial
from pkgutil import resolve_name
from typing import Any

from matplotlib.axes import Axes
from matplotlib.figure import Figure

from egozones import plot
from egozones.errors import InputError, LimitError
from egozones.plot.lettering import width_in_ems
from egozones.plot.saving import new_figure, save_figure
from egozones.plot.style import SMALL_TEXT, no_data, style
from egozones.study.figures import panels
from egozones.study.figures.grid import add_legends, chart_grid
from egozones.study.figures.plans import FigurePlan, records_for
from egozones.study.records import OK, Records, load, required, status_of
from egozones.study.stored import Stored

WIDTH = 7.2  # inches, as on a journal's page
QUICK_DPI = 140
DrawPanel = Callable[[str, list[str], Axes], Axes]  # takes a kind of panel and its networks


def plot_figure(records: list[str], png: str, pdf: str, plan: FigurePlan) -> None:
    """There may be many networks, so their own figures are coarser, and have plainer fonts."""
    for path in records if plan.own else ():
        required(load(path))
    figure = _figure(plan, partial(resolve_name(plan.painter), Records(records)))
    if plan.own:
        figure.set_dpi(QUICK_DPI)
    save_figure(figure, png, pdf, outlines=plan.own)


@style()
def _figure(plan: FigurePlan, panel: DrawPanel) -> Figure:
    kinds = [[kind for kind, _ in row] for row in plan.rows]
    columns, several = max(map(len, kinds)), len(plan.networks) > 1
    if plan.height:
        figure, grid = new_figure((WIDTH, plan.height), len(kinds), columns)
    else:
        figure, grid = chart_grid(kinds, WIDTH, several)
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
            if ax is not row_axes[0] and kind.startswith("chance"):
                ax.tick_params(labelleft=False)
        labelled = [ax for ax in row_axes if ax.get_ylabel()]
        for ax in labelled[1:]:
            if ax.get_ylabel() == labelled[0].get_ylabel():
                ax.set_ylabel("")
    if not plan.height:
        add_legends(figure, kinds, grid)
    elif columns > 1 and kinds[0][0] in panels.OVERVIEWS:
        _share_legend(figure)
    return figure


def draw_panel(
    records: Records,
    kind: str,
    names: list[str],
    ax: Axes,
    drawings: Mapping[str, Callable[[Any, Axes], Axes]] = panels.DRAWINGS,
) -> Axes:
    source = records_for(kind)[0]
    loaded = {name: records.load(name, source) for name in names}
    if kind in panels.OVERVIEWS:
        return panels.OVERVIEWS[kind](loaded, ax)
    ((name, record),) = loaded.items()
    if (status := status_of(record, of_truth="mcc" in kind)) != OK:
        return no_data(ax, f"no data:\n{status}")
    if kind in panels.CHARTS:
        return panels.CHARTS[kind](record, ax)
    net = Stored(records.path(name, "network")).network()
    cover: Any = Stored(records.path(name, source)).cover(net)
    if kind in drawings:
        return drawings[kind](cover, ax)
    return plot.communities_around(cover, kind.partition(":")[2], ax)


def _share_legend(figure: Figure) -> None:
    """Replace the panels' legends, which are all the same, by one above the figure."""
    legends = [legend for ax in figure.axes if (legend := ax.get_legend())]
    for legend in legends:
        legend.remove()
    if legends:
        handles = list(filter(None, legends[0].legend_handles))
        names = [text.get_text() for text in legends[0].texts]
        widest = max(map(width_in_ems, "\n".join(names).splitlines())) + 4.5
        columns = max(1, int(72 * WIDTH / SMALL_TEXT / widest))
        figure.legend(handles, names, loc="outside upper center", ncols=columns, markerscale=1.7)
