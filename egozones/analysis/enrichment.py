"""Which terms a group holds more often than chance, and what that predicts for its members."""

from __future__ import annotations

import logging

import numpy as np

from egozones.advice import option
from egozones.core.cover import Cover, checked_cover
from egozones.core.deferred import pd, scipy
from egozones.core.labelled import Groups
from egozones.io.descriptions.options import check_fdr
from egozones.io.networks import as_cover


def upper_tail(hits: np.ndarray, drawn: np.ndarray, marked: np.ndarray, total: int) -> np.ndarray:
    """Return the chance of so many hits or more, in drawing from a total with some marked."""
    if not len(hits):
        return np.zeros(0)
    cases = pd.MultiIndex.from_arrays([hits, drawn, marked])  # most recur, and each is slow
    case, distinct = cases.factorize()
    hits, drawn, marked = (distinct.get_level_values(at).to_numpy() for at in range(3))
    return np.asarray(scipy.stats.hypergeom.sf(hits - 1, total, marked, drawn))[case]


def corrected(p: np.ndarray, n_tests: int) -> np.ndarray:
    """Return Benjamini and Hochberg's q, where the tests that are not listed have p = 1."""
    if not len(p):
        return p
    return np.asarray(np.minimum(scipy.stats.false_discovery_control(p) * n_tests / len(p), 1))


def enrichment(cover: Cover, terms: Cover, annotated: np.ndarray) -> pd.DataFrame:
    """Test each `group` for each `term` that it meets, among the nodes that a mask keeps."""
    groups = cover.matrix()
    drawn = groups @ annotated.astype(np.int64)
    hits = (groups @ terms.matrix().T).tocoo()
    own, sizes = drawn[hits.row], terms.sizes[hits.col]
    p = upper_tail(hits.data, own, sizes, int(annotated.sum()))
    counts = {"hits": hits.data, "annotated": own, "term_size": sizes}
    q = corrected(p, (drawn > 0).sum() * (terms.sizes > 0).sum())
    return pd.DataFrame({"group": hits.row, "term": hits.col, **counts, "p": p, "q": q})


def is_one_list(terms: Cover) -> bool:
    """Whether these are a mere list of nodes: every term has all of them, or only one."""
    return bool(np.isin(terms.sizes, (0, 1, (terms.memberships > 0).sum())).all())


def list_advice() -> str:
    return (
        "The annotations are one list of nodes, which would be its own background, so nothing can "
        f"be enriched. To rank the groups by it, pass it as {option('hits')}."
    )


def enriched_terms(cover: Cover, annotations: Groups, fdr: float = 0.05) -> pd.DataFrame:
    """Return the terms that each group holds more often than chance would have it.

    The test is hypergeometric, among the annotated nodes. To use an ontology, or to keep only a
    few terms that differ, see `Description`.

    Parameters
    ----------
    cover : Cover
        The groups.
    annotations : Cover or dict
        Each term with its nodes.
    fdr : float
        The largest `q` to keep. That is Benjamini and Hochberg's correction of `p`, over every
        pair of a term and a group with an annotated member.

    Returns
    -------
    DataFrame
        A row for each group and `term`: `hits` of the group's `annotated` members have the term,
        and `term_size` nodes in all.

    Examples
    --------
    >>> import egozones as ez
    >>> net = ez.as_network([(node, node + 1) for node in range(30)])
    >>> terms = {"early": range(8), "late": range(9, 31)}
    >>> ez.enriched_terms(ez.as_cover(net, [range(9)]), terms)[["term", "hits"]].values.tolist()
    [['early', 8]]

    References
    ----------
    Y. Benjamini and Y. Hochberg, "Controlling the false discovery rate", Journal of the Royal
    Statistical Society B 57, 289–300 (1995).
    """
    check_fdr(fdr)
    terms = as_cover(checked_cover(cover).network, annotations)
    if is_one_list(terms):
        logging.getLogger("egozones").warning(list_advice())
    table = enrichment(cover, terms, terms.memberships > 0).rename(columns={"group": cover.noun})
    table = table[table["q"] <= fdr]
    if terms.names is not None:
        table = table.assign(term=np.array(terms.names, object)[table["term"]])
    return table.sort_values([cover.noun, "p", "term"], ignore_index=True)


def predict_functions(cover: Cover, annotations: Groups, fdr: float = 0.05) -> pd.DataFrame:
    """Return the enriched terms that its groups suggest for each unannotated node, best first.

    Parameters
    ----------
    cover, annotations, fdr
        As for `enriched_terms`.

    Returns
    -------
    DataFrame
        A row for each `node` and `term`, with the group that suggests it. `support` is the share
        of that group's annotated members that have the term.

    Examples
    --------
    >>> import egozones as ez
    >>> net = ez.as_network([(node, node + 1) for node in range(30)])
    >>> terms = {"early": range(8), "late": range(9, 31)}
    >>> ez.predict_functions(ez.as_cover(net, [range(9)]), terms)[["node", "term"]].values.tolist()
    [[8, 'early']]
    """
    terms = as_cover(checked_cover(cover).network, annotations)
    enriched = enriched_terms(cover, terms, fdr)
    bare = terms.memberships[cover.indices] == 0
    members = pd.DataFrame({"node": cover.indices[bare], cover.noun: cover.owners[bare]})
    rows = members.merge(enriched).eval("support = hits / annotated")
    rows = rows.sort_values(["node", "q", "p", cover.noun]).drop_duplicates(["node", "term"])
    rows = rows.assign(node=cover.network.labels[rows["node"]]).reset_index(drop=True)
    return rows[["node", "term", cover.noun, "support", "q"]].infer_objects()
