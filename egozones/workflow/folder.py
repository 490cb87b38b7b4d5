"""A study's results folder during a run: locked, and losing nothing.

The results get a second name under superseded/ when the run starts. When it ends, those second
names go again whose files are as they were.
"""

import filecmp
import json
import os
import shutil
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from filelock import FileLock

from egozones.io.delivery import SUPERSEDED, new_aside
from egozones.io.writing import write_json

MANIFEST = "work/.study/manifest.txt"  # every result that the last run could make
FORMAT_1_MANIFEST = "work/.manifest.json"  # the same, with paths that start with results/<study>
FORMAT_2_CACHE = ".cells"
PENDING = ".pending"


class Folder:
    """Opening it raises `filelock.Timeout` if another run has it. `now` is by the disk's clock."""

    def __init__(self, path: Path) -> None:
        self.path, lock = path, path / "work" / ".lock"
        lock.parent.mkdir(parents=True, exist_ok=True)
        self._lock = FileLock(lock, timeout=0, thread_local=False)  # a kill releases it
        self._lock.acquire()
        lock.touch()
        self.now = lock.stat().st_mtime

    def begin(self, results: list[str], cases: Collection[str]) -> None:
        """Keep every result, then clear away what is not among the study's `results` or `cases`."""
        self.settle()  # after a run that was killed
        earlier, aside = self._manifest(), new_aside(self.path)
        for file in self._files({*earlier, *results}):
            _link(file, aside.with_suffix(PENDING) / file.relative_to(self.path))
        self.remove(set(earlier) - set(results))
        for each in (self.path / "work").iterdir():
            if each.name == FORMAT_2_CACHE or (
                each.name not in cases and any(each.glob("network.*"))
            ):
                shutil.rmtree(each)
        for file in self._files(["work", *results]):
            if file.stat().st_mtime > self.now:
                os.utime(file, (1, 1))  # from the future, it would pass for current
        write_json(results, self.path / MANIFEST)
        (self.path / FORMAT_1_MANIFEST).unlink(missing_ok=True)

    def remove(self, results: Iterable[str]) -> None:
        for file in self._files(results):
            _unlink(file)

    def settle(self) -> Path | None:
        """Keep only the results that were replaced or removed. Return their folder, if any."""
        kept = None
        for aside in sorted(self.path.glob(f"{SUPERSEDED}/*{PENDING}")):
            for old in [each for each in aside.rglob("*") if each.is_file()]:
                new = self.path / old.relative_to(aside)
                if new.is_file() and (old.samefile(new) or filecmp.cmp(old, new, shallow=False)):
                    _unlink(old)
            kept = aside.rename(aside.with_suffix("")) if aside.exists() else kept
        return kept

    def _manifest(self) -> list[str]:
        for name, start in ((MANIFEST, 0), (FORMAT_1_MANIFEST, 2)):
            with suppress(FileNotFoundError, ValueError):
                paths = (Path(each) for each in json.loads((self.path / name).read_bytes()))
                inside = (p.parts[start:] for p in paths if not (p.root or ".." in p.parts))
                return ["/".join(parts) for parts in inside if parts and parts[0] != "work"]
        return []

    def _files(self, names: Iterable[str]) -> Iterator[Path]:
        """Yield the files of these names, and those in the folders of these names."""
        for path in (self.path / name for name in names):
            within = [*path.rglob("*")] if path.is_dir() else [path]
            yield from (each for each in within if each.is_file())


def _link(file: Path, link: Path) -> None:
    link.parent.mkdir(parents=True, exist_ok=True)
    try:
        os.link(file, link)
    except FileExistsError:
        pass
    except OSError:  # the disk has no hard links
        shutil.copy2(file, link)


def _unlink(file: Path) -> None:
    """Delete a file, and the folders that this leaves empty."""
    file.unlink()
    with suppress(OSError):
        os.removedirs(file.parent)
