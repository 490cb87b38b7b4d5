"""The kinds of evidence for a group's name. Each gives at most one row for a group."""

from __future__ import annotations

import re
from collections.abc import Mapping

import numpy as np

from egozones.analysis.description.terms import Terms, fit
from egozones.analysis.enrichment import enrichment, upper_tail
from egozones.core.cover import Cover
from egozones.core.deferred import pd, scipy
from egozones.core.papers import Papers

COLUMNS = ["group", "name", "evidence", "fit", "q", "reason"]
NAMELESS = re.compile(r"((line|list|column) )?[-\d.]+:?|(?i:true|false|yes|no)|.")
LEAST_KNOWN_FIT, LEAST_TERM_SHARE, LEAST_VALUE_SHARE = 0.5, 0.25, 0.5
FIRM_OVERLAP = 0.5  # the share of a group in a known one, times the share of that one in it
LEAST_KEYWORD_SHARE = 0.05  # of a group's papers
LEAST_PARENT_FIT = 0.3  # below which a term such as "catalytic activity" says less than a child
OTHERS = " and others"
MOST_KEYWORDS = 4  # for each group, of which two make its name


def by_known_groups(cover: Cover, truth: Cover, by_terms: pd.DataFrame | None) -> pd.DataFrame:
    """A known group names a group that it fits by half. A loose fit yields to a better term."""
    rows = _fitted(cover, enrichment(cover, truth, np.ones(cover.network.n_nodes, bool)))
    rows = _best(rows[rows["fit"] >= LEAST_KNOWN_FIT])
    if by_terms is not None:
        rival = rows["group"].map(by_terms.set_index("group")["fit"])
        is_firm = rows["hits"] ** 2 >= FIRM_OVERLAP * rows["size"] * rows["term_size"]
        rows = rows[is_firm | ~(rows["fit"] < rival)]
    names = [truth.names[term] if truth.names else str(term) for term in rows["term"]]
    names = [f"known group {name}" if NAMELESS.fullmatch(name) else name for name in names]
    return _explained(rows, names, "known group", [f"are in {name}" for name in names])


def by_terms(cover: Cover, terms: Terms, telling: pd.DataFrame) -> pd.DataFrame:
    """The most telling term that a quarter of the members have."""
    rows = _fitted(cover, telling)
    rows = rows[rows["hits"] >= LEAST_TERM_SHARE * rows["size"]].drop_duplicates("group")
    having = [f"have the term {term}" for term in terms.ids[rows["term"]]]
    return _explained(rows, list(terms.names[rows["term"]]), "term", having)


def by_attributes(cover: Cover, categories: Mapping[str, Cover], fdr: float) -> pd.DataFrame:
    """The best-fitting enriched value that half the members have."""
    tests = []
    for column, values in categories.items():
        rows = _fitted(cover, enrichment(cover, values, values.memberships > 0))
        rows = rows[rows["hits"] >= np.maximum(LEAST_VALUE_SHARE * rows["size"], 2)]
        value = np.array(values.names, object)[rows["term"]]
        tests.append(rows.assign(column=column, value=value, q=rows["q"] * len(categories)))
    rows = _best(pd.concat(tests).query("q <= @fdr", local_dict={"fdr": fdr}))
    pairs = list(zip(rows["column"], rows["value"], strict=True))
    names = [
        f"{column} = {value}" if NAMELESS.fullmatch(value) else value for column, value in pairs
    ]
    return _explained(
        rows, names, "attribute", [f"have {column} = {value}" for column, value in pairs]
    )


def telling_keywords(cover: Cover, papers: Papers, fdr: float) -> pd.DataFrame:
    """Return the few keywords that set each group's papers apart, the most telling first.

    A paper belongs to the groups that hold the most of its nodes, if that is two or all of them.
    Each group is tested on its own, with Bonferroni's correction for the keywords that recur.
    Keywords rank by their share of its papers, times the log of how much commoner they are there.
    """
    papers = papers.take(np.diff(papers.keyword_indptr) > 0)
    nodes = _ones(papers.indptr, papers.indices, cover.network.n_nodes)
    words = _ones(papers.keyword_indptr, papers.keyword_indices, len(papers.keywords))
    own = (cover.matrix() @ nodes.T).tocsr()
    needed = np.minimum(papers.sizes, 2)
    np.maximum.at(needed, own.indices, own.data)
    own.data = (own.data >= needed[own.indices]).astype(np.int32)
    own.eliminate_zeros()
    hits, uses = (own @ words).tocoo(), words.sum(axis=0)
    rows = pd.DataFrame({"group": hits.row, "term": hits.col, "hits": hits.data}).query("hits > 1")
    rows = rows.assign(annotated=own.sum(axis=1)[rows["group"]], term_size=uses[rows["term"]])
    p = upper_tail(rows["hits"], rows["annotated"], rows["term_size"], len(papers))
    rows = rows.assign(p=p, q=p * (uses > 1).sum())
    rows = rows.assign(fit=fit(rows["hits"], rows["annotated"], rows["term_size"]))
    share = rows["hits"] / rows["annotated"]
    rows = rows.assign(score=-share * np.log(share * len(papers) / rows["term_size"]))
    rows = rows[(rows["q"] <= fdr) & (share >= LEAST_KEYWORD_SHARE)]
    rows = rows.sort_values(["group", "score", "term"])
    return rows.groupby("group").head(MOST_KEYWORDS)


