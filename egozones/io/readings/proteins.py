"""The rules for databases of interactions, whose rows are not all edges between two proteins."""

import re
from dataclasses import replace

import numpy as np

from egozones.advice import option
from egozones.core.wording import counted
from egozones.errors import InputError
from egozones.io.options import ReadOptions
from egozones.io.rows import distinct_labels
from egozones.io.tables.column import Column
from egozones.io.tables.table import Table

GENETIC = r"(?i)genetic|synthetic|dosage|suppress|epista|phenotyp|MI:(0208|079[4-9]|080[0-2])"
PROTEIN = re.compile("(?i)gene|protein|interactor|bait")


def without_dashes(table: Table, roles: dict[str, int]) -> Table:
    """In any table of proteins, `-` stands for a missing name."""
    missing = np.any([table.columns[roles[end]].among("-") for end in ("source", "target")], axis=0)
    if missing.any():
        table.notes.append(f"left out {counted(int(missing.sum()), 'row')} with - for a name")
    return table[~missing]


def interactions(table: Table, roles: dict[str, int], options: ReadOptions) -> Table:
    """Keep the rows that the options ask for, and say what was left out."""
    cells = {role: table.columns[at] for role, at in roles.items()}
    chosen = {
        end: table.find(at, end) for end in ("source", "target") if (at := getattr(options, end))
    }
    ends = [
        table.columns[at] for end, at in (roles | chosen).items() if end in ("source", "target")
    ]
    reasons = {
        "without two names": np.any([end.empty | end.among("-") for end in ends], axis=0),
        "with a complex, not a protein": np.any([end.matches("^complex:") for end in ends], axis=0),
    }
    if "negative" in cells:
        reasons["that report no interaction"] = cells["negative"].matches("(?i)^true$")
    if "interaction_type" in cells and options.interactions != "all":
        genetic = cells["interaction_type"].matches(GENETIC)
        kind, other = (
            ("physical", ~genetic) if options.interactions == "genetic" else ("genetic", genetic)
        )
        reasons[f"of {kind} interactions ({option('interactions', 'all')} keeps them)"] = other
    if {"source_organism", "target_organism"} <= cells.keys() and not options.between_organisms:
        way = option("between_organisms", True)
        pair = cells["source_organism"], cells["target_organism"]
        reasons[f"between two organisms ({way} keeps them)"] = _different_organisms(*pair)
    kept, notes = np.ones(len(table), bool), []
    for reason, rows in reasons.items():
        if count := int((kept & rows).sum()):
            notes.append(f"left out {counted(count, 'row')} {reason}")
        kept &= ~rows
    if not kept.any():
        raise InputError(f"no interaction remains: {'; '.join(notes)}.")
    table = replace(table[kept], notes=table.notes + notes)
    identified = {"source_id", "target_id", "source", "target"} <= roles.keys() and not chosen
    return _told_apart(table, roles) if identified else table


def _different_organisms(one: Column, other: Column) -> np.ndarray:
    """A strain, such as taxid:559292(Saccharomyces cerevisiae S288C), counts as its species."""

    def part(column: Column, pattern: str) -> np.ndarray:
        return column.map(lambda cell: (re.findall(pattern, cell) or [""])[-1], "")

    ids, species = (
        [part(c, p) for c in (one, other)] for p in (r"^\W?(?:taxid:)?(\d+)", r'\("*(\w+ \w+)')
    )
    known = (ids[0] != "") & (ids[1] != "")
    return known & (ids[0] != ids[1]) & ((species[0] != species[1]) | (species[0] == ""))


def _told_apart(table: Table, roles: dict[str, int]) -> Table:
    """Two genes, often of two organisms, may share a symbol. Their ids are then appended."""
    columns = list(table.columns)
    ids, by_id = columns[roles["source_id"]].coded(columns[roles["target_id"]])
    symbols, by_symbol = columns[roles["source"]].coded(columns[roles["target"]])
    shown = np.zeros(len(ids), int)
    shown[np.concatenate(by_id)] = np.concatenate(by_symbol)
    labels, notes = distinct_labels(ids, [symbols[at] for at in shown])
    for end, codes in zip(("source", "target"), by_id, strict=True):
        columns[roles[end]] = Column(np.array(labels, object)[codes])
    return replace(table, columns=columns, notes=table.notes + notes)
