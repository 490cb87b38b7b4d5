"""Terms with their nodes, and for each group the few enriched ones that tell most about it."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from egozones.advice import option
from egozones.analysis.enrichment import enrichment
from egozones.core.cover import Cover
from egozones.core.deferred import pd, scipy
from egozones.core.network import offsets
from egozones.core.wording import counted, listed
from egozones.errors import InputError
from egozones.io.descriptions.ontology import Ontology

COMPLEX = "GO:0032991"  # protein-containing complex
MOST_TERMS = 4  # for each group


class Terms(NamedTuple):
    """Each term's nodes, and beside them what the ontology says of it."""

    nodes: Cover
    ids: np.ndarray
    names: np.ndarray
    namespaces: np.ndarray
    depths: np.ndarray  # the number of terms above it
    is_complex: np.ndarray


def terms_of(annotations: Cover, ontology: Ontology | None) -> tuple[Terms, str]:
    """Pass the annotations up the ontology, if there is one. Return a note as well."""
    given = list(annotations.names or (f"term {at}" for at in range(len(annotations))))
    annotated = int((annotations.memberships > 0).sum())
    note = f"{counted(len(given), 'term')} on {counted(annotated, 'node')}"
    if ontology is None:
        ids, zeros = np.array(given, object), np.zeros(len(given), int)
        return Terms(annotations, ids, ids, np.full(len(ids), "", object), zeros, zeros > 0), note
    found = list(map(ontology.find, given))
    if not any(found):
        raise InputError(
            f"The ontology has none of the annotations' terms, such as {listed(given[:3])}. Its "
            f"own are such as {listed(list(ontology.graph)[:3])}. If another column has the terms' "
            f"ids, name it with {option('group_column')}."
        )
    direct = [term or text for term, text in zip(found, given, strict=True)]
    above = ontology.above(set().union(*ontology.above(direct).values()))
    place = {term: at for at, term in enumerate(sorted(above))}
    implied = [place[term] for own in direct for term in above[own]]
    arrays = np.ones(len(implied)), implied, offsets(np.array([len(above[t]) for t in direct]))
    implies = scipy.sparse.csr_array(arrays, (len(direct), len(place)))
    pairs = (implies.T @ annotations.matrix()).tocoo()
    nodes = Cover.from_pairs(annotations.network, pairs.row, pairs.col, len(place))
    nodes.names = [
        term if (name := ontology.name(term)) == term else f"{name} ({term})" for term in place
    ]
    ids = np.array(list(place), object)
    names, spaces = (
        np.array([*map(say, ids)], object) for say in (ontology.name, ontology.namespace)
    )
    depths = np.array([len(above[term]) for term in place])
    is_complex = np.array([term != COMPLEX and COMPLEX in above[term] for term in place])
    note += f"; {len(place):,} with those above them"
    if lacking := [text for term, text in zip(found, given, strict=True) if term is None]:
        note += f"; {len(lacking):,} not in the ontology: {listed(lacking, 3)}"
    return Terms(nodes, ids, names, spaces, depths, is_complex), note


def fit(shared: pd.Series, size: np.ndarray, other_size: pd.Series) -> pd.Series:
    """Return the F1 score of two sets, which is 1 if they are equal."""
    return 2 * shared / (size + other_size)


def telling_terms(cover: Cover, terms: Terms, fdr: float) -> pd.DataFrame:
    """Return a few enriched terms for each group, the most telling first.

    Terms rank by their fit. That of a complex counts twice if it holds half the group, since
    "exosome" says more than a process with much the same proteins. Of equals, the deeper wins.
    """
    rows = enrichment(cover, terms.nodes, terms.nodes.memberships > 0)
    rows = rows[(rows["q"] <= fdr) & (rows["hits"] > 1)]
    size, term = cover.sizes[rows["group"]], rows["term"].to_numpy()
    rows = rows.assign(fit=fit(rows["hits"], size, rows["term_size"]))
    score = rows["fit"] * (1 + (terms.is_complex[term] & (2 * rows["hits"] >= size)))
    rows = rows.iloc[np.lexsort((term, -terms.depths[term], rows["p"], -score, rows["group"]))]
    return rows[_differing(rows["group"].to_numpy(), rows["term"].to_numpy(), terms)]


def _differing(group: np.ndarray, term: np.ndarray, terms: Terms) -> np.ndarray:
    """Choose the first terms of each group, but none that nests with an earlier one.

    Two terms of one namespace nest if half the nodes of the smaller are in the larger.
    """
    chosen, left = np.zeros(len(term), bool), np.arange(len(term))
    nodes, sizes = terms.nodes.matrix(), terms.nodes.sizes
    for _ in range(MOST_TERMS):
        if not len(left):
            break
        is_first = np.diff(group[left], prepend=-1) > 0
        chosen[left[is_first]] = True
        one, other = term[left[is_first]][is_first.cumsum() - 1], term[left]
        firsts, row = np.unique(one, return_inverse=True)
        shared = (nodes[firsts] @ nodes.T).sorted_indices()[row, other]
        nests = 2 * shared >= np.minimum(sizes[one], sizes[other])
        left = left[~(nests & (terms.namespaces[one] == terms.namespaces[other]))]
    return chosen
