"""Fill a study's planned tables from its networks' records, and write them."""

from statistics import fmean
from typing import Any

from egozones.core.deferred import pd
from egozones.io.writing import write_table, write_text
from egozones.study.records import Record
from egozones.study.status import MISSING, OK, Records
from egozones.study.tables.kinds import KINDS, Kind, TablePlan
from egozones.study.tables.typeset import Typeset, cell


def write_tables(
    records: list[str],
    tsv: list[str],
    md: list[str],
    tex: list[str],
    settings_table: str,
    plans: list[dict[str, Any]],
    settings_rows: list[Record],
) -> None:
    write_table(pd.DataFrame(settings_rows), settings_table)
    found = Records(records)
    for fields, *paths in zip(plans, tsv, md, tex, strict=True):
        plan = TablePlan(**fields)
        rows = table_rows(plan, found)
        write_formats(rows, typeset(plan, rows), *paths)


def write_formats(rows: list[Record], readable: Typeset, tsv: str, md: str, tex: str) -> None:
    write_table(pd.DataFrame(rows, dtype=object), tsv)
    write_text(readable.markdown(), md)
    write_text(readable.latex(), tex)


def table_rows(plan: TablePlan, records: Records) -> list[Record]:
    kind = KINDS[plan.kind]
    loaded = {name: records.load(name, kind.step) for name in plan.networks}
    if plan.groups:
        return [
            _mean_row(title, [loaded[name] for name in names], list(kind.columns))
            for title, names in plan.groups.items()
        ]
    return [
        {"network": name, **_values(kind, row, record["status"]), "status": record["status"]}
        for name, record in loaded.items()
        for row in record.get("rows", [record])
    ]


def _values(kind: Kind, row: Record, status: str) -> Record:
    absent = kind.optional if status == OK else kind.columns
    return {key: row.get(key) if key in absent else row[key] for key in kind.columns}


def _mean_row(kind: str, records: list[Record], keys: list[str]) -> Record:
    have = [record for record in records if record["status"] == OK]
    means = {key: fmean(record[key] for record in have) if have else None for key in keys}
    status = OK if have == records else f"{len(have)} of {len(records)}" if have else MISSING
    return {"type": kind, **means, "status": status}


def typeset(plan: TablePlan, rows: list[Record]) -> Typeset:
    kind, lines = KINDS[plan.kind], []
    for row in rows:
        name = next(iter(row.values())) + ("" if row["status"] == OK else f" ({row['status']})")
        lines.append([name, *(cell(key, row[key]) for key in kind.columns)])
    headings = ["Type" if plan.groups else "Network", *kind.columns.values()]
    return Typeset(plan.title, f"{kind.caption} {plan.settings}".strip(), headings, lines)
