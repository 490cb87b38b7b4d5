"""The kinds of panel. Each hands a record's figures, or a network's zones, to a library plot."""

from collections.abc import Callable, Iterable
from functools import partial

import numpy as np
from matplotlib.axes import Axes

from egozones import plot
from egozones.core.deferred import pd
from egozones.core.tally import Tally
from egozones.methods.zones import Zones
from egozones.plot.charts import log_ticks
from egozones.plot.lettering import shortened
from egozones.plot.style import GREY
from egozones.study.figures.plans import CLIQUE_CCDFS
from egozones.study.records import OK, Record
from egozones.study.tables.kinds import KINDS, ROBUST, SCORES

Records = dict[str, Record]
WHOLE_UP_TO = 500  # nodes; of a larger network, one zone is drawn
NAMED_UP_TO = 40  # points in a chart, or nodes in a drawing
ZONE_SERIES = {
    "degree": "degree",
    "zone_size": "zone size",
    "liaisonship": "liaisonship",
    "co_liaisonship": "co-liaisonship",
    "membership": "membership",
}
TYPE_SERIES = {"ow_dep": "OwDep", "ow_indep": "OwIndep", "tw_indep": "TwIndep", "tw_dep": "TwDep"}


def _ccdf(names: dict[str, str], xlabel: str, record: Record, ax: Axes) -> Axes:
    series = {name: Tally(*record["series"][key]) for key, name in names.items()}
    return plot.ccdf(series, xlabel, ax, legend=False)


def _cdf(key: str, xlabel: str, record: Record, ax: Axes) -> Axes:
    return plot.cdf({xlabel: Tally(*record["series"][key])}, xlabel, ax)


def _means(key: str, ylabel: str, xlabel: str, record: Record, ax: Axes) -> Axes:
    return plot.mean_by_size({ylabel: record["series"][key]}, ylabel, xlabel, ax)


def _density(key: str, other: str, xlabel: str, record: Record, ax: Axes) -> Axes:
    """Both densities stand in both panels, which therefore have the same axes."""
    if record["series"][key][0]:
        ax.plot(*record["series"][other], ".", color=GREY, ms=2)
    return _means(key, "Mean density", xlabel, record, ax)


def _bars(records: Records, ax: Axes) -> Axes:
    keys = "strongly_prominent_percent", "weakly_prominent_percent"
    shares = {
        name: (record[keys[0]], record[keys[1]]) if record["status"] == OK else None
        for name, record in records.items()
    }
    return plot.prominency_bars(shares, ax)


def _times(records: Records, ax: Axes) -> Axes:
    names = [name for name, record in records.items() if record["status"] == OK]
    have = [records[name] for name in names]
    nodes, edges = ([record[key] for record in have] for key in ("nodes", "edges"))
    first, second = ([record["seconds"][step] for record in have] for step in (0, 1))
    return plot.timings(
        nodes, edges, first, second, ax, names if len(names) <= NAMED_UP_TO else None
    )


def _clique_ccdf(key: str, records: Records, ax: Axes) -> Axes:
    series = {
        name if record["status"] == OK else f"{name} (no data)": Tally(
            *record.get("series", {}).get(key, ([], []))
        )
        for name, record in records.items()
    }
    return plot.ccdf(series, CLIQUE_CCDFS[key], ax)


def _chance(measure: str, records: Records, ax: Axes) -> Axes:
    tables = {name: pd.DataFrame(r["rows"]) if "rows" in r else None for name, r in records.items()}
    return plot.chance_dots(tables, measure, ROBUST[measure], ax)


def _sweep(ylabel: str, keys: Iterable[str], record: Record, ax: Axes) -> Axes:
    lines = {key: (ROBUST | SCORES)[key] for key in keys}
    plot.curves(pd.DataFrame(record["rows"]), "threshold", lines, "Threshold", ylabel, ax)
    if "Nodes" in ylabel and any(row.get("max_zone") for row in record["rows"]):
        ax.set(ylim=(0.8, 1.5 * ax.get_ylim()[1]), yscale="log")
        log_ticks(ax.yaxis)
    return ax


def _unions(record: Record, ax: Axes) -> Axes:
    table = pd.DataFrame(record["rows"])
    lines = {
        key: name for key, name in KINDS["unions"].columns.items() if "mcc" in key and key in table
    }
    return plot.curves(table, "count", lines, "Egos", "Mean MCC", ax)


def whole_or_zone(zones: Zones, ax: Axes) -> Axes:
    """Draw a small network whole. Of a large one, draw the largest zone that stays readable."""
    if zones.network.n_nodes <= WHOLE_UP_TO:
        return plot.prominent_nodes(zones, ax, most_labels=NAMED_UP_TO)
    index = int(np.argmax(np.where(zones.sizes <= 80, zones.sizes, -zones.sizes)))
    ego = zones.network.labels[zones.first_egos[index]]
    ax.set_title(f"The zone of {shortened(ego, 45)}")
    return plot.zone_roles(zones, ego, ax, alone=True)


CHARTS: dict[str, Callable[[Record, Axes], Axes]] = {
    "zone_ccdf": partial(_ccdf, ZONE_SERIES, "Nodes or zones"),
    "dependency_ccdf": partial(_ccdf, TYPE_SERIES, "Neighbours"),
    "embeddedness": partial(_means, "embeddedness", "Mean embeddedness", "Zone size"),
    "zone_density": partial(_density, "zone_density", "overlap_density", "Zone size"),
    "overlap_density": partial(_density, "overlap_density", "zone_density", "Overlap size"),
    "mcc_by_size": partial(_means, "mcc_by_size", "Mean MCC", "Zone size"),
    "prominency": partial(_cdf, "prominency", "Prominency"),
    "sweep:prominent": partial(_sweep, "Share of nodes, %", list(ROBUST)[1:3]),
    "sweep:size": partial(_sweep, "Nodes", ["mean_zone", "max_zone"]),
    "sweep:quality": partial(_sweep, "Share", ["net_dep", "mean_embeddedness"]),
    "sweep:scores": partial(_sweep, "Agreement with known groups", SCORES),
    "unions": _unions,
    "scan": lambda record, ax: plot.percolation_scan(pd.DataFrame(record["scan"]), ax),
    "mcc": partial(_cdf, "mcc", "MCC"),
}
OVERVIEWS: dict[str, Callable[[Records, Axes], Axes]] = {
    "bars": _bars,
    **{f"chance:{measure}": partial(_chance, measure) for measure in ROBUST},
    "times": _times,
    **{key: partial(_clique_ccdf, key) for key in CLIQUE_CCDFS},
}
