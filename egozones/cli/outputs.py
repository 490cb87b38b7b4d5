"""The files that commands write under --out."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from dataclasses import fields
from pathlib import Path
from typing import Any

from egozones.advice import flag
from egozones.cli.arguments import add_group_options, add_options
from egozones.core.wording import listed
from egozones.errors import InputError
from egozones.io.delivery import Writers, deliver
from egozones.io.networks import files_of
from egozones.io.writing import write_table
from egozones.study.outputs.files import OutputOptions, named_files


def add_out(parser: ArgumentParser, text: str, metavar: str = "DIR", needed: bool = False) -> None:
    parser.add_argument("--out", metavar=metavar, required=needed, help=text)
    parser.add_argument("--force", action="store_true", help="replace files that are not egozones'")


def add_outputs(parser: ArgumentParser) -> None:
    add_out(parser, "write the tables and the map into this folder")
    add_options(parser, "naming the groups, and further files", OutputOptions)
    add_group_options(parser)


def output_options(args: Namespace, *further: str) -> OutputOptions:
    """Return the options as they were typed. Refuse one that writes files if there is no --out."""
    for name in () if args.out else ("export", "colour", *further):
        if getattr(args, name) is not None:
            raise InputError(f"{flag(name)} shapes the files that are written, so it needs --out.")
    return OutputOptions(**{each.name: getattr(args, each.name) for each in fields(OutputOptions)})


def table(make: Callable[[], Any]) -> Callable[[Path], None]:
    """Return a writer that builds its table only when it writes, so that few are held at once."""
    return lambda path: write_table(make(), path)


def write_all(writers: Writers, args: Namespace, *inputs: str | None, folder: str = "") -> str:
    """Write the files into --out or another folder. Return a line that says so."""
    folder = folder or args.out
    given = [*files_of(args.file), *named_files(vars(args)).values(), *filter(None, inputs)]
    aside = deliver(writers, Path(folder), given, args.force)
    moved = f"\nMoved the results that they supersede to {aside}" if aside else ""
    return f"\nWrote {listed(writers, 12)} in {folder}{moved}"
