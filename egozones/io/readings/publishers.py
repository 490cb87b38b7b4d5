"""The layouts in which publishers and programs write their tables.

An entry gives, under `signs`, the columns that identify the layout, and then the column that plays
each role. A column is spelt as `plain` spells it, with `|` between alternatives, best
first. The first entry whose signs are all there is the layout.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from egozones.io.readings.names import named_ends
from egozones.io.tables.table import plain

AUTHORS = "authors|author|authornames|authorname|authorfullnames|coauthors|authorids|authorid"
PAPER_IDS = "eid|paperid|articleid|publicationid|workid|documentid|pmid|doi|paper"
TITLES = "title|papertitle|articletitle|documenttitle|article|work|document|papers|publication"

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
        "interaction_type": "experimentalsystemtype|experimentalsystem",
    },
    "BioGRID tab1": {
        "signs": "interactora officialsymbola experimentalsystem",
        "source_organism": "organismaid",
        "target_organism": "organismbid",
        "interaction_type": "experimentalsystem",
    },
    "PSI-MITAB": {
        "signs": "idinteractora|uida|uniqueidentifierforinteractora",
        "source": "idinteractora|uida|uniqueidentifierforinteractora",
        "target": "idinteractorb|uidb|uniqueidentifierforinteractorb",
        "source_organism": "taxidinteractora|taxa|ncbitaxonomyidentifierforinteractora",
        "target_organism": "taxidinteractorb|taxb|ncbitaxonomyidentifierforinteractorb",
        "interaction_type": "interactiontypes|interactiontype",
        "negative": "negative",
    },
    "Gephi": {"signs": "source target type id"},
    "Cytoscape": {
        "signs": "suid|sharedname|selected interaction|sharedinteraction name|sharedname",
        "edge_name": "name|sharedname",
        "edge_type": "interaction|sharedinteraction",
        "weight": "weight|stringdbscore",
    },
    "R's table": {"signs": "var1 var2 freq", "source": "var1", "target": "var2", "weight": "freq"},
    "pandas' stack": {
        "signs": "level0 level1 0",
        "source": "level0",
        "target": "level1",
        "weight": "0",
    },
    "Scopus": {  # old and new
        "signs": "authors eid|authorswithaffiliations|citedby|authorid title|eid|year",
        "authors": "authors",
        "author_ids": "authorid|authorids",
        "paper": "eid|doi",
    },
    "RIS": {"signs": "ty au", "authors": "au", "paper": "do"},
    "Web of Science": {"signs": "pt|ut|ti au|af", "authors": "au|af", "paper": "ut|di"},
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
    "PubMed": {"signs": "pmid authors firstauthor", "authors": "authors", "paper": "pmid"},
    "BibTeX": {"signs": "bibtexkey author", "authors": "author", "paper": "doi"},
    "papers and their authors": {
        "signs": f"{AUTHORS} authors|{PAPER_IDS}|{TITLES}",
        "authors": AUTHORS,
        "author_ids": "authorids|authorid",
        "paper": PAPER_IDS,
        "title": TITLES,
    },
    # Tables of groups. Of the columns under `members`, the one that holds most nodes is read.
    "GAF": {
        "signs": "dbobjectsymbol goid",
        "members": "dbobjectsymbol|dbobjectid",
        "synonyms": "dbobjectsymbol|dbobjectid|dbobjectsynonym",
        "group": "goid",
    },
    "gene2go": {
        "signs": "geneid goid goterm",
        "members": "geneid",
        "group": "goid",
        "group_name": "goterm",
    },
    "BioMart": {
        "signs": "gotermaccession",
        "members": "genename|genestableid|proteinstableid|hgncsymbol",
        "group": "gotermaccession",
        "group_name": "gotermname",
    },
    "CORUM": {
        "signs": "complexid complexname subunits|subunitsgenename|subunitsuniprotid",
        "members": "subunits|subunitsgenename|subunitsuniprotid|subunitsentrezid",
        "group": "complexid",
        "group_name": "complexname",
    },
    "CYC2008": {
        "signs": "orf name complex jaccardindex",
        "members": "orf|name",
        "group": "complex",
    },
    "Complex Portal": {
        "signs": "complexac recommendedname",
        "members": "expandedparticipantlist|identifiersofmoleculesincomplex",
        "group": "complexac",
        "group_name": "recommendedname",
    },
    "STRING's enrichment": {
        "signs": "termid matchingproteinsinyournetwork",
        "members": "matchingproteinsinyournetwork",
        "group": "termid",
        "group_name": "termdescription",
    },
}
SIGNS = {sign for entry in LAYOUTS.values() for sign in re.split("[ |]", entry["signs"])}
SEPARATORS = {"PubMed": r"[,;]|\.$"}  # between authors, where the cells do not show it
PROTEINS = ("BioGRID", "BioGRID tab1", "PSI-MITAB")
SPILLING = "Funding Text 1"  # older Scopus puts more texts after it, without naming their columns

# Layouts that come without a header: what a line looks like, and the names in the specification.
GAF_LINE = re.compile(r"(?m)^(?:[^\t\n]*\t){4}GO:\d+\t(?:[^\t\n]*\t){3}[PFC]\t")
GAF_COLUMNS = [
    *("DB", "DB_Object_ID", "DB_Object_Symbol", "Qualifier", "GO_ID", "Reference", "Evidence"),
    *("With", "Aspect", "DB_Object_Name", "DB_Object_Synonym", "DB_Object_Type", "Taxon", "Date"),
    *("Assigned_By", "Annotation_Extension", "Gene_Product_Form_ID"),
]
MITAB_COLUMNS = {0: "uidA", 1: "uidB", 9: "taxA", 10: "taxB", 11: "interactionType", 35: "negative"}
HEADLESS = {
    GAF_LINE.pattern: dict(enumerate(GAF_COLUMNS)),
    r"(?:[^\t]*\t){9}(?:-\t)?taxid:": MITAB_COLUMNS,
}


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

    for name, columns in LAYOUTS.items() if not SIGNS.isdisjoint(keys) else ():
        if None not in map(place, columns["signs"].split()) and not (ends and "authors" in columns):
            found = {role: place(column) for role, column in columns.items() if role != "signs"}
            return Layout(name, ends | {role: at for role, at in found.items() if at is not None})
    return Layout(None, ends)
