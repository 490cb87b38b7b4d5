"""Follow a network's groups through its snapshots: write the tables, and a part of the report."""

from __future__ import annotations

from dataclasses import asdict
from pathlib import Path
from typing import Any

from egozones.analysis.tracking import History, track
from egozones.analysis.tracking.events import EVENTS
from egozones.core.deferred import pd
from egozones.core.wording import counted
from egozones.errors import InputError
from egozones.io.writing import write_json, write_table
from egozones.study.status import require
from egozones.study.stored import stored_snapshots
from egozones.study.tables.typeset import Typeset, cell

LONGEST_LIVES = 10


def stored_history(network: str, method: str, keywords: dict[str, Any]) -> History:
    return track(stored_snapshots(require(network)), method, **keywords)


def write_history(
    network: str,
    tables: str,
    section: str,
    title: str,
    link: str,
    figures: list[dict[str, Any]],
    **tracking: Any,
) -> None:
    """`link` leads from the report to the `tables`. A method that fails leaves only its reason."""
    content: dict[str, Any] = {"tables": [], "figures": [], "links": [], "problems": []}
    try:
        history = stored_history(network, **tracking)
    except InputError as error:
        lead, content["problems"] = "No groups could be followed.", [f"{title}: {error}"]
    else:
        frames = {name: make() for name, make in history.tables().items()}
        for name, frame in frames.items():
            write_table(frame, Path(tables, name))
        lead = _lead(history, frames["snapshots.tsv"])
        shown = {"snapshots": _snapshots, "groups": _lives}
        for name, typeset in shown.items():
            table = asdict(typeset(frames[f"{name}.tsv"]))
            stem = f"{figures[0]['stem']}_{name}"
            content["tables"].append({**table, "stem": stem, "file": f"{link}/{name}.tsv"})
        content["links"] = [{"text": name, "file": f"{link}/{name}"} for name in frames]
        for figure in figures:
            try:
                if figure["node"] is not None:
                    history.positions_of(figure["node"])
                content["figures"].append(figure)
            except InputError as error:
                content["problems"].append(f"{title}: follow: {error}")
    Path(tables).mkdir(parents=True, exist_ok=True)
    text = {"title": f"Groups over time: {title}", "lead": " ".join([lead, *content["problems"]])}
    write_json([{"id": figures[0]["stem"] + "-section", **text, **content}], section)


def _lead(history: History, snapshots: pd.DataFrame) -> str:
    events = [counted(int(snapshots[name].sum()), name) for name in ("birth", "death", "merge")]
    splits = counted(int(snapshots["split"].sum()), "split")
    span = f"from {history.times[0]} to {history.times[-1]}"
    return f"There are {history}, {span}, with {', '.join(events)} and {splits}."


def _snapshots(table: pd.DataFrame) -> Typeset:
    caption = "The size of each snapshot, and what became of the groups since the one before."
    headings = {name: name.capitalize() for name in ("time", "nodes", "edges", "groups", *EVENTS)}
    return _typeset("Snapshots", caption, table, headings)


def _lives(table: pd.DataFrame) -> Typeset:
    caption = (
        "The groups that lasted longest. Age counts snapshots. Stationarity is the mean Jaccard "
        "index of a group's consecutive states: 1 if its members never change."
    )
    longest = table.sort_values(["age", "max_size"], ascending=False, kind="stable")
    headings = {"lead": "Lead node", "first": "First", "last": "Last", "age": "Age"}
    headings |= {"max_size": "Largest size", "stationarity": "Stationarity"}
    return _typeset("Long-lived groups", caption, longest.head(LONGEST_LIVES), headings)


def _typeset(title: str, caption: str, table: pd.DataFrame, headings: dict[str, str]) -> Typeset:
    def text(key: str, value: Any) -> str:
        if key in ("time", "first", "last", "lead"):
            return str(value)
        return cell(key, None if pd.isna(value) else value)

    rows = [[text(key, row[key]) for key in headings] for row in table.to_dict("records")]
    return Typeset(title, caption, list(headings.values()), rows)
