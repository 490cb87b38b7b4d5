"""Make `help()` list the options that a function takes as **options, from their one statement."""

import re
from collections.abc import Callable, Iterator
from dataclasses import fields, is_dataclass
from inspect import cleandoc
from textwrap import fill
from typing import Any, TypeVar

T = TypeVar("T")


def lists_options(*sources: Any) -> Callable[[T], T]:
    """Add the section "Other Parameters" to a docstring, leaving out what it lists already.

    A source is a dataclass of options, or some settings from the table of methods.
    """

    def extend(function: T) -> T:
        text = cleandoc(function.__doc__ or "")  # which is None under python -OO
        listed, entries = set(re.findall(r"(?m)^(\w+) :", text)), []
        for name, kind, default, meaning in (each for one in sources for each in _options(one)):
            if name not in listed:
                listed.add(name)
                usual = "optional" if default is None else f"default {default!r}"
                sentence = fill(f"{meaning[0].upper()}{meaning[1:]}.", 88, subsequent_indent="    ")
                entries.append(f"{name} : {kind}, {usual}\n    {sentence}\n")
        section = f"Other Parameters\n----------------\n{''.join(entries)}\n"
        function.__doc__ = text.replace("Examples\n---", f"{section}Examples\n---")
        return function

    return extend


def _options(source: Any) -> Iterator[tuple[str, str, Any, str]]:
    """Yield each option's name, type, default and meaning."""
    if not is_dataclass(source):
        for setting in source:
            yield setting.name, _type(setting.type, setting.default), setting.default, setting.help
        return
    for each in fields(source):
        kind = "path" if each.metadata.get("metavar") == "FILE" else _type(each.type, each.default)
        if choices := each.metadata.get("choices"):
            kind = "{" + ", ".join(map(repr, choices)) + "}"
        meaning = re.sub(
            r" \(default: [\d.]+\)", "", each.metadata["help"]
        )  # as the command has it
        yield each.name, kind, each.default, meaning


def _type(annotation: Any, default: Any) -> str:
    """Spell `float | Literal["auto"] | None` as `float or 'auto'`."""
    text = annotation.__name__ if isinstance(annotation, type) else str(annotation)
    parts = re.findall(r"'[^']*'|\b(?:str|int|float|bool)\b", text)
    return " or ".join(parts) or type(default).__name__
