"""An experiment's scores as one tidy table, and their means, intervals and ranks."""

from __future__ import annotations

from functools import cached_property
from typing import Any

import numpy as np

from egozones.core.deferred import pd, scipy
from egozones.core.measures import MEASURES
from egozones.study.cases import Case
from egozones.study.records import OK, load
from egozones.study.tables.methods import NEGLIGIBLE

HEADINGS = {
    **{name: measure.heading for name, measure in MEASURES.items()},
    "modularity": "Overlapping modularity",
    "covered_share": "Nodes covered",
    "groups": "Groups",
    "seconds": "Seconds",
}
NMI = "onmi_mcdaid"
WHOLE_NUMBERS = ("nodes", "edges", "groups", "neighbours_groups")


class Scores:
    """The scores of some cases. A `label` is a method's name with the settings that vary."""

    def __init__(self, records: list[str], cases: dict[str, Case]) -> None:
        self._records = list(map(load, records))
        self.network_keys = list({key: None for case in cases.values() for key in case.point})
        methods = (method for case in cases.values() for method in case.scored)
        self.method_keys = list({key: None for method in methods for key in method.columns})

    @cached_property
    def table(self) -> pd.DataFrame:
        """A row for each network, seed, method and setting."""
        rows = [row for record in self._records for row in record["scores"]]
        table = pd.DataFrame(rows)
        keys = [*self.network_keys, *self.method_keys]
        table[keys] = pd.DataFrame(rows, columns=keys, dtype=object)  # so that k stays whole
        first = ["network", *self.network_keys, "seed", "method", *self.method_keys, "status"]
        first += ["nodes", "edges", "groups", "seconds", "covered_share", "modularity", NMI]
        last = ["reason", "case", "label", "ran"]
        table = table.reindex(
            columns=[*first, *table.columns.difference(first + last, False), *last]
        )
        whole = {key: "Int64" for key in WHOLE_NUMBERS if key in table}
        return table.astype(whole | {"seconds": float})

    @property
    def measures(self) -> list[str]:
        """The measures against known groups, if any network has them, and then those without."""
        names = (name for name in HEADINGS if name in self.table)
        return [name for name in names if name not in MEASURES or self.headline == NMI]

    @property
    def headline(self) -> str:
        """The measure by which methods are ranked. Both charge for surplus groups."""
        return NMI if self.table[NMI].notna().any() else "modularity"

    @cached_property
    def summary(self) -> pd.DataFrame:
        """A row for each case and method: means over the seeds, with their 95% intervals."""
        grouped = self.table.groupby(["case", "label"], sort=False)
        summary = grouped[["network", *self.network_keys, "method", *self.method_keys]].first()
        keys = [self.table["case"], self.table["label"]]
        summary["runs"] = grouped["ran"].sum()
        summary["finished"] = (self.table["ran"] & (self.table["status"] == OK)).groupby(keys).sum()
        controls = self.table.filter(regex="^(random|neighbours)_").columns
        values = self.table[[*self.measures, *controls]].astype(float).groupby(keys, sort=False)
        means, halves = values.mean(), half_width(values.std(), values.count())
        for name in self.measures:
            summary[name] = means[name]
            summary[f"{name}_low"] = means[name] - halves[name]
            summary[f"{name}_high"] = means[name] + halves[name]
        summary = summary.join(means[controls]).copy()
        scored = values.count().groupby("case").transform("sum") > 0
        no_truth = scored["modularity"] & ~scored[self.headline]
        summary["ranked_by"] = np.where(no_truth, "modularity", self.headline)
        score = summary["modularity"].where(no_truth, summary[self.headline])
        score = score.where(summary["finished"] == summary["runs"]).round(12)  # so ties are ties
        top = score.groupby("case").transform("max")
        by_case = (score * (top >= NEGLIGIBLE)).groupby("case")  # all that score about 0 tie
        summary["rank"] = by_case.rank(ascending=False, na_option="bottom").where(top.notna())
        summary["best"] = (score == top) & (top >= NEGLIGIBLE)
        return summary.reset_index()

    @cached_property
    def ranked(self) -> pd.DataFrame:
        """The summary's rows for the cases in which methods are ranked by the headline."""
        summary = self.summary
        return summary[summary["rank"].notna() & (summary["ranked_by"] == self.headline)]

    @cached_property
    def ranking(self) -> pd.DataFrame:
        """A row for each method, the best first: its mean rank and scores over the cases."""
        ranked = self.ranked if len(self.ranked) else self.summary
        grouped = ranked.groupby("label", sort=False)
        controls = self.summary.filter(regex="^(random|neighbours)_").columns
        ranking = self.summary.groupby("label")[["runs", "finished"]].sum()
        ranking = ranking.loc[ranked["label"].unique()]
        ranking["mean_rank"], ranking["wins"] = grouped["rank"].mean(), grouped["best"].sum()
        ranking = ranking.join(grouped[[*self.measures, *controls]].mean())
        lowest = ranking["mean_rank"] == ranking["mean_rank"].min()
        ranking["best"] = lowest & ranking["wins"].any()
        order = ranking.sort_values(["mean_rank", self.headline], ascending=[True, False])
        return order.reset_index()

    @cached_property
    def agreement(self) -> pd.DataFrame:
        """A row for each two methods: the mean overlapping NMI of their groups."""
        pairs = [pair for record in self._records for pair in record["agreement"]]
        table = pd.DataFrame(pairs, columns=["first", "second", NMI])
        return table.groupby(["first", "second"], sort=False, as_index=False).mean()


def half_width(deviation: Any, count: Any) -> Any:
    """Return half the 95% interval of a mean of `count` values, by Student's t."""
    return scipy.special.stdtrit(np.maximum(count - 1, 1), 0.975) * deviation / np.sqrt(count)
