"""One run of a study: what happens before its jobs are planned, and what is said after them."""

import atexit
import json
import os
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from egozones.io.writing import write_text
from egozones.study.downloads import forget_unreachable
from egozones.study.records import Record, StoreError, load
from egozones.study.status import MISSING, OK
from egozones.workflow.console import Console
from egozones.workflow.faults import Faults, fatal
from egozones.workflow.freshness import clear, outdated
from egozones.workflow.plan import Plan
from egozones.workflow.renewal import renew
from egozones.workflow.tasks import STUDY, Task

PREVIEWS = Path(".snakemake", "egozones")  # where a dry run keeps the settings that would change


class Session:
    """`workflow` is Snakemake's. Under a module's prefix, `results` and `store` have it too."""

    def __init__(self, plan: Plan, workflow: Any) -> None:
        self.plan, self.workflow = plan, workflow
        prefixed = workflow.modifier.path_modifier.replace_prefix
        self.results, self.store = (
            Path(prefixed(p)) for p in (plan.study.results, plan.study.downloads)
        )
        self.is_module = not workflow.modifier.is_main_snakefile()
        self.asked: set[str] = set()  # the folders of the networks that this run concerns
        self.problems: dict[str, list[str]] = {}  # of downloads, by the network's folder
        self.aside: Path | None = None
        self.console = Console(plan.study.name)
        shown = workflow.output_settings
        if workflow.is_main_process and not (self.is_module or shown.verbose or shown.dryrun):
            for handler in workflow.logger_manager.logger.handlers:
                if handler.name == "DefaultStreamHandler":
                    handler.addFilter(self.console)

    @property
    def executes(self) -> bool:
        """Whether jobs will run. Snakemake knows once it begins to plan them."""
        return bool(self.workflow.executor_plugin) and not self.workflow.dryrun

    def settings_file(self, task: Task) -> str:
        """Return the input that holds a task's settings. The first call readies the run."""
        members = self.plan.batches.get(task.name.removeprefix(f"{STUDY}/"), [task])
        self.asked.update(member.name.partition("/")[0] for member in members)
        if task.name not in self._previews:
            return f"{self.plan.study.results}/{task.settings_file}"
        preview = (PREVIEWS / self.results.name / task.settings_file).resolve()
        write_text(self._previews[task.name], preview)
        return str(preview)

    @cached_property
    def _previews(self) -> dict[str, str]:
        """Ready the run. One that executes no jobs changes nothing, and gets what would change."""
        if not self.workflow.is_main_process:
            return {}
        if not self.executes:
            return outdated(self.plan, self.results)
        self._lock()
        atexit.register(self._close)
        stale = outdated(self.plan, self.results, self._renewed())
        self.aside = clear(self.plan, self.results, stale)
        return {}

    def _lock(self) -> None:
        """The system frees this lock when its owner dies, so a killed run leaves none behind."""
        (self.results / "work").mkdir(parents=True, exist_ok=True)
        self.lock = FileLock(self.results / "work" / ".lock", timeout=0, thread_local=False)
        try:
            self.lock.acquire()
        except Timeout:
            print(f"egozones: another run is writing {self.results}. Wait for it.", file=sys.stderr)
            os._exit(1)  # Snakemake would wrap an exception in pages of traceback

    def _renewed(self) -> list[str]:
        forget_unreachable(self.store)
        tasks = [task for task in self.plan.tasks.values() if "download" in task.outputs]
        with ThreadPoolExecutor(8) as pool:
            outcomes = list(pool.map(lambda task: renew(task, self.results, self.store), tasks))
        for task, (_, problems) in zip(tasks, outcomes, strict=True):
            self.problems[task.name.partition("/")[0]] = problems
        return [task.name for task, (changed, _) in zip(tasks, outcomes, strict=True) if changed]

    def _close(self) -> None:
        self.console.close()
        faults, sections = self._faults(), self._sections()
        lines = [*self._problem_lines(faults, sections), *self._closing_lines()]
        print(*lines, sep="\n", file=sys.stderr)
        required = self.plan.tasks[f"{STUDY}/check_results"].settings["required"]
        unmade = STUDY in self.asked and any(section.get("fatal") for section in sections)
        if (unmade or fatal(faults, required)) and not self.is_module:
            sys.stderr.flush()
            os._exit(1)  # also if only a table was asked for, in which the network is marked

    def _faults(self) -> Faults:
        faults: Faults = {}
        for entry in self.plan.study.networks:
            paths = (self.results / "work" / entry.folder).glob("*.zip")
            for path in sorted(paths) if entry.folder in self.asked else ():
                with suppress(StoreError):
                    if (found := load(path))["status"] != OK:
                        faults.setdefault(entry.name, {})[path.stem] = found
        return faults

    def _sections(self) -> list[Record]:
        """Return the parts of the report that experiments and histories have written."""
        paths = (self.results / path for path in self.plan.makers if path.endswith(".section"))
        return [part for path in paths if path.exists() for part in json.loads(path.read_bytes())]

    def _problem_lines(self, faults: Faults, sections: list[Record]) -> list[str]:
        lines, reasons = [], set()
        for entry in self.plan.study.networks:
            problems = self.problems.get(entry.folder, [])
            lacks: dict[str, Record] = {r["reason"]: r for r in faults.get(entry.name, {}).values()}
            for reason, lack in lacks.items():
                latest = problems.pop() if problems and lack["status"] == MISSING else reason
                lines.append(f"{entry.name} ({lack['status']}): {latest}")
                reasons.add(" ".join(reason.splitlines()))
            lines += [f"{entry.name}: {problem}" for problem in problems]
        lines += [line for section in sections for line in section["problems"]]
        failures = self.console.failures.items()
        return lines + [f"{why} (see {log})" for log, why in failures if why not in reasons]

    def _closing_lines(self) -> list[str]:
        lines = [f"Superseded results were moved to {self.aside}."] if self.aside else []
        report = self.results / "report.html"
        if report.exists():
            return [*lines, f"The report is {report}"]
        return [*lines, f"The results so far are in {self.results}"]
