"""Plot each score, and the time, against a varied setting or for each network."""

from itertools import cycle
from math import ceil
from typing import Any

import pandas as pd
import seaborn as sns
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.ticker import MaxNLocator

from egozones.core.measures import MEASURES
from egozones.plot.charts import log_ticks
from egozones.plot.lettering import short_names
from egozones.plot.saving import new_figure, save_figure
from egozones.plot.style import GREY, MARKERS, SERIES, no_data, style
from egozones.study.cases import Case
from egozones.study.figures.plans import ScoresPlan
from egozones.study.scores.ranking import HEADINGS, Scores, half_width

COLUMNS, WIDTH, ROW_HEIGHT = 3, 7.2, 1.75  # inches
NAMED_UP_TO = 12  # networks; more are shown as one mean
LOGARITHMIC = ("groups", "seconds")
BAND = {"lw": 0, "alpha": 0.12}
CONTROL = "each node with its neighbours"
Looks = dict[str, tuple[str, str]]  # each series' colour and marker


def plot_scores(
    records: list[str], png: str, pdf: str, cases: dict[str, Case], plan: ScoresPlan
) -> None:
    found = Scores(records, cases)
    names = found.table[plan.series]
    table = found.table.assign(series=names)
    table = table[table["network"].isin(plan.networks) & table[plan.x].notna()]
    measures = sorted(found.measures, key=lambda name: name != found.headline)
    looks = _looks(names.unique().tolist())
    save_figure(_figure(_with_control(table, plan.x), plan.x, measures, looks), png, pdf)


def _with_control(table: pd.DataFrame, x: str) -> pd.DataFrame:
    """Give the control rows of its own, and make `x` either numbers or names."""
    once = table.drop_duplicates(["case", "seed", x])
    control = once.filter(like="neighbours_").rename(columns=lambda key: key.partition("_")[2])
    control = control.dropna(how="all").assign(series=CONTROL, **{x: once[x]}).dropna()
    table = pd.concat([table, control], ignore_index=True)
    if x == "network" and table[x].nunique() > NAMED_UP_TO:
        table[x] = f"{table[x].nunique():,} networks"
    numeric = all(type(value) in (int, float) for value in table[x].unique())
    return table.astype({x: float if numeric else str})


def _looks(names: list[str]) -> Looks:
    markers = cycle(MARKERS[:-1])  # one fewer than the colours, so that pairs repeat late
    return dict(zip(names, zip(cycle(SERIES), markers), strict=False)) | {CONTROL: (GREY, "X")}


@style()
def _figure(table: pd.DataFrame, x: str, measures: list[str], looks: Looks) -> Figure:
    measures = [name for name in measures if table[name].notna().any()]
    looks = {name: look for name, look in looks.items() if (table["series"] == name).any()}
    rows = max(ceil(len(measures) / COLUMNS), 1)
    row_height = max(ROW_HEIGHT, 0.7 + 0.3 * table[x].nunique() * (x == "network"))
    figure, grid = new_figure((WIDTH, row_height * rows + 0.5), rows, COLUMNS)
    for ax in grid.flat[len(measures) :]:
        ax.set_axis_off()
    if not measures:
        no_data(grid[0, 1], "no method gave a result")
        return figure
    for place, (measure, ax) in enumerate(zip(measures, grid.flat, strict=False)):
        values = table[[x, "series", measure]].astype({measure: float})
        (_dots if x == "network" else _lines)(values, x, measure, looks, ax)
        _scale(ax, "x" if x == "network" else "y", measure, values[measure].min() > 0)
        ax.tick_params(labelleft=x != "network" or place % COLUMNS == 0)
    handles = [Line2D([], [], color=c, marker=marker, ms=4) for c, marker in looks.values()]
    names = short_names(looks, 22)
    figure.legend(handles, names, loc="outside upper center", ncols=min(len(names), 4))
    return figure


def _shared(values: pd.DataFrame, looks: Looks, ax: Axes) -> dict[str, Any]:
    colours = {name: colour for name, (colour, _) in looks.items()}
    series = {"hue": "series", "hue_order": list(looks), "palette": colours, "legend": False}
    return {"data": values, "ax": ax, "errorbar": _interval, "markersize": 3.5, **series}


def _interval(values: pd.Series) -> tuple[float, float]:
    mean, half = values.mean(), half_width(values.std(), values.count())
    return max(mean - half, mean / 10) if values.min() > 0 else mean - half, mean + half


def _lines(values: pd.DataFrame, x: str, measure: str, looks: Looks, ax: Axes) -> None:
    markers = {name: marker for name, (_, marker) in looks.items()}
    marks = {"style": "series", "markers": markers, "dashes": False, "markeredgewidth": 0}
    sns.lineplot(x=x, y=measure, err_kws=BAND, lw=1, **marks, **_shared(values, looks, ax))
    if values[x].dtype == float and (values[x] % 1 == 0).all():
        ax.xaxis.set_major_locator(MaxNLocator(5, integer=True))


def _dots(values: pd.DataFrame, x: str, measure: str, looks: Looks, ax: Axes) -> None:
    marks = {"markers": [marker for _, marker in looks.values()], "linestyles": "none", "lw": 0.8}
    sns.pointplot(
        x=measure, y=x, dodge=0.6 * (len(looks) > 1), **marks, **_shared(values, looks, ax)
    )
    names = short_names(values[x].unique(), 14)
    ax.set(ylabel="", yticks=range(len(names)), yticklabels=names)
    for row in range(1, len(names), 2):
        ax.axhspan(row - 0.5, row + 0.5, color="#F2F2F2", lw=0, zorder=0)


def _scale(ax: Axes, axis: str, measure: str, positive: bool) -> None:
    ax.set(**{f"{axis}label": HEADINGS[measure]})
    if measure in LOGARITHMIC and positive:
        ax.set(**{f"{axis}scale": "log"})
        log_ticks(getattr(ax, f"{axis}axis"))
    elif measure in (*MEASURES, "covered_share"):
        ax.set(**{f"{axis}lim": (-0.03, 1.03), f"{axis}ticks": (0, 0.5, 1)})
    elif measure == "modularity":  # the interval of a few seeds can reach far past what it can be
        low, high = getattr(ax, f"get_{axis}lim")()
        ax.set(**{f"{axis}lim": (max(low, -0.53), min(high, 1.03))})
