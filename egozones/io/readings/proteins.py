"""The rules for tables of proteins, whose rows are not all edges and whose nodes have aliases."""

import re
from collections import defaultdict
from dataclasses import replace
from functools import partial

import numpy as np

from egozones.advice import option
from egozones.core.deferred import scipy
from egozones.core.network import distinct, key_ends, pair_keys
from egozones.core.wording import counted
from egozones.errors import InputError
from egozones.io.options import AUTO, ReadOptions
from egozones.io.readings.edges import edge_rows
from egozones.io.rows import Rows, distinct_labels
from egozones.io.tables.column import Column
from egozones.io.tables.table import Table

ENDS = ("source", "target")
PROTEIN = re.compile("(?i)gene|protein|interactor|bait")
GENETIC = r"(?i)genetic|synthetic|dosage|suppress|epista|phenotyp"
GENETIC += r"|MI:(0208|079[4-9]|080[0-2]|093[35]|2402)"
NO_CONTACT = r"(?i)co-?locali[sz]|functional|predicted|causal|regulat|MI:(0403|2286|1110|2233)"
NO_PROTEIN = r"(?i)^(complex|complex ?portal|chebi|chembl[^:]*|pubchem[^:]*|drugbank|rnacentral):"
NO_PROTEIN += r"|^(mirbase:|intact:CPX-|refseq:[NX]R_|ensembl:ENS[A-Z]*T\d)"
PROTEIN_TYPE = r"(?i)^-$|MI:(032[679]|0000)|\((protein|peptide)\)"
# A name, after STRING's taxon or MITAB's database, and before MITAB's remark on it.
ALIAS = re.compile(r'(?:\d{3,}\.(?=\D)|[a-z][\w /-]*:)?"?(.+?)"?(?:\([^()]*\))?')
# IntAct's score among several, or else a cell's only score.
SCORE = re.compile(r"^(?:.*\bintact-miscore:|[^|:]+:(?!.*\|))([^|(]+).*")
# Laboratory strains, whose species a bare taxon id does not show.
STRAINS = {"559292": "4932", "284812": "4896", "83333": "562", "511145": "562", "316407": "562"}


def protein_rows(table: Table, roles: dict[str, int], options: ReadOptions) -> Rows:
    """Read a table with named ends. If it is of proteins, say which rows were left out."""
    database = "interaction_type" in roles
    chosen = {end: table.find(at, end) for end in ENDS if (at := getattr(options, end))}
    ends = [table.columns[(roles | chosen)[end]] for end in ENDS]
    if database:
        table = _kept(table, _reasons(table, roles, ends, options))
        options = replace(options, weight=None) if options.weight == AUTO else options
        if options.weight is not None:
            at = table.find(options.weight, "weight")
            table = replace(table, columns=list(table.columns))
            table.columns[at] = Column(table.columns[at].map(partial(SCORE.sub, r"\1")))
    elif PROTEIN.search((table.names or [])[roles["source"]]):
        table = _kept(table, {"with - for a name": ends[0].among("-") | ends[1].among("-")})
    named, notes = _identified(table, roles) if database and not chosen else (table, [])
    rows = edge_rows(named, roles, options)
    rows.notes += notes
    if database:  # its other columns describe experiments and nodes, and are large
        rows.edge_attributes = {"interaction": table.columns[roles["interaction_type"]]}
    if len(rows.source) == len(table) and not options.two_mode:
        rows.aliases = _aliases(table, roles, rows)
    return rows


def _reasons(
    table: Table, roles: dict[str, int], ends: list[Column], options: ReadOptions
) -> dict[str, np.ndarray]:
    """Return the rows to leave out, by the reason."""
    cells = {role: table.columns[at] for role, at in roles.items()}
    kind, system = cells["interaction_type"], cells.get("experiment", cells["interaction_type"])
    genetic = kind.matches(GENETIC)
    loose = system.map(
        lambda cell: all(re.search(NO_CONTACT, one) for one in cell.split("|")), False
    )
    others = [end.matches(NO_PROTEIN) for end in ends] + [system.matches("-RNA$")]
    for types in filter(None, (cells.get(f"{end}_type") for end in ENDS)):
        others.append(~(types.matches(PROTEIN_TYPE) | types.empty | genetic))
    reasons = {
        "without two names": np.any([end.empty | end.among("-") for end in ends], axis=0),
        "with a complex, an RNA or another partner that is no protein": np.any(others, axis=0),
    }
    if "negative" in cells:
        reasons["that report no interaction"] = cells["negative"].matches("(?i)^true$")
    if (wanted := options.interactions or "physical") != "all":
        unwanted = ~genetic if wanted == "genetic" else genetic | loose.astype(bool)
        way = option("interactions", "all")
        reasons[f"not of {wanted} interactions ({way} keeps them)"] = unwanted
    if {"source_organism", "target_organism"} <= cells.keys() and not options.between_organisms:
        ids = [cells[f"{end}_organism"].map(_taxon, "") for end in ENDS]
        species = [
            cells.get(f"{end}_species", cells[f"{end}_organism"]).map(_species, "") for end in ENDS
        ]
        differ = (ids[0] != ids[1]) & ((species[0] != species[1]) | (species[0] == ""))
        way = option("between_organisms", True)
        reasons[f"between two organisms ({way} keeps them)"] = (
            differ & (ids[0] != "") & (ids[1] != "")
        )
    return reasons


