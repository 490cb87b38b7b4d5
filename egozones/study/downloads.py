"""Fetch a file, with timeouts and retries, into a store that runs and studies share."""

from __future__ import annotations

import hashlib
import json
import re
import shutil
import time
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any
from urllib.parse import unquote, urlsplit

from egozones import __version__, limits
from egozones.core.deferred import Deferred
from egozones.errors import DamagedError, InputError
from egozones.io.writing import replacing, sha256, write_json
from egozones.study.names import host, is_url, public

if TYPE_CHECKING:
    import filelock
    import requests
    import urllib3

    from egozones.io import files
else:
    filelock, requests, urllib3 = map(Deferred, ("filelock", "requests", "urllib3"))
    files = Deferred("egozones.io.files")

CONNECT_SECONDS, SILENT_SECONDS = 5.0, 15.0
PAUSES = (0.5, 1.5)  # before the second and the third attempt, unless the server asks for longer
LONGEST_PAUSE, MOST_REDIRECTS = 300, 20
UNREACHABLE = ".unreachable"  # a file for each host that did not answer in this run
VALIDATORS = {"ETag": "If-None-Match", "Last-Modified": "If-Modified-Since"}
LARGEST_HASHED = 200_000_000


class UnavailableError(Exception):
    """A file cannot be had from one place."""


class _PassingError(UnavailableError):
    """Another attempt may succeed, after at least `pause` seconds."""

    def __init__(self, reason: str, pause: float = 0) -> None:
        super().__init__(reason)
        self.pause = pause


def fingerprint(path: str | Path) -> str | None:
    """Identify a file by its content or, if hashing it would hold up every run, by its stamps."""
    if not Path(path).is_file():
        return None
    stat = Path(path).stat()
    return sha256(path) if stat.st_size <= LARGEST_HASHED else f"{stat.st_size}:{stat.st_mtime_ns}"


def stored_path(store: Path, place: str) -> Path:
    """Return where a file is kept: each source has its own folder, so their files never mix."""
    parts = urlsplit(place) if is_url(place) else None
    origin, _, name = (parts.path if parts else Path(place).as_posix()).rpartition("/")
    source = f"{parts.netloc}{origin}?{parts.query}" if parts else origin
    site = _safe(parts.hostname or "") if parts else "folder"
    digest = hashlib.sha256(source.encode()).hexdigest()[:10]
    return store / f"{site}-{digest}" / _safe(unquote(name) if parts else name)


def _safe(name: str) -> str:
    return re.sub(r"[^\w.-]|^\.|^$", "_", name)[-150:]


def forget_unreachable(store: Path) -> None:
    shutil.rmtree(store / UNREACHABLE, ignore_errors=True)


def fetch(place: str, store: Path, revalidate: bool = False) -> Path:
    """Return the stored copy of a URL or of a mirror folder's file, fetching it if need be.

    With `revalidate`, a URL's server is asked whether the stored copy is still current.
    """
    path = stored_path(store, place)
    path.parent.mkdir(parents=True, exist_ok=True)
    with filelock.FileLock(path.with_name(f".{path.name}.lock")):
        if is_url(place):
            if revalidate or not path.exists():
                _download(place, path, store / UNREACHABLE)
        elif Path(place).is_file():
            if fingerprint(place) != fingerprint(path):
                with replacing(path) as scratch:
                    shutil.copy2(place, scratch)
        elif not path.exists():
            raise UnavailableError(f"{public(place)}: no such file in the mirror")
    return path


def _download(url: str, path: Path, unreachable: Path) -> None:
    for attempt, pause in enumerate((*PAUSES, None)):
        try:
            return _attempt(url, path, unreachable, attempt)
        except UnavailableError as error:
            if pause is None or not isinstance(error, _PassingError):
                raise UnavailableError(f"{public(url)}: {error}") from None
            time.sleep(max(pause, error.pause))


