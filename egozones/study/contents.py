"""The tables and figures that apply to a study's networks."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from egozones.study import grids
from egozones.study.cases import Case
from egozones.study.config import NetworkEntry, Study
from egozones.study.figures.plans import (
    BARS,
    CLIQUE_CCDFS,
    PROMINENT,
    SHOWS,
    TIMES,
    FigurePlan,
    Panel,
    ScoresPlan,
)
from egozones.study.names import folder_name
from egozones.study.settings import settings_sentence
from egozones.study.tables.kinds import KINDS, PER_NETWORK, ROBUST, TablePlan

BANDS = "Lines are means, and bands their 95% intervals."


def tables(study: Study, published: list[TablePlan] | None) -> list[TablePlan]:
    """List them in the report's order. Any `published` ones come first, in place of the zones'."""
    entries = [entry for entry in study.networks if not entry.scores_only]
    unlisted = [] if study.methods else entries  # a list of methods has the scores instead
    leading = {"methods": _with(unlisted, "has_truth")}
    leading["communities"] = _with(unlisted, "communities")
    asked = {key: _with(entries, key) for key in ("cliques", "chance", "sweep", "unions")}
    plans = [*published, *_tables(leading)] if published else _tables(leading) + _zones(entries)
    by_name = {entry.name: entry for entry in entries}
    return [
        replace(plan, settings=settings_sentence([*map(by_name.__getitem__, plan.networks)], kind))
        for plan in plans + _tables(asked)
        for kind in [KINDS[plan.kind].record]
    ]


def figures(study: Study, published: list[FigurePlan] | None) -> list[FigurePlan]:
    """Any `published` ones take the place of the zones', and of the networks' own."""
    entries = [entry for entry in study.networks if not entry.scores_only]
    if published:
        return published + _further_figures(entries)
    own = [plan for entry in entries for plan in _own_figures(entry)]
    return _zone_figures(entries) + _further_figures(entries) + own


def score_figures(study: Study, cases: dict[str, Case]) -> Iterator[ScoresPlan]:
    """An experiment's figures: against each key that is varied, and by network."""
    for entry in study.networks:
        keys = grids.varied(entry.generate or {})
        others = f"They run over the seeds{' and the other settings' * (len(keys) > 1)}."
        for key in keys:
            caption = f"Each score, and the time, against {key} in {entry.name}. {BANDS} {others}"
            stem, title = f"scores_{entry.name}_by_{key}", f"{entry.name}: scores against {key}"
            yield ScoresPlan(folder_name(stem), title, caption, key, "label", [entry.name])
    if not study.is_experiment:
        return
    if plain := [case.entry.name for case in cases.values() if not case.point]:
        caption = "Each score, and the time, by network. A bar is the mean's 95% interval."
        yield ScoresPlan("scores", "Scores by network", caption, "network", "label", plain)
    values = defaultdict(set)
    for method in (method for case in cases.values() for method in case.scored):
        for key, value in method.columns.items():
            values[key].add(repr(value))
    for key in (key for key in values if len(values[key]) > 1):
        caption = f"Each score, and the time, against the methods' {key}. {BANDS}"
        caption += " They run over all networks and seeds."
        stem, names = folder_name(f"scores_by_{key}"), _with(study.networks, "name")
        yield ScoresPlan(stem, f"Scores against {key}", caption, key, "method", names)


def _zones(entries: list[NetworkEntry]) -> list[TablePlan]:
    names, by_kind = [entry.name for entry in entries], defaultdict(list)
    for entry in entries:
        by_kind[entry.kind or "other"].append(entry.name)
    kinds = dict.fromkeys((*PER_NETWORK, "louvain"), names)
    plans = _tables(kinds | {"ground_truth": _with(entries, "has_truth")})
    summary = TablePlan("summary", KINDS["summary"].title, "summary", names, dict(by_kind))
    return plans + [summary] * (len(by_kind) > 1)


def _tables(networks: dict[str, list[str]]) -> list[TablePlan]:
    return [
        TablePlan(kind, KINDS[kind].title, kind, names) for kind, names in networks.items() if names
    ]


def _with(entries: list[NetworkEntry], key: str) -> list[str]:
    return [entry.name for entry in entries if getattr(entry, key)]


def _zone_figures(entries: list[NetworkEntry]) -> list[FigurePlan]:
    """The figures that set the networks' zones side by side."""
    names = [entry.name for entry in entries]
    height = 1.1 + (0.2 if len(names) <= 30 else 0.13) * len(names)
    bars = FigurePlan("prominency", "Prominent nodes", BARS, [[("bars", names)]], height=height)
    times = FigurePlan("time", "Running time", TIMES, [[("times", names)]], height=4.6)
    return [bars] * bool(names) + [times] * (len(names) > 2)


def _further_figures(entries: list[NetworkEntry]) -> list[FigurePlan]:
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


def _own_figures(entry: NetworkEntry) -> list[FigurePlan]:
    def figure(
        slug: str, title: str, caption: str, rows: list[list[str]], height: float = 0
    ) -> FigurePlan:
        panels = [[(kind, [entry.name]) for kind in row] for row in rows]
        stem = f"{entry.folder}_{slug}"
        return FigurePlan(stem, f"{entry.name}: {title}", caption, panels, height, own=True)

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