def _kept(table: Table, reasons: dict[str, np.ndarray]) -> Table:
    kept, notes = np.ones(len(table), bool), []
    for reason, rows in reasons.items():
        if count := int((kept & rows).sum()):
            notes.append(f"left out {counted(count, 'row')} {reason}")
        kept &= ~rows
    if notes and not kept.any():
        raise InputError(f"no interaction remains: {'; '.join(notes)}.")
    return replace(table[kept], notes=table.notes + notes)


def _taxon(cell: str) -> str:
    return STRAINS.get(found[1], found[1]) if (found := re.match(r"(?:taxid:)?(\d+)", cell)) else ""


def _species(cell: str) -> str:
    """Return the genus and species of a strain. Two viruses may share their first two words."""
    found = re.findall(r'(?:^|\d\()"?([A-Z][a-z]+ [A-Za-z]+)([^()"|]*)', cell) or [("", "")]
    species, rest = found[-1]
    return (species + rest * bool(re.search("vir|phage", species + rest))).strip().casefold()


def _identified(table: Table, roles: dict[str, int]) -> tuple[Table, list[str]]:
    """Give each protein one label. BioGRID's genes may share a symbol, and MITAB lists ids."""
    columns, notes = list(table.columns), list[str]()
    cells, codes = columns[roles["source"]].coded(columns[roles["target"]])
    if {"source_id", "target_id"} <= roles.keys():
        by_cell = np.concatenate(codes)
        ids, codes = columns[roles["source_id"]].coded(columns[roles["target_id"]])
        shown = np.zeros(len(ids) + 1, int)
        shown[np.concatenate(codes)] = by_cell
        labels, notes = distinct_labels([*ids, "no id"], [*(cells[at] for at in shown[:-1]), None])
    else:
        labels = _one_id_each([str(cell).split("|") for cell in cells])
    for end, places in zip(ENDS, codes, strict=True):
        columns[roles[end]] = Column.of(labels)[places % len(labels)]
    return replace(table, columns=columns), notes


def _one_id_each(lists: list[list[str]]) -> list[str]:
    """Lists that share an id are one protein, which is shown by its UniProt id if it has one."""
    ids = sorted(
        {key for some in lists for key in some}, key=lambda key: (key[:7] != "uniprot", key)
    )
    place = {key: at for at, key in enumerate(ids)}
    links = np.array([(place[some[0]], place[key]) for some in lists for key in some]).T
    graph = scipy.sparse.coo_array((np.ones(links.shape[1]), links), (len(ids), len(ids)))
    _, protein = scipy.sparse.csgraph.connected_components(graph, directed=False)
    _, first = np.unique(protein, return_index=True)
    return [ids[first[protein[place[some[0]]]]] for some in lists]


def _aliases(table: Table, roles: dict[str, int], rows: Rows) -> list[tuple[str, ...]] | None:
    """Return each node's other names, less the synonyms that are another node's proper name."""
    proper, synonyms = set[tuple[int, str]](), set[tuple[int, str]]()
    for role in (role for role in roles if "_names" in role):
        cells, (codes,) = table.columns[roles[role]].coded()
        pairs = distinct(pair_keys(getattr(rows, role.partition("_")[0]), codes)[codes >= 0])
        loose = "synonym" in table.title(roles[role]).lower()
        for node, code in np.transpose(key_ends(pairs)).tolist():
            for item in str(cells[code]).split("|"):
                if (found := ALIAS.fullmatch(item)) and "rogid:" not in item and item != "-":
                    (synonyms if loose or "synonym" in item else proper).add((node, found[1]))
    taken, aliases = {name for _, name in proper}, defaultdict[int, list[str]](list)
    for node, name in proper | {pair for pair in synonyms if pair[1] not in taken}:
        aliases[node] += [name] * (name != rows.labels[node])
    return [tuple(sorted(aliases[at])) for at in range(len(rows.labels))] if aliases else None
