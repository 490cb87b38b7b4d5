"""A quiet run: a progress bar in place of Snakemake's account of each job, which its log keeps."""

import logging
import re
import sys
from pathlib import Path
from typing import Any

from egozones.core.deferred import tqdm

# Snakemake's words for a failed job, which `failures` says better.
REPETITIONS = r"\bRuleException|job execution failed|At least one job"


class Console(logging.Filter):
    """Filters the handler with which Snakemake prints. `failures` gets each failed job's cause."""

    def __init__(self, title: str) -> None:
        super().__init__()
        self.title, self.running = title, False
        self.bar: Any = None
        self.failures: dict[str, str] = {}  # by the job's log

    def install(self, logger: logging.Logger) -> None:
        for handler in logger.handlers:
            if handler.name == "DefaultStreamHandler":
                handler.addFilter(self)

    def filter(self, record: logging.LogRecord) -> bool:
        details: Any = record
        event = str(getattr(record, "event", ""))
        self.running |= event == "workflow_started"
        if not self.running:  # --lint, --summary and their like
            return True
        if event == "run_info" and self.bar is None:
            self._start(details.stats["total"])
        elif event == "progress" and self.bar is not None:
            self.bar.total = details.total
            self.bar.update(details.done - self.bar.n)
        elif event == "job_error" and details.log:
            log = Path(details.log[0])
            lines = log.read_text(errors="replace").splitlines() if log.exists() else []
            self.failures[str(log)] = lines[-1] if lines else "the job was stopped."
            return False
        repeats = re.search(REPETITIONS, record.getMessage())
        return record.levelno >= logging.WARNING and not repeats

    def _start(self, total: int) -> None:
        if sys.stderr.isatty():
            layout = "{desc} {bar} {n_fmt} of {total_fmt} jobs [{elapsed}]"
            self.bar = tqdm.tqdm(desc=self.title, total=total, bar_format=layout, leave=False)
        else:
            print(f"Running the study {self.title}.", file=sys.stderr)

    def close(self) -> None:
        if self.bar is not None:
            self.bar.close()
