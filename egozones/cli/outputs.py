"""The files that commands write under --out."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import egozones as ez
from egozones.cli.arguments import add_group_options, group_options
from egozones.core.cover import Cover
from egozones.core.deferred import Deferred
from egozones.core.tally import Summary
from egozones.core.wording import listed
from egozones.errors import InputError
from egozones.io.cover_tables import write_cover_table
from egozones.io.delivery import Writers, deliver
from egozones.io.writing import write_json, write_table

EXPORTS = ("gmt", "graphml", "gexf")
saving = Deferred("egozones.plot.saving")


def add_out(parser: ArgumentParser, text: str, metavar: str = "DIR", needed: bool = False) -> None:
    parser.add_argument("--out", metavar=metavar, required=needed, help=text)
    parser.add_argument("--force", action="store_true", help="replace files that are not egozones'")


def add_outputs(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add_out(parser, "write the tables into this folder")
    formats = {"choices": EXPORTS, "nargs": "+", "action": "extend", "default": []}
    add("--export", **formats, help="with --out, further formats")  # type: ignore[arg-type]
    add("--annotations", metavar="FILE", help="with --out, predict functions from these terms")
    add_group_options(parser)
    add("--fdr", type=float, default=0.05, help="false discovery rate of terms (default: 0.05)")


def check_outputs(args: Namespace, *further: str) -> None:
    """Refuse an option that writes files if there is no --out."""
    for option in ("annotations", "export", *further):
        if getattr(args, option) and not args.out:
            raise InputError(f"--{option} writes files, so it needs --out.")


def table(make: Callable[[], Any]) -> Callable[[Path], None]:
    """Return a writer that builds its table only when it writes, so that few are held at once."""
    return lambda path: write_table(make(), path)


def figure(draw: Callable[..., object], size: tuple[float, float]) -> Callable[[Path], None]:
    def write(path: Path) -> None:
        canvas, grid = saving.new_figure(size)
        draw(ax=grid[0, 0])
        saving.save_figure(canvas, path)

    return write


def cover_writers(cover: Cover, plural: str, summary: Summary, args: Namespace) -> Writers:
    writers: Writers = {
        "nodes.tsv": partial(write_cover_table, cover, "nodes"),
        f"{plural}.tsv": partial(write_cover_table, cover, "groups"),
        "memberships.tsv": partial(write_cover_table, cover, "memberships"),
    }
    if args.export:
        writers |= ez.export.export_writers(cover, plural, args.export)
    if args.annotations:
        terms = ez.read_groups(args.annotations, cover.network, **group_options(args))
        given = cover, terms, args.fdr
        writers["enriched_terms.tsv"] = table(partial(ez.enriched_terms, *given))
        writers["predictions.tsv"] = table(partial(ez.predict_functions, *given))
    return writers | {"summary.json": partial(write_json, summary)}


def write_all(writers: Writers, args: Namespace, *inputs: str | None, folder: str = "") -> str:
    """Write the files into --out or another folder. Return a line that says so."""
    folder = folder or args.out
    aside = deliver(writers, Path(folder), filter(None, (args.file, *inputs)), args.force)
    moved = f"\nMoved the results that they supersede to {aside}" if aside else ""
    return f"\nWrote {listed(writers, 8)} in {folder}{moved}"
