"""Write the record of reproduction: a verdict on each claim, and the numbers behind them."""

from collections import defaultdict
from contextlib import suppress
from functools import cache
from pkgutil import resolve_name

import pandas as pd

from egozones.core.cover import Cover
from egozones.io.writing import write_table
from egozones.paper.contents import SEEDS
from egozones.paper.evidence import Evidence, Measure, NoDataError
from egozones.paper.verdicts import Claim
from egozones.study.figures.plans import FigurePlan
from egozones.study.records import Record, Records
from egozones.study.stored import Stored
from egozones.study.tables.kinds import KINDS, TablePlan


def judge_claims(
    records: list[str],
    reproduction: str,
    measures: str,
    networks: list[str],
    claims: str,
    method: str,
    tables: list[TablePlan],
    figures: list[FigurePlan],
) -> None:
    """`claims` is the "module:name" of their lists by topic, and `method` what they are about."""
    seeds, shown = (
        evidence_by_seed(Records(records), networks, method),
        Shown(tables, figures, method),
    )
    rows = [
        claim.judge(seeds) | {"see": shown.titles(claim), "topic": topic}
        for topic, own in resolve_name(claims).items()
        for claim in own
    ]
    write_table(pd.DataFrame(rows), reproduction)
    write_table(pd.DataFrame(shown.further_values(seeds[0]), dtype=object), measures)


def evidence_by_seed(found: Records, networks: list[str], method: str) -> list[Evidence]:
    stored = {name: found.of(name) for name in networks}
    runs = {name: _runs(own, method) for name, own in stored.items()}

    @cache
    def cover(name: str, method: str, seed: int) -> Cover:
        net = Stored(found.path(name, "network")).network()
        return Stored(found.path(name, f"cover-{method}")).cover(net, seed)

    return [
        Evidence({name: each[seed % len(each)] for name, each in runs.items()}, cover, stored, seed)
        for seed in range(SEEDS)
    ]


def _runs(records: dict[str, Record], method: str) -> list[Record]:
    """Return a network's figures under each seed that ran, the generator's or Louvain's."""
    zones = records["zones"]
    others = records.get("replicates", {}).get("by_seed") or zones.get("by_seed", [])[1:]
    first = zones | records[method]
    first["louvain_seeds"] = 1 + sum("modularity" in figures for figures in others)
    return [first, *(first | figures for figures in others)]


class Shown:
    """Where a reader finds each number that a claim rests on.

    That is the table with a column for it. If there is none, it gets a numbered row among the
    further measures. A figure that has the curve behind it is named as well.
    """

    def __init__(self, tables: list[TablePlan], figures: list[FigurePlan], method: str) -> None:
        own = (plan for plan in tables if KINDS[plan.kind].record == method and not plan.groups)
        self._tables: dict[tuple[object, str], str] = {
            (key, name): plan.title
            for plan in own
            for key in KINDS[plan.kind].columns
            for name in plan.networks
        }
        panels = ((plan, panel) for plan in figures for row in plan.rows for panel in row)
        self._figures = {(kind, n): plan.title for plan, (kind, names) in panels for n in names}
        self._further: dict[Measure, dict[str, None]] = defaultdict(dict)

    def titles(self, claim: Claim) -> str:
        places = (place for place in claim.where.split("; ") if place.startswith("Fig."))
        titles = [
            *(self._table(*use) for use in claim.uses),
            *(place.replace("Fig.", "Figure") for place in places),
            *claim.see,
            *(self._figures.get((measure.plotted_in, name)) for measure, name in claim.uses),
        ]
        return "; ".join(dict.fromkeys(filter(None, titles)))

    def _table(self, measure: Measure, name: str) -> str:
        if title := self._tables.get((measure.source, name)):
            return title
        self._further[measure][name] = None
        return f"Measure {list(self._further).index(measure) + 1}"

    def further_values(self, evidence: Evidence) -> list[Record]:
        rows = []
        for number, (measure, names) in enumerate(self._further.items(), 1):
            for name in names:
                rows.append({"number": number, "measure": measure.name, "network": name})
                rows[-1]["value"] = None
                with suppress(NoDataError):
                    rows[-1]["value"] = evidence.value(measure, name)
        return rows
