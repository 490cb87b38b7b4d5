"""The entries of a study's `methods`: ours, a Python function, a program, or finished results."""

import re
from collections.abc import Mapping
from dataclasses import fields
from typing import Any, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from egozones.core.wording import nearest
from egozones.io.groups.options import GroupOptions
from egozones.methods.table import METHODS
from egozones.study.checks import checked_options, checked_settings, distinct, plain_key

OUTSIDE = ("call", "command", "groups")
TIMEOUT = 600.0  # seconds for an outside method on one network, unless its entry says otherwise
GROUP_KEYS = {option.name for option in fields(GroupOptions)}


class MethodEntry(BaseModel):
    """Every key but these is one of the method's `settings`, or of the `options` of its files."""

    model_config = ConfigDict(coerce_numbers_to_str=True, str_strip_whitespace=True)

    name: str = Field(min_length=1, max_length=100)
    call: str | None = None
    command: str | None = None
    groups: str | None = None
    timeout: float | None = Field(None, gt=0, le=10**6)
    depends: list[str] | None = None  # without it, a function or a command runs every time
    settings: dict[str, Any] = {}
    options: dict[str, Any] = {}

    @model_validator(mode="before")
    @classmethod
    def _gather(cls, given: Any) -> Any:
        given = given if isinstance(given, Mapping) else {"name": given}
        plain = {plain_key(key): key for key in given}
        keys = "name", "timeout", "depends", *OUTSIDE
        own = {key: given[plain.pop(key)] for key in keys if key in plain}
        own |= {"depends": [own["depends"]]} if isinstance(own.get("depends"), str) else {}
        options = {key: given[plain.pop(key)] for key in GROUP_KEYS & {*plain} if "groups" in own}
        as_written = own.keys() & {*OUTSIDE}  # another program's keys are its own affair
        settings = {str(raw) if as_written else key: given[raw] for key, raw in plain.items()}
        return own | {"settings": settings, "options": options}

    @model_validator(mode="after")
    def _check(self) -> Self:
        if sum(getattr(self, kind) is not None for kind in OUTSIDE) > 1:
            raise ValueError(f"{self.name}: give only one of call, command and groups.")
        if "seed" in self.settings:
            raise ValueError(f"{self.name}: seeds are set by the study's seed and repeats.")
        if self.depends is not None and self.kind not in ("call", "command"):
            raise ValueError(f"{self.name}: depends goes with a call or a command.")
        if self.kind == "ours":
            self._check_ours()
        else:
            self._check_outside()
        return self

    def _check_ours(self) -> None:
        if self.name.casefold() not in METHODS:
            raise ValueError(
                f"{self.name!r} is not one of {', '.join(METHODS)}, so it needs a call, a command "
                f"or groups.{nearest(self.name, METHODS)}"
            )
        self.name = self.name.casefold()
        self.settings = checked_settings(METHODS[self.name], self.settings)

    def _check_outside(self) -> None:
        self.options = checked_options(GroupOptions, self.options)
        if self.call is not None and not re.fullmatch(r"\w+(\.\w+)*:\w+(\.\w+)*", self.call):
            raise ValueError(f"{self.name}: write call as module:function, such as lab.ways:find.")
        if self.command is not None and not (
            "{edges}" in self.command and "{groups}" in self.command
        ):
            raise ValueError(
                f"{self.name}: its command must read {{edges}} and write {{groups}}. If the "
                "program prints its groups, end with > {groups}."
            )
        template = self.command or self.groups
        for key, value in self.settings.items():
            if template and key in ("network", "edges"):
                raise ValueError(f"{self.name}: the study itself fills {{{key}}}. Rename this key.")
            if template and f"{{{key}}}" not in template:
                raise ValueError(
                    f"{self.name}: unknown key {key!r}, as there is no {{{key}}} to fill."
                )
            if isinstance(value, list):
                distinct(key, value)

    @property
    def kind(self) -> str:
        return next((kind for kind in OUTSIDE if getattr(self, kind) is not None), "ours")
