"""End a run: clear out results that the study no longer has, and fail if a network must."""

import json
import sys
from contextlib import suppress
from pathlib import Path

from egozones.io.writing import write_json, write_text
from workflow.status import FAILED, lacking, load_records


def run(records: dict[str, dict[str, str]], required: list[str], made: list[str], out: str) -> None:
    _remove_stale(made, Path(out).with_name(".manifest.json"))
    faults = lacking(load_records(records))
    fatal = [
        name for name, fault in faults.items() if fault["status"] == FAILED or name in required
    ]
    if fatal:
        sys.exit(f"egozones: no result for {', '.join(fatal)}. The reasons follow.")
    write_text("", out)


def _remove_stale(made: list[str], manifest: Path) -> None:
    """Delete what the last run made and this one did not. Anything else in the folder stays."""
    earlier = []
    with suppress(FileNotFoundError, ValueError):
        earlier = json.loads(manifest.read_bytes())
    for path in map(Path, set(earlier) - set(made)):
        if path.resolve().is_relative_to(manifest.parents[1].resolve()):
            path.unlink(missing_ok=True)
            with suppress(OSError):
                path.parent.rmdir()
    write_json(made, manifest)
