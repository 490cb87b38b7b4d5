"""The layouts in which publishers and programs write their tables.

An entry gives, under `signs`, the columns that identify the layout, and then the column that plays
each role. A column is spelt as `plain` spells it, with `|` between alternatives, best first,
and spaces between several columns. The first entry whose signs are all there is the layout. `split`
is the pattern between the items in a cell, and `ROLE_split` that for one role.
"""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from egozones.errors import InputError
from egozones.io.readings.names import named_ends
from egozones.io.tables.column import Column
from egozones.io.tables.table import Row, Table, plain, row_length

AUTHORS = "authors|author|authornames|authorname|authorfullnames|coauthors|authorids|authorid"
PAPER_IDS = "eid|paperid|articleid|publicationid|workid|documentid|pmid|doi|paper"
TITLES = "title|papertitle|articletitle|documenttitle|article|work|document|papers|publication"
YEARS = "year|py|publicationyear|pubyear|ea|earlyaccessdate|y1|dp|date"  # the first that is filled
PAPERS = {
    "authors": AUTHORS,
    "author_ids": "authorids|authorid",
    "paper": PAPER_IDS,
    "title": TITLES,
    "year": YEARS.removesuffix("|date"),
    "keywords": "authorkeywords|keywords|keyword",
    "references": "references|citedreferences|reference",
    "institutions": "institutions|institution",
    "addresses": "affiliations|affiliation|authoraffiliations",
    "citations": "citations|citedby|citedbycount|timescited|cites|citationcount|citingworkscount",
}
OWN_PAPERS = "papers and their authors"  # the layout of a table that no database made
OPENALEX = "authorshipsauthordisplayname|authorshipsauthorid"
# Scopus puts semicolons between a reference's authors too. A piece without a digit is none.
SCOPUS_REFERENCES = r"(?:(?<![^\W\d_a-z]\.);\s|^)(?:[^;\d]*(?<![^\W\d_a-z]\.)(?:;\s|$))*"


def _both(**roles: str) -> dict[str, str]:
    """Spell the roles of an edge's two ends, with * for the end's letter and ? its digit."""
    return {
        f"{end}_{role}".removesuffix("_label"): columns.replace("*", letter).replace("?", number)
        for end, letter, number in (("source", "a", "1"), ("target", "b", "2"))
        for role, columns in roles.items()
    }


