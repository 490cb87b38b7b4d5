"""What the Gene Ontology says of the protein communities, and what it predicts for Ycr072c."""

import re
from pathlib import Path

import numpy as np

from egozones.analysis.description import Description
from egozones.analysis.description.terms import Terms
from egozones.analysis.enrichment import enrichment
from egozones.core.cover import Cover
from egozones.paper.slides.contents import ANNOTATIONS, ONTOLOGY, PROTEINS, YCR072C
from egozones.study.records import MISSING, OK, NoResultError, Record, attempt, save
from egozones.study.stored import Stored

FDR = 0.05


def annotate_proteins(network: str, cover: str, record: str) -> None:
    found = attempt(_annotate, network, cover)
    if found["status"] != OK:
        found["problems"] = [f"{PROTEINS}, annotations ({found['status']}): {found['reason']}"]
    save(record, found)


def _annotate(network: str, stored: str) -> Record:
    if not (Path(ANNOTATIONS).is_file() and Path(ONTOLOGY).is_file()):
        raise NoResultError(
            MISSING,
            "get the yeast annotations and the ontology from geneontology.org, and save them as "
            f"{ANNOTATIONS} and {ONTOLOGY}",
        )
    net = Stored(network).network()
    genes = (
        "YCR072C" if name == YCR072C else re.sub("p$", "", name).upper() for name in net.labels
    )
    net = net.changed(aliases=np.fromiter(((gene,) for gene in genes), object))  # ZDS1 makes Zds1p
    cover = Stored(stored).cover(net)
    about = Description(cover, annotations=ANNOTATIONS, ontology=ONTOLOGY)
    terms = about.known.terms
    assert terms is not None
    return {"names": about.names(), **_explained(cover, terms), **_predicted(cover, terms)}


def _explained(cover: Cover, terms: Terms) -> Record:
    """Count the proteins in communities, and those that have a term enriched in one of theirs."""
    rows = enrichment(cover, terms.nodes, terms.nodes.memberships > 0).query(f"q <= {FDR}")
    shared = cover.matrix()[rows["group"]] * terms.nodes.matrix()[rows["term"]]
    return {"covered": int((cover.memberships > 0).sum()), "explained": len(set(shared.indices))}


def _predicted(cover: Cover, terms: Terms) -> Record:
    """Rank the processes of Ycr072c's community with its own withheld, and list those apart."""
    nodes, is_process = terms.nodes, terms.namespaces == "biological_process"
    own = nodes.indices == cover.network.position(YCR072C)
    rest = Cover.from_pairs(nodes.network, nodes.owners[~own], nodes.indices[~own], len(nodes))
    rows = enrichment(cover, rest, rest.memberships > 0).sort_values(["p", "term"])
    rows = rows[rows["group"].isin(cover.groups_of(YCR072C)) & is_process[rows["term"]]]
    rows = rows[rows["q"] <= FDR].assign(id=lambda t: terms.ids[t["term"]])
    return {
        "predicted": rows.assign(name=terms.names[rows["term"]]).to_dict("records"),
        "known": terms.ids[nodes.owners[own]].tolist(),
    }
