"""Follow a method's stored covers through time: write the tables, figures and report's section."""

from __future__ import annotations

from dataclasses import asdict
from pathlib import Path
from typing import Any

from egozones.analysis.tracking import History, track
from egozones.analysis.tracking.events import EVENTS
from egozones.analysis.tracking.following import MIN_SHARED
from egozones.core.deferred import pd
from egozones.core.wording import counted, listed
from egozones.errors import InputError
from egozones.io.writing import write_table
from egozones.plot import history as plots
from egozones.plot.saving import new_figure, save_figure
from egozones.plot.style import no_data
from egozones.study.cases import Method
from egozones.study.config import NetworkEntry
from egozones.study.records import OK, Record, save
from egozones.study.stored import Stored
from egozones.study.tables.typeset import Typeset, cell

LONGEST_LIVES = 10
ALLUVIAL = (
    "The largest groups as bands, as thick as they are large, each named by its lead node. Bands "
    "join where groups merge or split. The strip counts the events of all groups."
)


def write_history(
    network: str,
    covers: str,
    tables: str,
    png: list[str],
    pdf: list[str],
    section: str,
    entry: NetworkEntry,
    method: Method,
) -> None:
    """The figures are the groups' and then each followed node's. One that fails says so."""
    snapshots, found = Stored(network, "snapshots"), Stored(covers)
    by_time = {
        snapshots.run(at).get("time"): found.cover(snapshots.network(at), at)
        for at in range(len(snapshots.runs))
    }
    Path(tables).mkdir(parents=True, exist_ok=True)
    title, stem, history = f"{entry.name}, {method.label}", Path(png[0]).stem, None
    content: Record = {"lead": "No groups could be followed.", "tables": [], "links": []}
    problems, figures = [], []
    try:
        least = MIN_SHARED * bool(entry.snapshots)  # one table writes its labels alike
        least = least if entry.min_shared is None else entry.min_shared
        level = method.settings.get("level")
        history = track(by_time, level="auto" if level is None else level, min_shared=least)
        content = _write_tables(history, Path(tables), stem)
    except InputError as error:
        problems.append(f"{title}: {error}")
    for node, *paths in zip([None, *entry.follow], png, pdf, strict=True):
        figure, grid = new_figure(plots.ALLUVIAL_SIZE if node is None else plots.TIMELINE_SIZE)
        try:
            subject, caption = _draw(history, node, grid[0, 0])
            heading = f"{title}: {subject}"
            figures.append({"stem": Path(paths[0]).stem, "title": heading, "caption": caption})
        except InputError as error:
            no_data(grid[0, 0], "no result: the report says why")
            problems += [f"{title}: follow: {error}"] * (history is not None)
        save_figure(figure, *paths)
    content |= {"id": f"{stem}-section", "title": f"Groups over time: {title}", "figures": figures}
    content["lead"] = " ".join([content["lead"], *problems])
    save(section, {"status": OK, "problems": problems, **content})


def _write_tables(history: History, folder: Path, stem: str) -> Record:
    frames = {name: make() for name, make in history.tables().items()}
    for name, frame in frames.items():
        write_table(frame, folder / name)
    link = "/".join(folder.parts[-4:])  # from the report
    return {
        "lead": _lead(history, frames["snapshots.tsv"]),
        "tables": [
            {
                **asdict(typeset(frames[f"{name}.tsv"])),
                "stem": f"{stem}_{name}",
                "file": f"{link}/{name}.tsv",
            }
            for name, typeset in {"snapshots": _snapshots, "groups": _lives}.items()
        ],
        "links": [{"text": name, "file": f"{link}/{name}"} for name in frames],
    }


def _draw(history: History | None, node: str | None, ax: Any) -> tuple[str, str]:
    """Return the figure's subject and its caption."""
    if history is None:
        raise InputError("There is no history.")
    if node is None:
        plots.alluvial(history, ax=ax)
        return "groups over time", ALLUVIAL
    plots.timeline(history, node, ax=ax)
    return node, f"The groups that hold {node} at each time. Grey marks times of absence."


def _lead(history: History, snapshots: pd.DataFrame) -> str:
    events = [counted(int(snapshots[name].sum()), name) for name in ("birth", "death", "merge")]
    splits = counted(int(snapshots["split"].sum()), "split")
    span = f"from {history.times[0]} to {history.times[-1]}"
    lead = f"There are {history}, {span}, with {', '.join(events)} and {splits}."
    empty = snapshots["time"][snapshots["groups"] == 0]
    return lead + f" No group was found in {listed(empty, 10)}." * bool(len(empty))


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
