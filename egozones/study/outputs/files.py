"""The one list of a cover's files, and of the options that add to them.

A new option is a field of `OutputOptions`, and a new file is an entry of `outputs`. The commands
then have the flag, and studies have the key and the rule.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, fields
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import egozones as ez
from egozones.core.deferred import Deferred
from egozones.errors import InputError
from egozones.io.delivery import Writers
from egozones.io.descriptions.options import DescribeOptions
from egozones.io.options import ReadOptions, declare
from egozones.io.writing import write_table
from egozones.methods.table import METHODS

if TYPE_CHECKING:
    from egozones.plot import saving
    from egozones.study.outputs.subject import Subject
else:  # a study lists its files before any job has loaded the kernels
    saving = Deferred("egozones.plot.saving")

EXPORTS = "gmt", "graphml", "gexf", "cx2", "vosviewer"
NAMING = "truth", "annotations", "nodes", "label", "hits", "colour", "support"


@dataclass(frozen=True)
class OutputOptions(DescribeOptions):
    """An option whose metavar is FILE names an input."""

    export: list[str] | None = declare(
        f"further formats: {', '.join(EXPORTS)}", metavar="FORMAT", nargs="+", action="extend"
    )
    names: bool | None = declare(
        "name the groups and draw the map, or save that time", action="boolean"
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        for name in set(self.export or ()) - set(EXPORTS):
            raise InputError(f"export is any of {', '.join(EXPORTS)}; not {name!r}.")

    @property
    def say_more(self) -> bool:
        """Whether any of them tells more of the groups than the network does."""
        return any(getattr(self, name) for name in NAMING)


def named_files(options: Mapping[str, Any]) -> dict[str, str]:
    """Return the files that some options for reading or writing name, by option."""
    declared = (*fields(ReadOptions), *fields(OutputOptions))
    names = (each.name for each in declared if each.metadata.get("metavar") == "FILE")
    return {name: options[name] for name in names if isinstance(options.get(name), str)}


class Output(NamedTuple):
    """Files that a study writes in one job, or does without if what they `need` is faulty.

    Each key of `parts` has the names of the files that one call writes. Its value names that
    method of `Subject`, and the arguments that come before the paths.
    """

    name: str
    parts: dict[tuple[str, ...], tuple[str, ...]]
    need: str | None = None

    @property
    def files(self) -> tuple[str, ...]:
        return tuple(name for names in self.parts for name in names)


def plural(method: str | None) -> str:
    """Return what a method's groups are called in the names of files."""
    return METHODS[method].writes if method else "communities"


def outputs(method: str | None, options: OutputOptions) -> Iterator[Output]:
    """List what is written of a method's cover. A method that is not ours is None."""
    groups = plural(method)
    tables = {groups: "groups", "nodes": "nodes", "memberships": "memberships"}
    if method and "level" in METHODS[method].defaults:
        tables |= {"levels": "levels", "level_memberships": "level_memberships"}
    parts: dict[tuple[str, ...], tuple[str, ...]] = {}
    if options.names is not False:
        parts["map.png", "map.pdf"] = ("write_map",)
    parts |= {(f"{stem}.tsv",): ("write_table", rows) for stem, rows in tables.items()}
    parts[("summary.json",)] = ("write_summary",)
    graphs = ["dependencies", "zone_network"] if groups == "zones" else ["group_network"]
    for kind in options.export or ():
        single = {"gmt": (f"{groups}.gmt",), "vosviewer": ("vosviewer.json",)}.get(kind)
        names = single or tuple(f"{stem}.{kind}" for stem in ("network", *graphs))
        parts[names] = "write_export", groups, kind
    yield Output(groups, parts)
    if options.annotations is not None:
        terms = "terms.tsv", "enriched_terms.tsv", "predictions.tsv"
        yield Output("enrichment", {terms: ("write_terms",)}, need="annotations")


def writers(method: str | None, subject: Subject) -> Writers:
    """Return a function for each of those files, by its name, that writes it to a path."""

    @cache
    def write_once(names: tuple[str, ...], call: tuple[str, ...], folder: Path) -> None:
        getattr(subject, call[0])(*call[1:], *(folder / name for name in names))

    def write(names: tuple[str, ...], call: tuple[str, ...], path: Path) -> None:
        write_once(names, call, path.parent)

    parts = (part for output in outputs(method, subject.options) for part in output.parts.items())
    return {name: partial(write, names, call) for names, call in parts for name in names}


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
