"""From a configuration to the cases, tables and figures that the rules' wildcards range over."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from egozones.errors import InputError
from egozones.paper.publications import PAPER, publication_of
from egozones.study import contents
from egozones.study.cases import cases
from egozones.study.config import Study
from egozones.study.loading import load_study, lower_keys, shipped
from egozones.study.method_files import method_files
from egozones.study.names import absent, folder_name
from egozones.study.outputs.files import Output, outputs


class Plan:
    """`cases` are by their folders, and `tables`, `figures` and `score_figures` by their stems.

    `covers` has the case and the method behind each folder within networks/. `outputs` has, by
    the name of its rule, each set of files and the folders that get it.
    """

    def __init__(
        self, config: Mapping[str, Any], files: Sequence[Path] = (), check_files: bool = True
    ) -> None:
        self.study = study = _chosen_study(config, files)
        self.publication = source = publication_of(study)
        self.cases = cases(study, source.louvain_seeds if source else lambda _: 1)
        tables = contents.tables(study, source.tables if source else None)
        figures = contents.figures(study, source.figures if source else None)
        self.tables = {plan.stem: plan for plan in tables}
        self.figures = {plan.stem: plan for plan in figures}
        self.score_figures = {plan.stem: plan for plan in contents.score_figures(study, self.cases)}
        self.covers = {
            folder: (case, method)
            for case in self.cases.values()
            for folder, method in case.folders.items()
        }
        self.outputs: dict[str, tuple[Output, list[str]]] = {}
        rules: dict[tuple[str, ...], str] = {}
        for folder, (case, method) in self.covers.items():
            for output in outputs(method.ours, case.entry.output_options):
                name = f"write_{output.name}"
                name += f"_{len(rules) + 1}" * (name in self.outputs)
                name = rules.setdefault(output.files, name)
                self.outputs.setdefault(name, (output, []))[1].append(folder)
        for path in absent(self._files() if check_files else ()):  # or an outer rule may make it
            raise InputError(f"there is no file {path}.")

    def _files(self) -> Iterator[str]:
        for case in self.cases.values():
            entry = case.entry
            if entry.obtain and absent([*entry.paths, *entry.snapshots.values()]):
                continue
            yield from (*entry.files, *entry.known_files)
            for method in case.scored:
                yield from method_files(case, method, self.study.folder) if method.depends else ()


def _chosen_study(config: Mapping[str, Any], files: Sequence[Path]) -> Study:
    """Naming no study means the paper's, whose name no other may take."""
    paper, given = shipped(PAPER), lower_keys(config)
    if given.get("name", PAPER) == PAPER and "networks" not in given and (given or not files):
        given = paper | given
    elif folder_name(str(given.get("name")).strip()).casefold() == PAPER:
        if (given["name"], _entries(given)) != (PAPER, _entries(paper)):
            raise InputError("name: 'paper' is kept for the paper's own study. Choose another.")
    return load_study(given, *(Path(file).parent for file in reversed(files)))


def _entries(study: Mapping[str, Any]) -> list[dict[str, Any]]:
    """Return a study's networks but for their communities, which bear on none of the claims."""
    entries = (e if isinstance(e, Mapping) else {"name": e} for e in study.get("networks") or ())
    return [{**entry, "communities": None} for entry in entries]
