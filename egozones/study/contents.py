"""The tables and figures that apply to a study's networks."""

from collections import defaultdict

from egozones.study.config import NetworkEntry
from egozones.study.figures.plans import (
    BARS,
    CLIQUE_CCDFS,
    PROMINENT,
    SHOWS,
    TIMES,
    FigurePlan,
    Panel,
)
from egozones.study.tables.kinds import KINDS, PER_NETWORK, ROBUST, TablePlan


def zone_tables(entries: list[NetworkEntry]) -> list[TablePlan]:
    """The kinds of table that describe zones."""
    names, by_kind = [entry.name for entry in entries], defaultdict(list)
    for entry in entries:
        by_kind[entry.kind or "other"].append(entry.name)
    plans = _tables(
        {
            **dict.fromkeys((*PER_NETWORK, "louvain"), names),
            "ground_truth": _with(entries, "has_truth"),
        }
    )
    summary = TablePlan("summary", KINDS["summary"].title, "summary", names, dict(by_kind))
    return plans + [summary] * (len(by_kind) > 1)


def further_tables(entries: list[NetworkEntry]) -> list[TablePlan]:
    """The tables of the other methods, and of the questions that networks switch on."""
    keys = {"cliques": "cliques", "methods": "has_truth"}
    keys |= {question: question for question in ("chance", "sweep", "unions")}
    return _tables({kind: _with(entries, key) for kind, key in keys.items()})


def _tables(networks: dict[str, list[str]]) -> list[TablePlan]:
    return [
        TablePlan(kind, KINDS[kind].title, kind, names) for kind, names in networks.items() if names
    ]


def _with(entries: list[NetworkEntry], key: str) -> list[str]:
    return [entry.name for entry in entries if getattr(entry, key)]


def zone_figures(entries: list[NetworkEntry]) -> list[FigurePlan]:
    """The figures that set the networks' zones side by side."""
    names = [entry.name for entry in entries]
    height = 1.1 + (0.2 if len(names) <= 30 else 0.13) * len(names)
    bars = FigurePlan("prominency", "Prominent nodes", BARS, [[("bars", names)]], height=height)
    times = FigurePlan("time", "Running time", TIMES, [[("times", names)]], height=4.6)
    return [bars] * bool(names) + [times] * (len(names) > 2)


def further_figures(entries: list[NetworkEntry]) -> list[FigurePlan]:
    plans = []
    if names := _with(entries, "cliques"):
        caption = (
            "Distributions of the clique communities' sizes, of their degrees (the communities "
            "that each overlaps), of the overlaps' sizes and of the nodes' memberships."
        )
        panels: list[Panel] = [(kind, names) for kind in CLIQUE_CCDFS]
        plans.append(
            FigurePlan(
                "cliques", "Clique communities", caption, [panels[:2], panels[2:]], height=5.6
            )
        )
    if names := _with(entries, "chance"):
        caption = "Each network's zones beside those of random networks with the same degrees."
        panels = [(f"chance:{measure}", names) for measure in ROBUST]
        rows, height = [panels[:3], panels[3:]], 1.8 + 0.28 * len(names)
        plans.append(FigurePlan("chance", "Zones against chance", caption, rows, height=height))
    return plans


def own_figures(entry: NetworkEntry) -> list[FigurePlan]:
    """The figures of one network. Its profile and its drawing are one batch."""

    def figure(
        slug: str, title: str, caption: str, rows: list[list[str]], height: float = 0
    ) -> FigurePlan:
        panels = [[(kind, [entry.name]) for kind in row] for row in rows]
        stem, batch = f"{entry.folder}_{slug}", "profile" if slug == "drawing" else slug
        return FigurePlan(stem, f"{entry.name}: {title}", caption, panels, batch, height)

    rows = [["zone_ccdf", "dependency_ccdf"], ["embeddedness", "prominency"]]
    rows += [["zone_density", "overlap_density"], *[["mcc_by_size", "mcc"]] * entry.has_truth]
    shows = "; ".join(SHOWS[kind] for row in rows for kind in row)
    drawing = (
        f"The network, {PROMINENT} The largest and the prominent nodes are named first. Of a "
        "network that is too large to read, one large zone is drawn, coloured by role."
    )
    plans = [
        figure("profile", "profile of its zones", f"Row by row: {shows}.", rows),
        figure("drawing", "drawing", drawing, [["prominent"]], 6),
    ]
    if entry.sweep:
        rows = [
            ["sweep:prominent", "sweep:size"],
            ["sweep:quality", *["sweep:scores"] * entry.has_truth],
        ]
        plans.append(
            figure(
                "sweep", "other thresholds", "How the zones change with the threshold.", rows, 5.2
            )
        )
    if entry.unions:
        caption = "How well a few egos' zones together match a community, beside random groups."
        plans.append(figure("unions", "unions of zones", caption, [["unions"]], 3.8))
    if entry.cliques and entry.cliques.scan:
        caption = "How far the largest clique community outgrows the second, as links are added."
        plans.append(figure("scan", "scan of clique percolation", caption, [["scan"]], 3.8))
    for number, node in enumerate(entry.cliques.around if entry.cliques else (), 1):
        caption = f"The clique communities of {node}. Shared nodes and links are red."
        title = f"the communities around {node}"
        plans.append(figure(f"around{number}", title, caption, [[f"around:{node}"]], 5.6))
    return plans
