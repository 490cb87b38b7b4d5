"""`egozones track`: follow the groups through time."""

from argparse import ArgumentParser, Namespace
from dataclasses import fields
from functools import partial
from pathlib import Path
from typing import Any

from egozones.advice import flag
from egozones.analysis.tracking.following import METHOD, MIN_CHANGE, MIN_JACCARD, MIN_SHARED, track
from egozones.analysis.tracking.history import History
from egozones.cli.arguments import add_network, add_settings, reading_options
from egozones.cli.outputs import add_out, table, write_all
from egozones.core.deferred import Deferred
from egozones.core.tally import Summary
from egozones.io.delivery import Writers
from egozones.io.networks import files_of
from egozones.io.times.options import TimeOptions
from egozones.io.writing import write_json
from egozones.methods.table import METHODS, SETTINGS
from egozones.study.outputs.files import figure

plots = Deferred("egozones.plot.history")
MOST_ROWS = 60


def add_arguments(parser: ArgumentParser, name: str) -> None:
    add_network(parser, without=SETTINGS)
    add = parser.add_argument
    times = parser.add_argument_group("times")
    for option in fields(TimeOptions):
        times.add_argument(flag(option.name), default=option.default, **option.metadata)
    add("--method", choices=METHODS, default=METHOD, help=f"what finds groups (default: {METHOD})")
    add_settings(parser, SETTINGS.values())
    share = partial(add, type=float, metavar="SHARE")
    share(
        "--min-jaccard",
        default=MIN_JACCARD,
        help="overlap that links groups (default: %(default)s)",
    )
    share(
        "--min-change", default=MIN_CHANGE, help="least growth or shrinkage (default: %(default)s)"
    )
    share(
        "--min-shared",
        default=MIN_SHARED,
        help="nodes that two files must share (default: %(default)s)",
    )
    add("--node", metavar="LABEL", help="show one node's groups; with --out, draw its timeline")
    add_out(parser, "write the tables and the alluvial figure into this folder")


def run(args: Namespace) -> tuple[Summary, str]:
    shares = {name: getattr(args, name) for name in ("min_jaccard", "min_change", "min_shared")}
    history = track(_source(args), args.method, **shares, **_keywords(args))
    summary = {"method": args.method, **history.summary()}
    text = f"{history}, by the method {args.method}\n"
    text += history.snapshots().drop(columns="notes").to_string(index=False, max_rows=MOST_ROWS)
    if args.node is not None:
        held = history.of_node(args.node)
        summary["node"] = held.to_dict("records")
        rows = held.to_string(index=False, max_rows=MOST_ROWS, float_format="{:.2f}".format)
        text += f"\n\nThe groups of {args.node}\n{rows if len(held) else 'none'}"
    if args.out:
        writers = _writers(history, args.node) | {"summary.json": partial(write_json, summary)}
        text += write_all(writers, args)
    return summary, text


def _source(args: Namespace) -> str | list[str] | dict[str, str]:
    """Return the files of one table, or a file for each time, by the time's name."""
    paths = files_of(args.file)
    if len(paths) == 1 or args.map or any(getattr(args, each.name) for each in fields(TimeOptions)):
        return args.file
    stems = [Path(path).stem for path in paths]
    return dict(zip(stems if len(set(stems)) == len(paths) else paths, paths, strict=True))


def _keywords(args: Namespace) -> dict[str, Any]:
    """Leave out the settings that were not changed, as most belong to other methods."""
    keywords = {option.name: getattr(args, option.name) for option in fields(TimeOptions)}
    keywords |= reading_options(args)
    changed = (name for name, each in SETTINGS.items() if getattr(args, name) != each.default)
    return keywords | {name: getattr(args, name) for name in changed}


def _writers(history: History, node: str | None) -> Writers:
    writers: Writers = {name: table(make) for name, make in history.tables().items()}
    writers["alluvial.png"] = figure(partial(plots.alluvial, history), plots.ALLUVIAL_SIZE)
    if node is not None:
        writers["timeline.tsv"] = table(partial(history.of_node, node))
        writers["timeline.png"] = figure(
            partial(plots.timeline, history, node), plots.TIMELINE_SIZE
        )
    return writers
