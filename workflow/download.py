"""Fetch a file, with timeouts, retries and a progress bar, into a store that runs share."""

import hashlib
import re
import shutil
import time
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import unquote, urlsplit

from filelock import FileLock

from egozones import __version__, limits
from egozones.io.writing import replacing
from workflow.digests import fingerprint

if TYPE_CHECKING:
    import requests

CONNECT_SECONDS, SILENT_SECONDS = 5.0, 15.0
PAUSES = (0.5, 1.5)  # before the second and the third attempt
UNREACHABLE = ".unreachable"  # a file for each host that did not answer in this run


class UnavailableError(Exception):
    """A file cannot be had from one place."""


def is_url(place: str) -> bool:
    return re.match(r"(?i)https?://", place) is not None


def stored_path(store: Path, place: str) -> Path:
    """Return where a file is kept: each source has its own folder, so their files never mix."""
    parts = urlsplit(place) if is_url(place) else None
    origin, _, name = (parts.path if parts else Path(place).as_posix()).rpartition("/")
    source = f"{parts.netloc}{origin}?{parts.query}" if parts else origin
    host = _safe(parts.hostname or "") if parts else "folder"
    digest = hashlib.sha256(source.encode()).hexdigest()[:10]
    return store / f"{host}-{digest}" / _safe(unquote(name) if parts else name)


def _safe(name: str) -> str:
    return re.sub(r"[^\w.-]|^\.|^$", "_", name)[-150:]


def forget_unreachable(store: Path) -> None:
    shutil.rmtree(store / UNREACHABLE, ignore_errors=True)


def fetch(place: str, store: Path) -> Path:
    """Return the stored copy of a URL or of a mirror folder's file, fetching it if need be."""
    path = stored_path(store, place)
    path.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(path.with_name(f".{path.name}.lock")):
        if is_url(place):
            if not path.exists():
                _download(place, path, store / UNREACHABLE / _safe(_host(place)))
        elif Path(place).is_file():
            if fingerprint(place) != fingerprint(path):
                with replacing(path) as scratch:
                    shutil.copy2(place, scratch)
        elif not path.exists():
            raise UnavailableError(f"{place}: no such file")
    return path


def public(place: str) -> str:
    """Return an address without the password or query, which may be secrets."""
    if not is_url(place):
        return place
    parts = urlsplit(place)
    return f"{parts.scheme}://{_host(place)}{parts.path}"


def _host(url: str) -> str:
    return urlsplit(url).netloc.rpartition("@")[2]


def _download(url: str, path: Path, unreachable: Path) -> None:
    import requests
    from urllib3.exceptions import HTTPError

    for attempt, pause in enumerate((0, *PAUSES)):
        if unreachable.exists():
            raise UnavailableError(f"{public(url)}: the host does not answer")
        time.sleep(pause)
        try:
            response = requests.get(
                url,
                headers={"User-Agent": f"egozones/{__version__}", "Accept-Encoding": "identity"},
                stream=True,
                timeout=(CONNECT_SECONDS, SILENT_SECONDS),
            )
        except requests.RequestException as error:
            timed_out = isinstance(error, requests.Timeout)
            reason = "timed out" if timed_out else f"no connection ({type(error).__name__})"
            if _host_is_down(error, attempt):
                unreachable.parent.mkdir(exist_ok=True)
                unreachable.touch()
                break
            continue
        with response:
            if not response.ok:
                reason = f"HTTP {response.status_code}"
                if response.status_code < 500 and response.status_code not in (408, 429):
                    break
                continue
            try:
                return _save(response, path)
            except (requests.RequestException, HTTPError):
                reason = "the download was cut off"
    raise UnavailableError(f"{public(url)}: {reason}")


def _host_is_down(error: Exception, attempt: int) -> bool:
    """Whether to spare every other file of this run the wait for this host."""
    import requests
    from urllib3.exceptions import MaxRetryError

    if isinstance(error, requests.ConnectTimeout):
        return True
    if isinstance(error, requests.Timeout):
        return attempt > 0
    return attempt == len(PAUSES) and any(isinstance(cause, MaxRetryError) for cause in error.args)


def _save(response: "requests.Response", path: Path) -> None:
    from tqdm import tqdm

    length = response.headers.get("Content-Length", "")
    total = int(length) if length.isdecimal() else None
    limits.UNPACKED_BYTES.check(total or 0)
    with (
        replacing(path) as scratch,
        scratch.open("wb") as stream,
        tqdm(desc=path.name, total=total, unit="B", unit_scale=True, leave=False) as progress,
    ):
        for block in response.iter_content(1 << 16):  # raises if fewer bytes come than promised
            progress.update(stream.write(block))
            limits.UNPACKED_BYTES.check(stream.tell())
