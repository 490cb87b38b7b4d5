"""The layouts in which publishers and programs write their tables.

An entry gives, under `signs`, the columns that identify the layout, and then the column that plays
each role. A column is spelt as `plain` spells it, with `|` between alternatives, best first.
"""

from collections.abc import Sequence
from typing import NamedTuple

from egozones.io.columns import named_ends
from egozones.io.tables.table import plain

AUTHORS = "authors|author|authornames|authorname|authorfullnames|coauthors|authorids|authorid"
PAPER_IDS = "eid|paperid|articleid|publicationid|workid|documentid|pmid|doi|paper"
TITLES = "article|publication|work|document|papers|title|papertitle|articletitle|documenttitle"
ANY_PAPERS = "papers and their authors"

LAYOUTS = {
    "STRING": {
        "signs": "combinedscore|stringida node1|protein1|preferrednamea",
        "source": "node1|protein1|preferrednamea",
        "target": "node2|protein2|preferrednameb",
        "weight": "combinedscore|score",
    },
    "BioGRID": {  # tab2 and tab3
        "signs": "officialsymbolinteractora|systematicnameinteractora",
        "source": "officialsymbolinteractora|systematicnameinteractora",
        "target": "officialsymbolinteractorb|systematicnameinteractorb",
        "source_id": "biogrididinteractora",
        "target_id": "biogrididinteractorb",
        "source_organism": "organismidinteractora|organisminteractora",
        "target_organism": "organismidinteractorb|organisminteractorb",
        "interaction_type": "experimentalsystemtype",
    },
    "PSI-MITAB": {
        "signs": "idinteractora|uida|uniqueidentifierforinteractora",
        "source": "idinteractora|uida|uniqueidentifierforinteractora",
        "target": "idinteractorb|uidb|uniqueidentifierforinteractorb",
        "source_organism": "taxidinteractora|taxa|ncbitaxonomyidentifierforinteractora",
        "target_organism": "taxidinteractorb|taxb|ncbitaxonomyidentifierforinteractorb",
        "interaction_type": "interactiontype|interactiontypes",
        "negative": "negative",
    },
    "Gephi": {"signs": "source target type id", "source": "source", "target": "target"},
    "Cytoscape": {
        "signs": "suid|sharedname|selected interaction|sharedinteraction name|sharedname",
        "edge_name": "name|sharedname",
        "edge_type": "interaction|sharedinteraction",
    },
    "R's table": {"signs": "var1 var2 freq", "source": "var1", "target": "var2", "weight": "freq"},
    "Scopus": {  # old and new
        "signs": "authors eid|authorswithaffiliations|citedby|authorid title|eid|year",
        "authors": "authors",
        "author_ids": "authorid|authorids",
        "paper": "eid|doi",
    },
    "Web of Science": {"signs": "pt|ut au", "authors": "au", "paper": "ut|di"},
    "Web of Science, Excel": {
        "signs": "publicationtype|ut authors articletitle",
        "authors": "authors",
        "paper": "ut|doi",
    },
    "OpenAlex": {
        "signs": "authorshipsauthordisplayname|authorshipsauthorid",
        "authors": "authorshipsauthordisplayname|authorshipsrawauthorname|authorshipsauthorid",
        "author_ids": "authorshipsauthorid",
        "paper": "id|doi",
    },
    "Google Scholar": {"signs": "authors title publication|gsrank publisher", "authors": "authors"},
    "BibTeX": {"signs": "bibtexkey author", "authors": "author", "paper": "doi"},
    "RIS": {"signs": "ty au", "authors": "au", "paper": "do"},
    ANY_PAPERS: {
        "signs": f"{AUTHORS} authors|{PAPER_IDS}|{TITLES}",
        "authors": AUTHORS,
        "author_ids": "authorids|authorid",
        "paper": PAPER_IDS,
        "title": TITLES,
    },
}
PROTEINS = ("BioGRID", "PSI-MITAB")
# PSICQUIC's services write MITAB without a header.
MITAB_COLUMNS = {0: "uidA", 1: "uidB", 9: "taxA", 10: "taxB", 11: "interactionType", 35: "negative"}


class Layout(NamedTuple):
    """A layout's name, if one was recognised, and the index of each role's column."""

    name: str | None
    roles: dict[str, int]


def recognise(names: Sequence[str | None]) -> Layout:
    """Return the first layout whose signs are all there, or else the ends that the names show."""
    keys = {plain(name): at for at, name in reversed(list(enumerate(names)))}
    ends = dict(zip(("source", "target"), named_ends(names) or (), strict=False))

    def place(alternatives: str) -> int | None:
        return next((keys[key] for key in alternatives.split("|") if key in keys), None)

    for name, columns in LAYOUTS.items():
        if None not in map(place, columns["signs"].split()) and not (ends and "authors" in columns):
            found = {role: place(column) for role, column in columns.items() if role != "signs"}
            return Layout(name, ends | {role: at for role, at in found.items() if at is not None})
    return Layout(None, ends)
