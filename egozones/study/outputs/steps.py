"""Write a network's own files from its stored covers. They fail if a record has no result."""

from html import escape
from pathlib import Path
from typing import Any

import egozones as ez
from egozones.core.deferred import pd
from egozones.errors import LimitError
from egozones.io.writing import write_table, write_text
from egozones.study.cases import Case, Method
from egozones.study.config import NetworkEntry
from egozones.study.outputs.files import Subject, scan_writers, writers
from egozones.study.records import OK, load, required
from egozones.study.stored import Stored, cover_if_any

NOT_IN_SUMMARY = ("series", "by_seed", "seconds", "truth_status")


def write_cover(
    network: str,
    cover: str,
    known: list[str],
    zones: str,
    files: list[str],
    case: Case,
    method: Method,
) -> None:
    """Write some of a cover's files. The network's own summary also has its `zones` record."""
    net = Stored(network).network()
    need = next(each.need for each in case.outputs(method) if Path(files[0]).name in each.files)
    groups = {
        role: Stored(path).cover(net) if role == need else cover_if_any(path, net)
        for role, path in zip(case.known, known, strict=True)
    }
    subject = Subject(Stored(cover).cover(net), case.output_options(groups))
    if zones and (figures := load(zones))["status"] == OK:
        subject.figures = {key: figures[key] for key in figures if key not in NOT_IN_SUMMARY}
    write = writers(method.ours, subject)
    for path in map(Path, files):
        write[path.name](path)


def write_matches(network: str, zones: str, known: str, table: str, entry: NetworkEntry) -> None:
    """Write the best zone for each of the `known` groups, which may be Louvain's."""
    net = Stored(network).network()
    write_table(Stored(zones).cover(net).best_matches(Stored(known).cover(net)), table)


def write_scan(scan: str, files: list[str]) -> None:
    write = scan_writers(pd.DataFrame(required(load(scan))["scan"]))
    for path in map(Path, files):
        write[path.name](path)


def write_explorer(network: str, covers: list[str], page: str, case: Case) -> None:
    """A network that is too large for a page is no failure: its page says so."""
    net = Stored(network).network()
    found: dict[str, Any] = {}
    for method, path in zip(case.shown, covers, strict=True):
        if (cover := cover_if_any(path, net)) is None:
            continue
        if method.ours == "cliques":  # the page sets these side by side
            found.setdefault("cliques", []).append(cover)
        else:
            is_taken = method.label in case.methods and method.label != method.key
            found[method.key if is_taken else method.label] = cover
    try:
        ez.explore(net, title=case.entry.name, methods=[], found=found).write(page)
    except LimitError as error:
        write_text(f"<!doctype html><title>Too large</title><p>{escape(str(error))}\n", page)