LAYOUTS = {
    "STRING": {
        "signs": "combinedscore|stringida node1|protein1|preferrednamea",
        "weight": "combinedscore|score",
        **_both(
            label="node?|protein?|preferredname*", names="node?stringid|stringid*|node?externalid"
        ),
    },
    "BioGRID": {  # tab2 and tab3
        "signs": "officialsymbolinteractora|systematicnameinteractora",
        "interaction_type": "experimentalsystemtype|experimentalsystem",
        "experiment": "experimentalsystem",
        **_both(
            label="officialsymbolinteractor*|systematicnameinteractor*",
            id="biogrididinteractor*",
            organism="organismidinteractor*|organisminteractor*",
            species="organismnameinteractor*",
            names="officialsymbolinteractor* systematicnameinteractor* entrezgeneinteractor* "
            "swissprotaccessionsinteractor* synonymsinteractor*",
        ),
    },
    "BioGRID tab1": {
        "signs": "interactora officialsymbola experimentalsystem",
        "interaction_type": "experimentalsystem",
        **_both(organism="organism*id", names="officialsymbol*"),
    },
    "PSI-MITAB": {
        "signs": "idinteractora|uida|uniqueidentifierforinteractora",
        "interaction_type": "interactiontypes|interactiontype",
        "negative": "negative",
        **_both(
            label="idinteractor*|uid*|uniqueidentifierforinteractor*",
            organism="taxidinteractor*|tax*|ncbitaxonomyidentifierforinteractor*",
            type="typeinteractor*|interactortype*",
            names="idinteractor*|uid* altidinteractor*|altidsinteractor*|alt* "
            "aliasinteractor*|aliasesinteractor*|alias*",
        ),
    },
    "Gephi": {"signs": "source target type id"},
    "Cytoscape": {
        "signs": "name|sharedname suid|selected|sharedname|interaction|sharedinteraction",
        "weight": "weight|stringdbscore",
    },
    "R's table": {"signs": "var1 var2 freq", "source": "var1", "target": "var2", "weight": "freq"},
    "pandas' stack": {
        "signs": "level0 level1 0",
        "source": "level0",
        "target": "level1",
        "weight": "0",
    },
    # Bibliographies. Each also has the roles in PAPERS that it does not name itself.
    "Web of Science, BibTeX": {
        "signs": "bibtexkey uniqueid",
        "paper": "uniqueid",
        "references_split": r"\.\s*\n|\.$",
        "addresses_split": r"(?:^|\.\s*\n)\s*(?:[^,;\n]+, [^,;\n]+; )*[^,\n]+, [^,\n]+, ",
        "addresses": "affiliation",
        "split": ";",
    },
    "BibTeX": {
        "signs": "bibtexkey author",
        "paper": "doi",
        "keywords_split": ";|,(?!.*;)",
        "references_split": SCOPUS_REFERENCES,
        "split": ";",
    },
    "Scopus": {  # old and new
        "signs": "authors eid|authorswithaffiliations|citedby|authorid title|eid|year",
        "paper": "eid|doi",
        "references_split": SCOPUS_REFERENCES,
        "keywords_split": ";",
        "addresses_split": ";",
    },
    "RIS": {
        "signs": "ty au",
        "authors": "au",
        "short_authors": "a1",
        "paper": "do",
        "title": "ti|t1",
        "keywords": "kw",
        "addresses": "ad",
        "references_split": SCOPUS_REFERENCES,
        "split": ";",
    },
    "PubMed's text": {
        "signs": "pmid au|fau dp",
        "authors": "fau|au",
        "short_authors": "au",
        "paper": "pmid",
        "title": "ti",
        "keywords": "ot",
        "addresses": "ad",
        "split": ";",
    },
    "Web of Science": {  # by its tags, or by the names in its Excel files
        "signs": "pt|ut|ti|publicationtype au|af|articletitle",
        "authors": "af|authorfullnames|au|authors",
        "short_authors": "au|authors",
        "paper": "ut|di|doi",
        "title": "ti|articletitle",
        "keywords": "de|authorkeywords",
        "references": "cr|citedreferences",
        "institutions": "c1|addresses|c3|affiliations",
        "citations": "tc|timescitedwoscore",
        "institutions_split": r"\[.*?\]|,[^;\[]*|;",  # what is left of an address is its first part
        "references_split": r";\s",  # a DOI may hold a semicolon
        "split": ";",
    },
    "OpenAlex": {
        "signs": f"{OPENALEX}|workid {OPENALEX}|citationcount|authorids",
        "authors": "authorshipsauthordisplayname|authorshipsrawauthorname|author"
        "|authorshipsauthorid",
        "author_ids": "authorshipsauthorid|authorids",
        "paper": "id|workid|doi",
        "title": "title|displayname",
        "keywords": "keywordsdisplayname|keyword|keywords",
        "references": "referencedworks",
        "institutions": "authorshipsinstitutionsdisplayname|institution",
        "truncated": "isauthorstruncated",
        "size": "authorscount",
        "split": r"\|",
    },
    "Dimensions": {
        "signs": "publicationid pubyear authors",
        "paper": "publicationid",
        "institutions": "authorsaffiliationsnameofresearchorganization"
        "|researchorganizationsstandardized",
        "keywords": "keywords|meshterms",
        "references_split": r";\s*(?=\[)",
        "split": ";",
    },
    "Lens": {"signs": "lensid authors", "paper": "lensid", "split": ";"},
    "Google Scholar": {"signs": "authors title publication|gsrank publisher", "paper": "doi"},
    "PubMed": {  # a collective author may have commas in its name
        "signs": "pmid authors firstauthor",
        "paper": "pmid",
        "split": r";|\.$|(?<=[^\W\d_a-z]),|(?<= [JS]r),|,(?=[^,;]* [A-Z]{1,3}(?: \w\w\w?)?[,;.])",
    },
    OWN_PAPERS: {
        "signs": f"{AUTHORS} authors|{PAPER_IDS}|{TITLES}",
        "paper": PAPER_IDS,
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
BIBLIOGRAPHIES = [name for name, entry in LAYOUTS.items() if "paper" in entry]
SPILLING = "Funding Text 1"  # older Scopus puts more texts after it, without naming their columns

# Layouts that come without a header: what a line looks like, and the names in the specification.
GAF_LINE = re.compile(r"(?m)^(?:[^\t\n]*\t){4}GO:\d+\t(?:[^\t\n]*\t){3}[PFC]\t")
GAF_COLUMNS = [
    *("DB", "DB_Object_ID", "DB_Object_Symbol", "Qualifier", "GO_ID", "Reference", "Evidence"),
    *("With", "Aspect", "DB_Object_Name", "DB_Object_Synonym", "DB_Object_Type", "Taxon", "Date"),
    *("Assigned_By", "Annotation_Extension", "Gene_Product_Form_ID"),
]
MITAB_COLUMNS = dict(enumerate(["uidA", "uidB", "altA", "altB", "aliasA", "aliasB"]))
MITAB_COLUMNS |= {9: "taxA", 10: "taxB", 11: "interactionType", 35: "negative"}
MITAB_COLUMNS |= {20: "interactorTypeA", 21: "interactorTypeB"}
HEADLESS = {
    GAF_LINE.pattern: dict(enumerate(GAF_COLUMNS)),
    r"(?:[^\t]*\t){9}(?:-\t)?taxid:": MITAB_COLUMNS,
}


class Layout(NamedTuple):
    """A layout's name, if one was recognised, and the index of each role's column."""

    name: str | None
    roles: dict[str, int]

    @property
    def is_export(self) -> bool:
        """Whether this is a database's bibliography, with a row for each paper."""
        return self.name in BIBLIOGRAPHIES and self.name != OWN_PAPERS

    def split(self, role: str) -> str | None:
        """Return the pattern between the items in a cell, if the layout fixes it."""
        entry = LAYOUTS.get(self.name or "", {})
        return entry.get(f"{role}_split", entry.get("split"))

    def synonyms(self) -> dict[str, int]:
        """Return the columns that the usual names find, whatever the layout calls them."""
        return {
            n: self.roles[role]
            for role in PAPERS
            if role in self.roles
            for n in PAPERS[role].split("|")
        }


def recognise(names: Sequence[str | None], of_papers: bool = False) -> Layout:
    """Return the first layout whose signs are all there, or else the ends that the names show."""
    keys = {plain(name): at for at, name in reversed(list(enumerate(names)))}
    ends = dict(zip(("source", "target"), named_ends(names) or (), strict=False))

    def place(alternatives: str) -> int | None:
        return next((keys[key] for key in alternatives.split("|") if key in keys), None)

    def roles(entry: dict[str, str]) -> dict[str, int]:
        return {
            role + "+" * more: at  # the further columns of a role are role+, role++ and so on
            for role, columns in entry.items()
            if role != "signs" and not role.endswith("split")
            for more, at in enumerate(map(place, columns.split()))
            if at is not None
        }

    for name, entry in LAYOUTS.items() if not SIGNS.isdisjoint(keys) else ():
        papers = name in BIBLIOGRAPHIES
        if None not in map(place, entry["signs"].split()) and not (ends and papers):
            return Layout(name, ends | roles(PAPERS | entry if papers else entry))
    return Layout(None, ends | (roles(PAPERS) if of_papers else {}))


def headless_names(row: Row) -> list[str] | None:
    """Return the names of the columns, if a row is of a layout that comes without a header."""
    line = "\t".join(cell or "" for cell in row)
    known = next((names for form, names in HEADLESS.items() if re.match(form, line)), None)
    return [known.get(at, f"column {at + 1}") for at in range(len(row))] if known else None


def fitted(table: Table) -> Table:
    """Fit the names to the columns: drop empty ones, and refuse rows that outrun the header."""
    top = table.row(0)
    known = headless_names(top)
    if known and recognise(table.names or ()).name != recognise(known).name:
        table.names = known
    filled = [at for at, column in enumerate(table.columns) if top[at] or not column.empty.all()]
    if (names := table.names) is None or not filled:
        return table.only(filled)
    if filled[-1] == len(names) and not table.columns[len(names)].empty.any():
        if top[0] == "1" and len(table.columns[0].coded()[0]) == len(table):
            names = table.names = ["", *names]  # R writes no name above its row numbers
    if filled[-1] >= len(names) and SPILLING in names:
        cut, after = names.index(SPILLING) + 1, len(names) - names.index(SPILLING) - 1
        rows = (row[: max(row_length(row), len(names))] for row in table.rows(slice(None)))
        cells = zip(*(row[:cut] + row[len(row) - after :] for row in rows), strict=True)
        return replace(table, columns=list(map(Column.of, cells)))
    if filled[-1] >= len(names):
        raise InputError(
            f"{table.where(table.columns[filled[-1]].empty.argmin())} has {filled[-1] + 1} cells, "
            f"but the header names {len(names)}. Quote the labels that hold the separator."
        )
    return table.only([at for at in range(len(names)) if names[at] or at in filled])
