"""The tables of groups that publishers give, each known by its columns."""

import re
from collections.abc import Sequence
from typing import NamedTuple


class Layout(NamedTuple):
    """Patterns for the names of columns, in lower case and without punctuation."""

    name: str
    group: str  # identifies a group
    nodes: str  # the columns that may hold the nodes, of which the one that holds most is read
    title: str = ""  # names a group
    synonyms: str = ""  # stand in for a gene that the network does not have by its symbol
    sign: str = ""  # a further column, if the others are too common to tell the layout by


LAYOUTS = (
    Layout("GAF", "goid", "dbobject(symbol|id)", synonyms="dbobject(symbol|id|synonym)"),
    Layout("gene2go", "goid", "geneid", "goterm"),
    Layout("BioMart", "gotermaccession", "(gene|protein)(name|stableid)|hgncsymbol", "gotermname"),
    Layout("CORUM", "complexid", "subunits(genename|(uniprot|entrez)id)s?", "complexname"),
    Layout("CYC2008", "complex", "orf|name", sign="jaccardindex"),
    Layout("Complex Portal", "complexac", "identifiersandstoichiometry.*", "recommendedname"),
    Layout("STRING enrichment", "termid", "matchingproteinsinyournetwork.*", "termdescription"),
)
# A GAF file has no header. These are the names in its specification.
GAF_COLUMNS = [
    *("DB", "DB_Object_ID", "DB_Object_Symbol", "Qualifier", "GO_ID", "Reference", "Evidence"),
    *("With", "Aspect", "DB_Object_Name", "DB_Object_Synonym", "DB_Object_Type", "Taxon", "Date"),
    *("Assigned_By", "Annotation_Extension", "Gene_Product_Form_ID"),
]
GAF_LINE = re.compile(r"(?m)^(?:[^\t\n]*\t){4}GO:\d+\t(?:[^\t\n]*\t){3}[PFC]\t")


def columns_like(pattern: str, names: Sequence[str] | None) -> list[int]:
    """Return the columns whose names fit one of a layout's patterns."""
    keys = (re.sub(r"[\W_]", "", name.casefold()) for name in names or ())
    return [at for at, key in enumerate(keys) if key and re.fullmatch(pattern, key)]


def published_layout(names: Sequence[str] | None) -> Layout | None:
    for layout in LAYOUTS:
        patterns = filter(None, (layout.group, layout.nodes, layout.title, layout.sign))
        if all(columns_like(pattern, names) for pattern in patterns):
            return layout
    return None
