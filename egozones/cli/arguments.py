"""The arguments that several commands share."""

from argparse import Action, ArgumentParser, ArgumentTypeError, BooleanOptionalAction, Namespace
from collections.abc import Collection, Iterable
from contextlib import suppress
from dataclasses import Field, fields
from functools import partial
from typing import Any, Literal, get_args, get_origin

from egozones.advice import flag
from egozones.io.groups.options import GroupOptions, command_name
from egozones.io.options import ReadOptions
from egozones.methods.table import Setting


class _Files(Action):
    """Keeps one file as its path, and several as a list."""

    def __call__(self, parser: Any, namespace: Namespace, paths: Any, option: Any = None) -> None:
        namespace.file = paths if len(paths) > 1 else paths[0]


def add_network(parser: ArgumentParser, without: Collection[str] = ()) -> None:
    """Add the file, --json, and the reading options but those that the command states itself."""
    parser.add_argument(
        "file", metavar="FILE", nargs="+", action=_Files, help="the network, or its parts"
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    add_options(parser, "reading (a COLUMN is a name, or a number from 1)", ReadOptions, without)


def add_options(
    parser: ArgumentParser, title: str, options: Any, without: Collection[str] = ()
) -> None:
    """Add the fields of a dataclass of options, under a title."""
    group = parser.add_argument_group(title)
    for option in fields(options):
        if option.name not in without:
            group.add_argument(flag(option.name), **_argument(option))


def _argument(option: Field[Any]) -> dict[str, Any]:
    settings = dict(option.metadata, default=option.default)
    if settings.get("action") == "boolean":
        settings["action"] = BooleanOptionalAction
    return settings


def reading_options(args: Namespace) -> dict[str, Any]:
    return {option.name: getattr(args, option.name) for option in fields(ReadOptions)}


def add_group_options(parser: ArgumentParser) -> None:
    group = parser.add_argument_group("reading the file of groups")
    for option in fields(GroupOptions):
        group.add_argument(flag(command_name(option.name)), **_argument(option))


def group_options(args: Namespace) -> dict[str, Any]:
    """Return the keywords for `read_groups`."""
    names = (option.name for option in fields(GroupOptions))
    return {name: getattr(args, command_name(name)) for name in names}


def add_settings(parser: ArgumentParser, settings: Iterable[Setting]) -> None:
    """Add an option for each of these settings from the table of methods."""
    for setting in settings:
        if setting.type is bool:
            parser.add_argument(flag(setting.name), action="store_true", help=setting.help)
            continue
        default = "" if setting.default is None else f" (default: {setting.default})"
        parser.add_argument(
            flag(setting.name),
            type=partial(_value, setting.type),
            default=setting.default,
            help=setting.help + default,
        )


def _value(annotation: Any, text: str) -> Any:
    """Read a word as the first of an annotation's types and literal values that it fits."""
    plain = get_origin(annotation) in (None, Literal)
    expected: list[str] = []
    for kind in (annotation,) if plain else get_args(annotation):
        if get_origin(kind) is Literal:
            if text in get_args(kind):
                return text
            expected += get_args(kind)
        elif kind in (int, float):
            with suppress(ValueError):
                return kind(text)
            expected.append("a whole number" if kind is int else "a number")
    raise ArgumentTypeError(f"{text!r} is not {' or '.join(expected)}")