def by_keywords(papers: Papers, telling: pd.DataFrame) -> pd.DataFrame:
    """The most telling keyword, and the next that shares no word with it."""
    rows = telling.assign(word=papers.keywords[telling["term"]])
    names = [_two_keywords(*words) for words in rows.groupby("group")["word"].agg(list)]
    rows = rows.drop_duplicates("group")
    counts = rows[["hits", "annotated", "word", "term_size"]].itertuples(index=False)
    reasons = [
        f"{hits:,} of its {own:,} papers have the keyword {word}, as {size:,} do in all"
        for hits, own, word, size in counts
    ]
    return rows.assign(name=names, evidence="keywords", reason=reasons)[COLUMNS]


def of_parents(proposed: pd.DataFrame, children: pd.DataFrame) -> pd.DataFrame:
    """Revise what is proposed for the parents of several groups, given their children's evidence.

    They take no name that fits a finer group as well, and no vague term. If that leaves them only
    their members, they are called after the largest child, where that has evidence.
    """
    best_fit = children.groupby("name")["fit"].max().reindex(proposed["name"]).to_numpy()
    children = children[children["parent"] >= 0].sort_values("size", ascending=False, kind="stable")
    mixed = children[children.duplicated("parent", keep=False) | (children["evidence"] == "child")]
    is_vague = (proposed["evidence"] == "term") & (proposed["fit"] < LEAST_PARENT_FIT)
    is_unfit = proposed["group"].isin(mixed["parent"]) & (is_vague | (proposed["fit"] <= best_fit))
    largest = mixed.drop_duplicates("parent").dropna(subset="name")
    reasons = [
        f"its largest child is {name}, with {size:,} members"
        for name, size in zip(largest["name"], largest["size"], strict=True)
    ]
    names = [name.removesuffix(OTHERS) + OTHERS for name in largest["name"]]
    after_child = largest.assign(group=largest["parent"], name=names, reason=reasons)
    after_child = after_child.assign(evidence="child", fit=np.nan, q=np.nan)[COLUMNS]
    is_last = proposed["evidence"] == "members"
    return pd.concat([proposed[~is_unfit & ~is_last], after_child, proposed[is_last]])


def _two_keywords(first: str, *others: str) -> str:
    def stems(keyword: str) -> set[str]:
        return {word[:5] for word in re.findall(r"\w{3,}", keyword.casefold())}

    return " · ".join([first, *[word for word in others if not stems(word) & stems(first)][:1]])


def _ones(indptr: np.ndarray, indices: np.ndarray, width: int) -> scipy.sparse.csr_array:
    arrays = np.ones(len(indices), np.int32), indices.astype(np.int64), indptr
    return scipy.sparse.csr_array(arrays, (len(indptr) - 1, width))


def _fitted(cover: Cover, rows: pd.DataFrame) -> pd.DataFrame:
    size = cover.sizes[rows["group"]]
    return rows.assign(size=size, fit=fit(rows["hits"], size, rows["term_size"]))


def _best(rows: pd.DataFrame) -> pd.DataFrame:
    return rows.sort_values(["fit", "term"], ascending=[False, True]).drop_duplicates("group")


def _explained(rows: pd.DataFrame, names: list[str], kind: str, having: list[str]) -> pd.DataFrame:
    counts = zip(rows["hits"], rows["size"], having, rows["term_size"], strict=True)
    reasons = [
        f"{hits:,} of {size:,} members {what}, out of {in_all:,} in the network"
        for hits, size, what, in_all in counts
    ]
    return rows.assign(name=names, evidence=kind, reason=reasons)[COLUMNS]
