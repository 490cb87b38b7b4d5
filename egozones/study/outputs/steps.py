"""Write a network's own files from its stored covers. They fail if a record has no result."""

from dataclasses import replace
from html import escape
from pathlib import Path
from typing import Any

import egozones as ez
from egozones.analysis.description import Description
from egozones.core.deferred import pd
from egozones.errors import InputError, LimitError
from egozones.io.writing import write_table, write_text
from egozones.study.cases import Case, Method
from egozones.study.config import NetworkEntry
from egozones.study.knowledge import description
from egozones.study.outputs.files import scan_writers, writers
from egozones.study.outputs.subject import Subject
from egozones.study.records import OK, load, load_arrays, required
from egozones.study.stored import Stored, cover_if_any

NOT_IN_SUMMARY = ("series", "by_seed", "seconds", "truth_status")


def write_cover(
    cover: str, support: str, zones: str, files: list[str], case: Case, method: Method, **read: Any
) -> None:
    """Write some of a cover's files. The network's own summary also has its `zones` record."""
    known = description(**read, sources=case.entry.knowledge)
    found = Stored(cover).cover(known.cover.network)
    subject = Subject(found, case.entry.output_options, known, _support(support))
    colour = _colour(subject.about, case, method, read["knowledge"])
    subject.options = replace(subject.options, colour=colour)
    if zones and (figures := load(zones))["status"] == OK:
        subject.figures = {key: figures[key] for key in figures if key not in NOT_IN_SUMMARY}
    write = writers(method.ours, subject)
    for path in map(Path, files):
        write[path.name](path)


def _support(path: str | None) -> pd.DataFrame | None:
    names = path and load(path).get("arrays")
    return pd.DataFrame(load_arrays(path, names)) if path and names else None


def _colour(about: Description, case: Case, method: Method, knowledge: str) -> str | None:
    """The leading method must have the column. Others do without, as all do after a faulty file."""
    colour = case.entry.outputs.get("colour")
    try:
        if colour is not None:
            about.check_colour(colour)
    except InputError:
        is_faulty = knowledge and load(knowledge)["status"] != OK
        if method == next(iter(case.shown.values())) and not is_faulty:
            raise
        return None
    return colour


def write_matches(network: str, zones: str, known: str, table: str, entry: NetworkEntry) -> None:
    """Write the best zone for each of the `known` groups, which may be Louvain's."""
    net = Stored(network).network()
    write_table(Stored(zones).cover(net).best_matches(Stored(known).cover(net)), table)


def write_scan(scan: str, files: list[str]) -> None:
    write = scan_writers(pd.DataFrame(required(load(scan))["scan"]))
    for path in map(Path, files):
        write[path.name](path)


def write_explorer(
    covers: list[str], supports: list[str], page: str, case: Case, **read: Any
) -> None:
    """A network that is too large for a page is no failure: its page says so."""
    known = description(**read, sources=case.entry.knowledge)
    net, opening = known.cover.network, {}
    measured = dict(zip((method.key for method in case.supported), supports, strict=True))
    found: dict[str, Any] = {}
    for method, path in zip(case.shown.values(), covers, strict=True):
        if (cover := cover_if_any(path, net)) is None:
            continue
        about = known.of(cover, _support(measured.get(method.key)))
        if not found:
            opening = {"colour": _colour(about, case, method, read["knowledge"])}
            opening["level"] = method.settings.get("level") if method.ours else None
        if method.ours == "cliques":  # the page sets these side by side
            found.setdefault("cliques", []).append(about)
        else:
            is_taken = method.label in case.methods and method.label != method.key
            found[method.key if is_taken else method.label] = about
    try:
        ez.explore(net, title=case.entry.name, methods=[], found=found, **opening).write(page)
    except LimitError as error:
        write_text(f"<!doctype html><title>Too large</title><p>{escape(str(error))}\n", page)
