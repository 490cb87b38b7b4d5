"""How often a group that matches a known yeast complex gets that complex's own GO name.

    python -m benchmarks.names FOLDER [NETWORK ...]

The folder has SGD's annotations, the Gene Ontology, the CYC2008 complexes and two networks. The
complexes only judge the names: `describe` is not given them.
"""

import logging
import sys
import time
from pathlib import Path

import numpy as np
import pandas as pd

import egozones as ez
from benchmarks.common import heading, row
from egozones.analysis.enrichment import enrichment
from egozones.io.descriptions.ontology import read_ontology

METHODS = {
    "communities": ez.overlapping_communities,
    "Leiden": ez.leiden_communities,
    "cliques, k = 4": ez.clique_communities,
    "zones": lambda net: ez.ego_zones(net).distinct(3),
}


def matched_complexes(found: ez.Cover, complexes: ez.Cover) -> pd.Series:
    """Return the complex of each group that has one with an overlap score of 0.5 or more."""
    shared = (found.matrix() @ complexes.matrix().T).toarray()
    scores = shared**2 / np.outer(found.sizes, complexes.sizes)
    return pd.Series(np.array(complexes.names)[scores.argmax(axis=1)])[scores.max(axis=1) >= 0.5]


def least_p(about: ez.Description) -> pd.Series:
    """Return each group's term of the least p-value, and among equals the deepest."""
    terms = about.known.terms
    assert terms is not None
    rows = enrichment(about.cover, terms.nodes, terms.nodes.memberships > 0)
    rows = rows.assign(height=-terms.depths[rows["term"]], id=terms.ids[rows["term"]])
    return rows.sort_values(["p", "height"]).groupby("group")["id"].first()


def main(folder: Path, *others: Path) -> None:
    logging.disable(logging.WARNING)
    catalogue = folder / "CYC2008_complex.tab.txt.gz"
    go = pd.read_csv(catalogue, sep="\t").groupby("Complex").first()
    files = {"annotations": "gene_association.sgd.gz", "ontology": "gene_ontology.1_2.obo.gz"}
    ontology = read_ontology(folder / files["ontology"])
    go = go.assign(term=go["GO_id"].map(ontology.find)).dropna(subset="term")
    go["name"] = go["term"].map(ontology.name)  # some have been renamed since the catalogue
    columns = "Matching", "Ours, %", "Least p, %"
    heading("Network", "Groups", *columns, "With an exact term", *columns[1:], "CPU, s")
    for path in (folder / "collins2007.txt.gz", folder / "TAP_core.txt.gz", *others):
        net = ez.read_network(path)
        complexes = ez.read_groups(catalogue, net).distinct(3)
        for method, find in METHODS.items():
            found, start = find(net), time.process_time()
            about = ez.Description(found, **{key: folder / name for key, name in files.items()})
            names, seconds = about.table()["name"], time.process_time() - start
            own = (
                matched_complexes(found, complexes).to_frame("complex").join(go, "complex", "inner")
            )
            # Of groups with one name, all but the best have a member's label after it.
            ours = [f"{names[at]} (".startswith(f"{name} (") for at, name in own["name"].items()]
            plain = least_p(about).reindex(own.index) == own["term"]
            right = pd.DataFrame({"ours": ours, "plain": plain}) * 100.0
            exact = right[own["Jaccard_Index"] == 1]
            row(path.name, method, len(right), *right.mean(), len(exact), *exact.mean(), seconds)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
