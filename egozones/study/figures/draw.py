"""Draw planned figures, each as PNG and PDF."""

from pkgutil import resolve_name
from string import ascii_lowercase
from typing import Any

from matplotlib.axes import Axes
from matplotlib.figure import Figure

from egozones import plot
from egozones.core.wording import listed
from egozones.errors import InputError, LimitError
from egozones.plot.lettering import width_in_ems
from egozones.plot.saving import new_figure, save_figure
from egozones.plot.style import SMALL_TEXT, no_data, style
from egozones.study.figures import panels
from egozones.study.figures.grid import add_legends, chart_grid
from egozones.study.figures.plans import FigurePlan, Panel, records_for
from egozones.study.records import OK, NoResultError, Records, load, required, status_of
from egozones.study.stored import Stored

WIDTH = 7.2  # inches, as on a journal's page
QUICK_DPI = 140


def plot_figure(records: list[str], png: str, pdf: str, plan: FigurePlan) -> None:
    """There may be many networks, so their own figures are coarser, and have plainer fonts."""
    for path in records if plan.own else ():
        required(load(path))
    figure = drawn(plan, Records(records))
    if plan.own:
        figure.set_dpi(QUICK_DPI)
    save_figure(figure, png, pdf, outlines=plan.own)


@style()
def drawn(plan: FigurePlan, records: Records) -> Figure:
    rows, lacking = (plan.rows, []) if plan.height or plan.own else _with_data(plan, records)
    kinds, letters = [[kind for kind, _ in row] for row in rows], iter(ascii_lowercase)
    columns, several = max(map(len, kinds)), len(plan.networks) > 1
    if plan.height:
        figure, grid = new_figure((WIDTH, plan.height), len(kinds), columns)
    else:
        footnote = f"There is no data for {listed(lacking)}." * bool(lacking)
        figure, grid = chart_grid(kinds, WIDTH, several, footnote)
    for row, row_axes in zip(rows, grid, strict=True):
        for ax in row_axes[len(row) :]:
            ax.set_axis_off()
        for (kind, names), ax in zip(row, row_axes, strict=False):
            if plan.lettered and len(rows) > 1:
                ax.set_title(f"({next(letters)})", loc="left", weight="bold")
            if several and len(names) == 1:
                ax.set_title(names[0])
            try:
                resolve_name(plan.painter)(records, kind, names, ax)
            except NoResultError as error:
                no_data(ax, f"no data:\n{error.status}")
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


def _with_data(plan: FigurePlan, records: Records) -> tuple[list[list[Panel]], list[str]]:
    """Leave out the networks that have no data, and name them, unless none has any."""
    lacking = [
        name
        for name, each in dict.fromkeys(plan.needs())
        if records.load(name, each)["status"] != OK
    ]
    rows = ([panel for panel in row if panel[1][0] not in lacking] for row in plan.rows)
    return (kept, lacking) if (kept := list(filter(None, rows))) else (plan.rows, [])


def draw_panel(records: Records, kind: str, names: list[str], ax: Axes) -> Axes:
    if kind == "prominent":
        return panels.whole_or_zone(cover_of(records, names[0], "zones"), ax)
    if kind.startswith("around:"):
        cover = cover_of(records, names[0], "cliques")
        return plot.communities_around(cover, kind.partition(":")[2], ax)
    loaded = {name: records.load(name, records_for(kind)[0]) for name in names}
    if kind in panels.OVERVIEWS:
        return panels.OVERVIEWS[kind](loaded, ax)
    if (status := status_of(loaded[names[0]], of_truth="mcc" in kind)) != OK:
        raise NoResultError(status, "")
    return panels.CHARTS[kind](loaded[names[0]], ax)


def cover_of(records: Records, name: str, method: str) -> Any:
    net = Stored(records.path(name, "network")).network()
    return Stored(records.path(name, f"cover-{method}")).cover(net)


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
