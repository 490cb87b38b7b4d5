"""A task is what one job does. The rules say the same to Snakemake, which schedules them.

Tasks are listed for what Snakemake does not do: to tell from the results folder alone what is out
of date, and to let small networks share a job.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from egozones.workflow.digests import meaning

Files = dict[str, str | list[str]]  # by keyword; paths count from the study's results folder
STUDY = ".study"  # in place of a network's folder, for the tasks of the whole study


@dataclass
class Task:
    """`function` is "module:name". It takes the inputs, outputs, `given` and settings by keyword.

    `given` holds paths and URLs, which no result may. `depends` is whatever else shapes the result.
    """

    name: str
    function: str
    inputs: Files
    outputs: Files
    settings: dict[str, Any] = field(default_factory=dict)
    given: dict[str, Any] = field(default_factory=dict)
    depends: Any = None
    edges: int = 0  # of its largest network, as far as they can be foreseen

    @property
    def settings_file(self) -> str:
        return f"work/{self.name}.json"

    @property
    def reads(self) -> list[str]:
        return list(_paths(self.inputs))

    @property
    def writes(self) -> list[str]:
        return list(_paths(self.outputs))

    def statement(self) -> dict[str, Any]:
        """Return all that shapes the outputs, which is what the settings file holds."""
        code = meaning(self.function.partition(":")[0])
        return {"settings": self.settings, "inputs": self.reads, "depends": self.depends, **code}

    def call(self) -> dict[str, Any]:
        """Return what a batch needs to do this task."""
        keys = "name", "function", "given", "writes", "settings_file"
        return {"files": self.inputs | self.outputs, **{key: getattr(self, key) for key in keys}}


def _paths(files: Files) -> Iterator[str]:
    for value in files.values():
        yield from [value] if isinstance(value, str) else value


def record(folder: str, step: str) -> str:
    return f"work/{folder}/{step}.zip"


def figure_files(stems: list[str]) -> Files:
    return {suffix: [f"figures/{stem}.{suffix}" for stem in stems] for suffix in ("png", "pdf")}


def table_files(stems: list[str]) -> Files:
    return {end: [f"tables/{stem}.{end}" for stem in stems] for end in ("tsv", "md", "tex")}
