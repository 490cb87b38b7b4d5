"""Fill a study's planned tables from its networks' records, and write them."""

from statistics import fmean

from egozones.core.deferred import pd
from egozones.core.wording import listed
from egozones.io.writing import write_table
from egozones.study.records import MISSING, OK, Record, Records, status_of
from egozones.study.tables.kinds import KINDS, Kind, TablePlan
from egozones.study.tables.methods import with_controls
from egozones.study.tables.typeset import Typeset, cell, row_name


def write_plan(records: list[str], tsv: str, md: str, tex: str, plan: TablePlan) -> None:
    rows = table_rows(plan, Records(records))
    write_table(pd.DataFrame(rows, dtype=object), tsv)
    typeset(plan, rows).write(md, tex)


def table_rows(plan: TablePlan, records: Records) -> list[Record]:
    kind = KINDS[plan.kind]
    loaded = {name: records.load(name, kind.record) for name in plan.networks}
    if plan.groups:
        return [
            _mean_row(title, [loaded[name] for name in names], list(kind.columns))
            for title, names in plan.groups.items()
        ]
    return [
        {"network": name, **_values(kind, row, status), "status": status}
        for name, record in loaded.items()
        for status in [status_of(record, of_truth=plan.kind == "ground_truth")]
        for row in (record.get("rows", [record]) if status == OK else [{}])
    ]


def _values(kind: Kind, row: Record, status: str) -> Record:
    absent = kind.optional if status == OK else kind.columns
    return {key: row.get(key) if key in absent else row[key] for key in kind.columns}


def _mean_row(kind: str, records: list[Record], keys: list[str]) -> Record:
    have = [record for record in records if record["status"] == OK]
    means = {key: fmean(record[key] for record in have) if have else None for key in keys}
    status = OK if have == records else f"{len(have)} of {len(records)}" if have else MISSING
    return {"type": kind, **means, "status": status}


def _giants(rows: list[Record]) -> str:
    """Name the networks whose settings break the rule by which Palla et al. choose theirs."""
    ratios = {
        row["network"]: row["max_community"] / row["second_community"]
        for row in rows
        if row["second_community"]
    }
    giants = [f"{name} ({ratio:.2f} times)" for name, ratio in ratios.items() if ratio > 2]
    return bool(giants) * (
        "Palla et al. choose k and w* so that the largest community is at most twice the second, "
        f"since a giant one hides others. It is more in {listed(giants, 10)}."
    )


def typeset(plan: TablePlan, rows: list[Record]) -> Typeset:
    kind = KINDS[plan.kind]
    remark = _giants(rows) if plan.kind == "cliques" else ""
    caption = " ".join(filter(None, (kind.caption, plan.settings, remark)))
    table = Typeset(plan.title, caption, [], [], subject=plan.subject)
    if plan.kind == "methods":
        return with_controls(table, rows)
    table.headings = ["Type" if plan.groups else "Network", *kind.columns.values()]
    table.rows = [[row_name(row), *(cell(key, row[key]) for key in kind.columns)] for row in rows]
    table.naming = 2 if len({row[0] for row in table.rows}) < len(rows) else 1
    return table
