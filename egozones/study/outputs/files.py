"""The one list of a cover's files, and of the options that add to them.

A new option is a field of `OutputOptions`, and a new file is an entry of `outputs`. The commands
then have the flag, and studies have the key and the rule.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, fields
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import egozones as ez
from egozones.core.deferred import Deferred
from egozones.errors import InputError
from egozones.io.delivery import Writers
from egozones.io.options import Options, ReadOptions, declare
from egozones.io.writing import write_json, write_table
from egozones.methods.table import METHODS

if TYPE_CHECKING:
    from egozones.analysis import summary
    from egozones.core.cover import Cover
    from egozones.io import cover_tables
    from egozones.plot import saving
else:  # a study lists its files before any job has loaded the kernels
    summary = Deferred("egozones.analysis.summary")
    cover_tables = Deferred("egozones.io.cover_tables")
    saving = Deferred("egozones.plot.saving")

EXPORTS = ("gmt", "graphml", "gexf")
GROUP_FILES = ("truth", "annotations")  # such options reach the writers as covers; others as paths


@dataclass(frozen=True)
class OutputOptions(Options):
    """An option whose metavar is FILE names an input."""

    export: list[str] | None = declare(
        f"further formats: {', '.join(EXPORTS)}", metavar="FORMAT", nargs="+", action="extend"
    )
    annotations: Any = declare("predict functions from these terms", metavar="FILE")
    fdr: float = declare("false discovery rate of terms (default: 0.05)", 0.05, type=float)

    def __post_init__(self) -> None:
        super().__post_init__()
        for name in set(self.export or ()) - set(EXPORTS):
            raise InputError(f"export is any of {', '.join(EXPORTS)}; not {name!r}.")


def named_files(options: Mapping[str, Any]) -> dict[str, str]:
    """Return the files that some options for reading or writing name, by option."""
    declared = (*fields(ReadOptions), *fields(OutputOptions))
    names = (option.name for option in declared if option.metadata.get("metavar") == "FILE")
    return {name: options[name] for name in names if options.get(name) is not None}


@dataclass
class Subject:
    """What the writers get. `figures` go into the summary, after the cover's own."""

    cover: Cover
    options: OutputOptions
    figures: dict[str, Any] = field(default_factory=dict)

    @cached_property
    def summary(self) -> dict[str, Any]:
        return summary.network_summary(self.cover.network) | self.cover.summary() | self.figures


class Output(NamedTuple):
    """Files that are written together: in a study, by the rule write_<name>.

    If the file of groups that they `need` is faulty, a study does without them.
    """

    name: str
    files: dict[str, Callable[[Subject, Path], object]]
    need: str | None = None


def outputs(method: str | None, options: OutputOptions) -> Iterator[Output]:
    """List what is written of a method's cover. A method that is not ours is None."""
    groups = METHODS[method].writes if method else "communities"
    tables = {"nodes.tsv": "nodes", f"{groups}.tsv": "groups", "memberships.tsv": "memberships"}
    yield Output(groups, {**_tables(tables), "summary.json": _summary})
    if method and "level" in METHODS[method].defaults:
        tables = {"levels.tsv": "levels", "level_memberships.tsv": "level_memberships"}
        yield Output("levels", _tables(tables))
    for suffix in dict.fromkeys(options.export or ()):
        graphs = ["network", *["dependencies", "zone_network"] * (groups == "zones")]
        names = [f"{stem}.{suffix}" for stem in ([groups] if suffix == "gmt" else graphs)]
        yield Output(f"{groups}_{suffix}", dict.fromkeys(names, partial(_export, groups, suffix)))
    if options.annotations is not None:
        files = {"enriched_terms.tsv": _enriched_terms, "predictions.tsv": _predictions}
        yield Output("enrichment", {**files}, need="annotations")


def writers(method: str | None, subject: Subject) -> Writers:
    """Return a function for each of those files, by its name, that writes it to a path."""
    listed = outputs(method, subject.options)
    return {name: partial(write, subject) for each in listed for name, write in each.files.items()}


def scan_writers(scan: Any) -> Writers:
    """The same for a scan of clique percolation."""
    plot = figure(lambda ax: ez.plot.percolation_scan(scan, ax), (6, 3.6))
    return {"scan.tsv": partial(write_table, scan), "scan.png": plot}


def figure(draw: Callable[..., object], size: tuple[float, float]) -> Callable[[Path], None]:
    def write(path: Path) -> None:
        canvas, grid = saving.new_figure(size)
        draw(ax=grid[0, 0])
        saving.save_figure(canvas, path)

    return write


def _tables(rows: dict[str, Any]) -> dict[str, Callable[[Subject, Path], object]]:
    def write(kind: Any, subject: Subject, path: Path) -> None:
        cover_tables.write_cover_table(subject.cover, kind, path)

    return {name: partial(write, kind) for name, kind in rows.items()}


def _summary(subject: Subject, path: Path) -> None:
    write_json(subject.summary, path)


def _export(groups: str, suffix: str, subject: Subject, path: Path) -> None:
    ez.export.export_writers(subject.cover, groups, [suffix])[path.name](path)


def _enriched_terms(subject: Subject, path: Path) -> None:
    options = subject.options
    write_table(ez.enriched_terms(subject.cover, options.annotations, options.fdr), path)


def _predictions(subject: Subject, path: Path) -> None:
    options = subject.options
    write_table(ez.predict_functions(subject.cover, options.annotations, options.fdr), path)