def _attempt(url: str, path: Path, unreachable: Path, attempt: int) -> None:
    """Follow redirects by hand, since validators and a dead host each hold for one address only."""
    noted = path.with_name(f".{path.name}.conditions")
    validators: dict[str, Any] = {}
    with suppress(FileNotFoundError, ValueError):
        validators = json.loads(noted.read_bytes()) if path.exists() else {}
    headers = {"User-Agent": f"egozones/{__version__}", "Accept-Encoding": "identity"}
    with requests.Session() as session:
        request: Any = requests.Request("GET", url, headers)
        for _ in range(MOST_REDIRECTS):
            address = hashlib.sha256(request.url.encode()).hexdigest()  # it may hold a secret
            conditions = validators.get(address, {})
            with _answer(session, request, conditions, unreachable, attempt) as response:
                if response.status_code == 304 and conditions:
                    return
                if response.status_code in (200, 203):  # no other answer is the whole file
                    _save(response, path)
                    given = response.headers
                    conditions = {ask: given[k] for k, ask in VALIDATORS.items() if k in given}
                    return write_json({address: conditions}, noted)
                if not (request := response.next):
                    raise _refusal(response)
    raise UnavailableError("too many redirects")


def _answer(
    session: requests.Session, request: Any, conditions: Any, unreachable: Path, attempt: int
) -> requests.Response:
    mark = unreachable / _safe(host(request.url))
    if mark.exists():
        raise UnavailableError(f"the host {host(request.url)} does not answer")
    try:
        if isinstance(request, requests.Request):
            request = session.prepare_request(request)
        for name in VALIDATORS.values():
            request.headers.pop(name, None)
        request.headers.update(conditions)
        settings = session.merge_environment_settings(request.url, {}, True, None, None)
        timeout = CONNECT_SECONDS, SILENT_SECONDS
        return session.send(request, timeout=timeout, allow_redirects=False, **settings)
    except (requests.RequestException, ValueError) as error:
        timed_out = isinstance(error, requests.Timeout)
        reason = "timed out" if timed_out else f"no connection ({type(error).__name__})"
        if not _host_is_down(error, attempt):
            raise _PassingError(reason) from None
        unreachable.mkdir(exist_ok=True)
        mark.touch()
        raise UnavailableError(reason) from None


def _refusal(response: requests.Response) -> UnavailableError:
    reason, pause = f"HTTP {response.status_code}", 0.0
    if response.status_code < 500 and response.status_code not in (202, 408, 429):
        return UnavailableError(reason)
    with suppress(urllib3.exceptions.InvalidHeader):
        pause = urllib3.Retry().get_retry_after(response.raw) or 0
    if pause > LONGEST_PAUSE:
        return UnavailableError(f"{reason}; the server asks to wait {pause:,.0f} s")
    return _PassingError(reason, pause)


def _host_is_down(error: Exception, attempt: int) -> bool:
    """Whether to spare every other file of this run the wait for this host."""
    if isinstance(error, requests.ConnectTimeout):
        return True
    if isinstance(error, requests.Timeout):
        return attempt > 0
    refused = any(isinstance(cause, urllib3.exceptions.MaxRetryError) for cause in error.args)
    return refused and attempt == len(PAUSES)


def _save(response: requests.Response, path: Path) -> None:
    length = response.headers.get("Content-Length", "")
    limits.UNPACKED_BYTES.check(int(length) if length.isdecimal() else 0)
    with TemporaryDirectory(prefix=".", dir=path.parent) as folder:
        fresh = Path(folder, path.name)
        try:
            with fresh.open("wb") as stream:
                for block in response.iter_content(1 << 16):  # raises if fewer come than promised
                    stream.write(block)
                    limits.UNPACKED_BYTES.check(stream.tell())
        except (requests.RequestException, urllib3.exceptions.HTTPError):
            raise _PassingError("the download was cut off") from None
        if path.exists():
            if sha256(fresh) == sha256(path):
                return
            _refuse_damage(fresh)
        fresh.replace(path)


def _refuse_damage(path: Path) -> None:
    """A login page or half an archive must not take the place of a good copy."""
    if not path.stat().st_size:
        raise UnavailableError("the answer was empty")
    try:
        files.unpack(path).take_text()
    except DamagedError as error:
        raise UnavailableError(str(error).rstrip(".")) from None
    except InputError:
        pass  # the reader has options that may settle it
