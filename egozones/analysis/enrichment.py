"""Predict what unannotated nodes do from the terms that are enriched in their groups."""

from __future__ import annotations

import numpy as np

from egozones.core.cover import Cover
from egozones.core.deferred import pd, scipy
from egozones.core.labelled import Groups
from egozones.errors import InputError
from egozones.io.networks import as_cover


def enriched_terms(cover: Cover, annotations: Groups, fdr: float = 0.05) -> pd.DataFrame:
    """Return the terms that each group holds more often than chance would have it.

    `annotations` maps each term to its nodes. The test is hypergeometric, among the annotated
    nodes. `q` is Benjamini and Hochberg's correction over every pair of a term and a group with
    an annotated member, and rows with q up to `fdr` are kept.

    >>> import egozones as ez
    >>> net = ez.as_network([(node, node + 1) for node in range(30)])
    >>> terms = {"early": range(8), "late": range(9, 31)}
    >>> predict_functions(ez.as_cover(net, [range(9)]), terms)[["node", "term"]].values.tolist()
    [[8, 'early']]
    """
    if not 0 < fdr <= 1:
        raise InputError(f"The false discovery rate must be above 0 and at most 1, not {fdr}.")
    terms = as_cover(cover.network, annotations)
    annotated, groups = terms.memberships > 0, cover.matrix()
    drawn = groups @ annotated.astype(np.int64)
    hits = (groups @ terms.matrix().T).tocoo()
    cases = np.column_stack([hits.data, terms.sizes[hits.col], drawn[hits.row]])
    distinct, case = np.unique(cases, axis=0, return_inverse=True)
    p = scipy.stats.hypergeom.sf(
        distinct[:, 0] - 1, annotated.sum(), distinct[:, 1], distinct[:, 2]
    )[case]
    # Pairs without a hit have p = 1. Scaling up the others corrects for them without listing them.
    n_tests = (drawn > 0).sum() * (terms.sizes > 0).sum()
    q = np.minimum(scipy.stats.false_discovery_control(p) * n_tests / len(p), 1) if len(p) else p
    names = np.arange(len(terms)) if terms.names is None else np.array(terms.names, object)
    columns = {cover.noun: hits.row, "term": names[hits.col], "hits": hits.data}
    columns |= {"annotated": cases[:, 2], "term_size": cases[:, 1], "p": p, "q": q}
    table = pd.DataFrame(columns)[q <= fdr]
    return table.sort_values([cover.noun, "p", "term"], ignore_index=True)


def predict_functions(cover: Cover, annotations: Groups, fdr: float = 0.05) -> pd.DataFrame:
    """Return the enriched terms that its groups suggest for each unannotated node, best first.

    `support` is the share of the group's annotated members that have the term.
    """
    terms = as_cover(cover.network, annotations)
    enriched = enriched_terms(cover, terms, fdr)
    bare = terms.memberships[cover.indices] == 0
    members = pd.DataFrame({"node": cover.indices[bare], cover.noun: cover.owners[bare]})
    rows = members.merge(enriched).eval("support = hits / annotated")
    rows = rows.sort_values(["node", "q", "p", cover.noun]).drop_duplicates(["node", "term"])
    rows = rows.assign(node=cover.network.labels[rows["node"]]).reset_index(drop=True)
    return rows[["node", "term", cover.noun, "support", "q"]].infer_objects()
