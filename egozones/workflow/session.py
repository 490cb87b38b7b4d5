"""One run of a study: its jobs' settings files, and what is said when it ends."""

import atexit
import os
import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from functools import cache, cached_property
from pathlib import Path
from tempfile import NamedTemporaryFile
from time import time
from typing import Any, NoReturn

from filelock import Timeout
from snakemake.exceptions import WorkflowError
from snakemake.io import local

from egozones.advice import advising
from egozones.errors import InputError
from egozones.study import ROOT
from egozones.study.downloads import fingerprint, forget_unreachable
from egozones.study.names import is_url
from egozones.study.records import FAILED, TIMED_OUT, Record, StoreError, load
from egozones.study.sources import renew
from egozones.workflow import job, settings
from egozones.workflow.console import Console
from egozones.workflow.faults import fault_lines, faults, lacking
from egozones.workflow.folder import Folder
from egozones.workflow.plan import Plan

Needs = Mapping[str, Iterable[tuple[str, str]]]
RULES = ROOT / "workflow" / "rules"
_fingerprint = cache(fingerprint)


class Session:
    """`workflow` is Snakemake's, and `wanted` lists the results with the records that they need.

    A job is *named* "network/record" after the record that it leaves, or else after its purpose.
    """

    def __init__(self, config: Mapping[str, Any], workflow: Any, wanted: Callable[[], Needs]):
        self.workflow, self._wanted = workflow, wanted
        self.is_module = not workflow.modifier.is_main_snakefile()
        files = () if self.is_module else workflow.config_settings.configfiles
        try:
            with advising("study"):
                self.plan = Plan(config, files, check_files=not self.is_module)
        except InputError as error:
            _stop(f"the configuration is not valid.\n{error}", 2)
        if workflow.storage_settings.default_storage_provider:
            _stop("a study's results need a file system. Leave out --default-storage-provider.", 2)
        self.study = study = self.plan.study
        prefixed = workflow.modifier.path_modifier.replace_prefix
        self.results, self.store = Path(prefixed(study.results)), Path(prefixed(study.downloads))
        self.console = Console(study.name)
        shown = workflow.output_settings
        if workflow.is_main_process and not (self.is_module or shown.verbose or shown.dryrun):
            self.console.install(workflow.logger_manager.logger)
        self._folder: Folder | None = None
        self._inputs: dict[str, list[str]] = {}  # of each job that this run concerns, by its name
        self._calls: dict[str, tuple[str, dict[str, Any]]] = {}  # by the job's settings file
        self._problems: dict[str, list[str]] = {}  # of downloads, by the job's name

    @property
    def executes(self) -> bool:
        """Whether jobs will run. Snakemake knows once it begins to plan them."""
        return bool(self.workflow.executor_plugin) and not self.workflow.dryrun

    def inputs(
        self,
        name: str,
        step: str,
        keywords: dict[str, Any],
        places: Sequence[str] = (),
        always: bool = False,
    ) -> list[str]:
        """Return a job's settings file, and the user's files among the `places` that it reads.

        The file is rewritten if its digest has changed, if the job's record holds a failure, if a
        download has changed, or `always`.
        """
        if name not in self._inputs:
            if not self._calls:
                self._start()
            # It has a folder to itself, since Snakemake may have listed the others before now.
            path = self.results / "work" / f"{name}.job" / "settings"
            self._calls[str(path)] = step, keywords
            files = {place: self._made(place) for place in places if not is_url(place)}
            if self.workflow.is_main_process:
                contents = [made or _fingerprint(file) for file, made in files.items()]
                text = settings.digest(step, (keywords, contents), self.study.folder)
                record = self._record(name) if (holds := settings.holds(path, text)) else {}
                changed = self._renew(name, [*filter(is_url, places)], keywords, record)
                failed = record.get("status") in (FAILED, TIMED_OUT) or "faulty" in record
                if always or changed or failed or not holds:
                    path = self._rewritten(path, text)
            present = (made or file for file, made in files.items() if made or _is_usable(file))
            self._inputs[name] = [local(str(each)) for each in (path, *present)]
        return self._inputs[name]

    def run(self, input: Any, output: Any, log: Any, threads: int) -> None:
        """Call a rule's step with the rule's named inputs and outputs, and with its settings."""
        files = {key: _plain(value) for key, value in (*input.items(), *output.items())}
        step, keywords = self._calls[files.pop("step")[0]]
        if fault := job.call(step, files | keywords, str(log), threads):
            raise WorkflowError(fault)

    def _made(self, file: str) -> str | None:
        """Return a file's path as a rule of an outer workflow spells it, if one makes it."""
        for path in (os.path.relpath(file), file) if self.is_module else ():
            if any(rule.is_producer(path) for rule in self.workflow.rules):
                return path
        return None

    def _renew(self, name: str, urls: list[str], keywords: dict[str, Any], record: Record) -> bool:
        changed, dataset = False, keywords.get("dataset")
        if (urls or dataset) and self.executes:
            changed, self._problems[name] = renew(urls, dataset, self.store, record)
        return changed

    def _record(self, name: str) -> Record:
        with suppress(StoreError):
            return load(self.results / "work" / f"{name}.zip")
        return {}

    def _rewritten(self, path: Path, text: str) -> Path:
        """A run without jobs changes nothing. Any new file then shows Snakemake what would run."""
        if self._folder is None:
            return Path(self._new_file.name)
        settings.write(path, text, self._folder.now)
        return path

    @cached_property
    def _new_file(self) -> Any:
        return NamedTemporaryFile(prefix="changed-settings-")

    def _start(self) -> None:
        """Ready the run, when Snakemake plans its first job."""
        if not self.executes:
            return
        # A job only waits for its worker, so a thread will do. An outer workflow's own may not.
        outer = (r for r in self.workflow.rules if not str(r.snakefile).startswith(str(RULES)))
        if not any(rule.is_run or rule.shadow_depth for rule in outer):
            self.workflow.execution_settings.use_threads = True
        if self.workflow.is_main_process:
            try:
                self._folder = Folder(self.results)
            except Timeout:
                _stop(f"another run is writing {self.results}. Wait for it.", 1)
            forget_unreachable(self.store)
            if not self.workflow.touch:
                self._folder.begin(list(self._wanted()), self.plan.cases)
                atexit.register(self._close, self._folder)

    def _close(self, folder: Folder) -> None:
        self.console.close()
        records = {name: record for name in self._inputs if (record := self._record(name))}
        found = faults(self.study, self.plan.cases, records)
        gone = set(lacking(found))
        folder.remove(path for path, needs in self._wanted().items() if gone.intersection(needs))
        failures, report = self.console.failures, self.results / "report.html"
        lines = fault_lines(self.study, found, self._problems, failures)
        lines += [line for record in records.values() for line in record.get("problems", ())]
        if aside := folder.settle():
            lines.append(f"Superseded results were moved to {aside}.")
        stopped = any(not log.endswith("check_results.log") for log in failures)
        planned = any(str(report) in each.output for each in self.workflow.dag.jobs)
        if planned and report.exists() and not stopped:
            lines.append(f"The report is {report}")
        else:
            lines.append(f"The results so far are in {self.results}")
        print(*lines, sep="\n", file=sys.stderr, flush=True)
        if any(fault.is_fatal for fault in found) and not self.is_module:
            os._exit(1)  # also if only a table was asked for, in which the network is marked


def _is_usable(file: str) -> bool:
    """Snakemake would stop at a file that is absent, or dated in the future."""
    return os.path.isfile(file) and os.path.getmtime(file) < time()


def _plain(paths: Any) -> str | list[str]:
    return "".join(paths) if isinstance(paths, str) else ["".join(path) for path in paths]


def _stop(message: str, status: int) -> NoReturn:
    print(f"egozones: {message}", file=sys.stderr, flush=True)
    os._exit(status)  # Snakemake would wrap an exception in pages of traceback
