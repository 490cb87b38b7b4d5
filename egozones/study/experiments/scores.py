"""An experiment's trials as one tidy table, and its means, intervals and ranks."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from egozones.core.deferred import pd, scipy
from egozones.core.measures import MEASURES
from egozones.study import grids
from egozones.study.records import Record, load
from egozones.study.status import OK

HEADINGS = {
    **{name: measure.heading for name, measure in MEASURES.items()},
    "modularity": "Overlapping modularity",
    "covered_share": "Nodes covered",
    "groups": "Groups",
    "seconds": "Seconds",
}
NMI = "onmi_mcdaid"
WHOLE_NUMBERS = ("nodes", "edges", "groups", "neighbours_groups")


@dataclass
class Scores:
    """A *case* is a network at one point of its grid, and a `variant` a method at one setting."""

    trials: list[Record]

    @classmethod
    def load(cls, records: list[str]) -> Scores:
        return cls([trial for path in records for trial in load(path)["trials"]])

    @cached_property
    def network_keys(self) -> list[str]:
        return list({key: None for trial in self.trials for key in trial["point"]})

    @cached_property
    def method_keys(self) -> list[str]:
        cells = (cell for trial in self.trials for cell in trial["cells"])
        return list({key: None for cell in cells for key in cell["columns"]})

    @cached_property
    def table(self) -> pd.DataFrame:
        """A row for each network, seed, method and setting."""
        rows = [_row(trial, cell) for trial in self.trials for cell in trial["cells"]]
        table = pd.DataFrame(rows)
        keys = [*self.network_keys, *self.method_keys]
        table[keys] = pd.DataFrame(rows, columns=keys, dtype=object)  # so that k stays whole
        first = ["network", *self.network_keys, "seed", "method", *self.method_keys, "status"]
        first += ["nodes", "edges", "groups", "seconds", "covered_share", "modularity", NMI]
        last = ["reason", "case", "variant"]
        table = table.reindex(
            columns=[*first, *table.columns.difference(first + last, False), *last]
        )
        whole = {key: "Int64" for key in WHOLE_NUMBERS if key in table}
        return table.astype(whole | {"seconds": float})

    @property
    def measures(self) -> list[str]:
        """The measures against ground truth, if any network has it, and then those without."""
        names = (name for name in HEADINGS if name in self.table)
        return [name for name in names if name not in MEASURES or self.headline == NMI]

    @property
    def headline(self) -> str:
        """The measure by which methods are ranked. Both charge for surplus groups."""
        return NMI if self.table[NMI].notna().any() else "modularity"

    @cached_property
    def summary(self) -> pd.DataFrame:
        """A row for each case and variant: means over the seeds, with their 95% intervals."""
        grouped = self.table.groupby(["case", "variant"], sort=False)
        summary = grouped[["network", *self.network_keys, "method", *self.method_keys]].first()
        summary["runs"] = grouped.size()
        summary["finished"] = grouped["status"].agg(lambda status: (status == OK).sum())
        controls = self.table.filter(regex="^(random|neighbours)_").columns
        keys = [self.table["case"], self.table["variant"]]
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
        score = score.where(summary["finished"] == summary["runs"])
        by_case = score.groupby("case", sort=False)
        ranks = by_case.rank(ascending=False, na_option="bottom")
        summary["rank"] = ranks.where(by_case.transform("count") > 0)
        summary["best"] = score == by_case.transform("max")
        return summary.reset_index()

    @cached_property
    def ranked(self) -> pd.DataFrame:
        """The summary's rows for the cases in which methods are ranked by the headline."""
        summary = self.summary
        return summary[summary["rank"].notna() & (summary["ranked_by"] == self.headline)]

    @cached_property
    def ranking(self) -> pd.DataFrame:
        """A row for each variant, the best first: its mean rank and scores over the cases."""
        ranked = self.ranked if len(self.ranked) else self.summary
        grouped = ranked.groupby("variant", sort=False)
        controls = self.summary.filter(regex="^(random|neighbours)_").columns
        ranking = grouped[["runs", "finished"]].sum()
        ranking["mean_rank"], ranking["wins"] = grouped["rank"].mean(), grouped["best"].sum()
        ranking = ranking.join(grouped[[*self.measures, *controls]].mean())
        ranking["best"] = ranking["mean_rank"] == ranking["mean_rank"].min()
        order = ranking.sort_values(["mean_rank", self.headline], ascending=[True, False])
        return order.reset_index()

    @cached_property
    def agreement(self) -> pd.DataFrame:
        """A row for each two variants: the mean overlapping NMI of their groups."""
        pairs = [pair for trial in self.trials for pair in trial["agreement"]]
        table = pd.DataFrame(pairs, columns=["first", "second", NMI])
        return table.groupby(["first", "second"], sort=False, as_index=False).mean()


def _row(trial: Record, cell: Record) -> Record:
    return {
        **{key: trial[key] for key in ("network", "seed")},
        **trial["point"],
        "method": cell["name"],
        **cell["columns"],
        **{key: cell.get(key) for key in ("status", "seconds")},
        "reason": " ".join((cell["reason"] or "").split()) or None,
        **cell.get("scores", {}),
        **trial["shared"],
        "case": grids.label(trial["network"], trial["point"]),
        "variant": cell["label"],
    }


def half_width(deviation: Any, count: Any) -> Any:
    """Return half the 95% interval of a mean of `count` values, by Student's t."""
    return scipy.special.stdtrit(np.maximum(count - 1, 1), 0.975) * deviation / np.sqrt(count)
