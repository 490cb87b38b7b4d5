"""The files that commands write under --out."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import egozones as ez
from egozones.cli.arguments import add_layout
from egozones.core.cover import Cover
from egozones.core.deferred import Deferred
from egozones.core.tally import Summary
from egozones.core.wording import listed
from egozones.errors import InputError
from egozones.io.writing import protect, write_json, write_table

EXPORTS = ("gmt", "graphml", "gexf")
saving = Deferred("egozones.plot.saving")
Writers = dict[str, Callable[[Path], object]]  # by the file's name within the folder


def add_outputs(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--out", metavar="DIR", help="write the tables into this folder")
    formats = {"choices": EXPORTS, "nargs": "+", "action": "extend", "default": []}
    add("--export", **formats, help="with --out, further formats")  # type: ignore[arg-type]
    add("--annotations", metavar="FILE", help="with --out, predict functions from these terms")
    add_layout(parser)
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
        "nodes.tsv": table(cover.node_table),
        f"{plural}.tsv": table(cover.group_table),
        "memberships.tsv": table(cover.membership_table),
    }
    if args.export:
        writers |= ez.export.export_writers(cover, plural, args.export)
    if args.annotations:
        given = cover, ez.read_groups(args.annotations, cover.network, args.layout), args.fdr
        writers["enriched_terms.tsv"] = table(partial(ez.enriched_terms, *given))
        writers["predictions.tsv"] = table(partial(ez.predict_functions, *given))
    return writers | {"summary.json": partial(write_json, summary)}


def write_all(writers: Writers, args: Namespace, *inputs: str | None) -> str:
    """Write the files, unless one of them is an input. Return a line that says so."""
    paths = [Path(args.out, name) for name in writers]
    protect(filter(None, (args.file, *inputs)), paths)
    for path, write in zip(paths, writers.values(), strict=True):
        write(path)
    return f"\nWrote {listed(writers, 8)} in {args.out}"
