"""What the knowledge about the nodes comes to for the groups of one level."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise
from typing import Any

import numpy as np

from egozones.analysis.description import evidence
from egozones.analysis.description.knowledge import Knowledge
from egozones.analysis.description.names import BETWEEN, MOST_LEADING, distinct_names
from egozones.analysis.description.summaries import column_summaries, hit_columns
from egozones.analysis.description.terms import telling_terms
from egozones.analysis.leading import Leading, leading
from egozones.core.cover import Cover
from egozones.core.deferred import pd

TERM_COLUMNS = ["term", "name", "namespace", "hits", "annotated", "term_size", "fit", "p", "q"]


class Level:
    """The groups of one cover. Each part is worked out on first use."""

    support: np.ndarray | None = None

    def __init__(self, cover: Cover, known: Knowledge, fdr: float, finer: Level | None) -> None:
        self.cover, self._known, self._fdr, self._finer = cover, known, fdr, finer
        papers = cover.network.papers
        self._papers = papers if papers is not None and len(papers.keywords) else None

    @cached_property
    def leading(self) -> Leading:
        return leading(self.cover)

    def lists(self, labels: np.ndarray, most: int | None = None) -> list[list[Any]]:
        """Return each group's members by these labels, the leading ones first."""
        members, bounds = labels[self.leading.members].tolist(), self.cover.indptr.tolist()
        most = most or len(labels)
        return [members[start : min(stop, start + most)] for start, stop in pairwise(bounds)]

    @cached_property
    def names(self) -> list[str]:
        """Names that differ within this level. The better fit has the first pick."""
        wanted = self.evidence["name"].to_numpy(object, na_value=None)
        order = np.lexsort((-self.cover.sizes, -self.evidence["fit"].fillna(0)))
        leaders = self.lists(self._known.brief_labels, MOST_LEADING)
        return distinct_names(wanted, leaders, order.tolist())

    @cached_property
    def columns(self) -> dict[str, Any]:
        """The evidence, support, terms and hits, and the summaries of the nodes' columns."""
        known, columns = self._known, dict(self.evidence.drop(columns="name").items())
        if self.support is not None:
            columns["support"] = self.support
        if known.terms is not None or self._papers is not None:
            terms = self.terms.groupby(self.cover.noun)["name"].agg(BETWEEN.join)
            columns["terms"] = terms.reindex(range(len(self.cover)))
        if known.hits is not None:
            columns |= hit_columns(self.cover, known.hits)
        return columns | column_summaries(self.cover, known.columns, known.categories)

    @cached_property
    def terms(self) -> pd.DataFrame:
        parts = []
        if (terms := self._known.terms) is not None:
            at = self._terms["term"].to_numpy()
            texts = {"term": terms.ids, "name": terms.names, "namespace": terms.namespaces}
            parts.append(self._terms.assign(**{key: text[at] for key, text in texts.items()}))
        if self._papers is not None:
            words = self._papers.keywords[self._keywords["term"]]
            parts.append(self._keywords.assign(term=words, name=words, namespace="keyword"))
        table = pd.concat(parts) if parts else pd.DataFrame(columns=["group", *TERM_COLUMNS])
        table = table[["group", *TERM_COLUMNS]].sort_values("group", kind="stable")
        return table.rename(columns={"group": self.cover.noun}).reset_index(drop=True)

    @cached_property
    def _terms(self) -> pd.DataFrame:
        assert self._known.terms is not None
        return telling_terms(self.cover, self._known.terms, self._fdr)

    @cached_property
    def _keywords(self) -> pd.DataFrame:
        assert self._papers is not None
        return evidence.telling_keywords(self.cover, self._papers, self._fdr)

    @cached_property
    def evidence(self) -> pd.DataFrame:
        """For each group the `name` that it wants, the kind of `evidence`, and its strength."""
        rows = pd.concat(self._candidates(), ignore_index=True).astype({"fit": float, "q": float})
        if (finer := self._finer) is not None:
            children = finer.evidence.assign(parent=finer.cover.parents, size=finer.cover.sizes)
            rows = evidence.of_parents(rows, children)
        return rows.drop_duplicates("group").set_index("group").sort_index().reset_index(drop=True)

    def _candidates(self) -> Iterator[pd.DataFrame]:
        """Yield what each kind of evidence proposes, the best kind first."""
        cover, known = self.cover, self._known
        by_terms = known.terms and evidence.by_terms(cover, known.terms, self._terms)
        if known.truth is not None:
            yield evidence.by_known_groups(cover, known.truth, by_terms)
        if by_terms is not None:
            yield by_terms
        if self._papers is not None:
            yield evidence.by_keywords(self._papers, self._keywords)
        if known.categories:
            yield evidence.by_attributes(cover, known.categories, self._fdr)
        rest = {"group": np.arange(len(cover)), "name": cover.names}
        kind = "given" if cover.names else "members"
        yield pd.DataFrame(rest).assign(evidence=kind, fit=np.nan, q=np.nan, reason=None)
