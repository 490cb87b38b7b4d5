"""From a path to the text inside it, through compression and archives. Nothing is extracted."""

import bz2
import codecs
import gzip
import io
import lzma
import re
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from fnmatch import fnmatch
from os import PathLike
from pathlib import Path, PurePosixPath
from typing import IO, Any

from egozones import limits
from egozones.advice import option
from egozones.core.deferred import Deferred
from egozones.core.wording import listed, nearest
from egozones.errors import DamagedError, InputError

COMPRESSIONS: dict[bytes, Any] = {b"\x1f\x8b": gzip, b"BZh91AY": bz2, b"\xfd7zXZ": lzma}
DAMAGE = (EOFError, OSError, zlib.error, lzma.LZMAError, zipfile.BadZipFile, tarfile.TarError)
BY_THE_WAY = re.compile(r"^\.|^(readme|licen[sc]e|meta\.)|\.(md|html?|pdf|png)$", re.IGNORECASE)
WEB_PAGE = re.compile(r"(?is)\s*(<\?xml[^>]*>\s*|<!--.*?-->\s*)?<(!doctype html|html|head|body)\b")
BLOCK = 1 << 24
Belong = Callable[[list[str]], bool]
dammit = Deferred("bs4.dammit")


@dataclass
class Content:
    """A file's unpacked bytes, its innermost name, and notes on how they were found."""

    name: str
    data: bytes
    notes: list[str]
    inside: tuple[str, ...] = ()  # its path in each archive, the innermost first

    @property
    def suffix(self) -> str:
        return PurePosixPath(self.name).suffix.lower()

    @property
    def is_workbook(self) -> bool:
        return self.data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0"))

    def take_text(self, encoding: str | None = None) -> str:
        """Return the text, with line feeds as line ends, and let go of the bytes."""
        try:
            chosen = [codecs.lookup(encoding).name] if encoding else []
        except LookupError:
            raise InputError(
                f"{option('encoding', encoding)}: there is no such encoding."
            ) from None
        text, found = self.data.decode("utf-8-sig", "replace"), None
        if chosen or "\ufffd" in text:  # plain UTF-8 is not worth importing the library for
            decoded = dammit.UnicodeDammit(
                self.data, chosen, user_encodings=["utf-8", "windows-1252"]
            )
            text, found = decoded.unicode_markup or "", decoded.original_encoding
        self.data = b""
        if "\0" in text:
            way = option("encoding", "utf-16-le")
            raise InputError(f"this is not text. If it is UTF-16, pass {way}.")
        if not text or text.isspace():
            raise DamagedError("the file is empty.")
        if WEB_PAGE.match(text[:4096]):
            raise DamagedError("this is a web page, not the data. Download the file itself.")
        if found not in ("utf-8", None):
            self.notes.append(f"read as {found}")
        return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def unpack(path: str | PathLike[str], member: str | None = None) -> Content:
    """Read a file. In an archive, read `member`, or else the only file that can be the data."""
    return next(unpack_all(path, member, lambda names: False))


def unpack_all(path: str | PathLike[str], member: str | None, belong: Belong) -> Iterator[Content]:
    """Yield a file, or several of an archive's if `belong` says that they belong together."""
    try:
        with open(path, "rb") as stream:
            limits.UNPACKED_BYTES.check(Path(path).stat().st_size)
            content = Content(Path(path).name, _read_all(stream), [])
    except OSError as error:
        raise InputError(f"{error.strerror}.") from None
    try:
        yield from _unwrapped(content, member, belong, 4)  # enough for x.gz inside y.tar.gz
    except (*DAMAGE, RuntimeError, UnicodeDecodeError) as error:
        raise DamagedError(f"the file cannot be unpacked; it may be cut off ({error}).") from None


def _unwrapped(
    content: Content, member: str | None, belong: Belong, layers: int
) -> Iterator[Content]:
    start = re.sub(rb"^BZh\d", b"BZh9", content.data[:8]) if layers else b""
    archive: Any
    for module in (module for sign, module in COMPRESSIONS.items() if start.startswith(sign)):
        content.name = re.sub(r"(?i)\.(gz|bz2|xz)$", "", content.name)
        content.data = _decompress(module.open(io.BytesIO(content.data)))
        yield from _unwrapped(content, member, belong, layers - 1)
        return
    if start.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        archive = zipfile.ZipFile(io.BytesIO(content.data))
        sizes = {file.filename: file.file_size for file in archive.infolist() if not file.is_dir()}
    elif layers and content.data[257:263] in (b"ustar\0", b"ustar "):
        archive = tarfile.open(fileobj=io.BytesIO(content.data))
        sizes = {file.name: file.size for file in archive if file.isfile()}
    else:
        yield content
        return
    workbook = {"[Content_Types].xml", "mimetype"} & sizes.keys()
    names = list(sizes) if workbook else _chosen(list(sizes), member, belong)
    limits.UNPACKED_BYTES.check(sum(map(sizes.__getitem__, names)))
    if workbook:
        yield content
    for name in () if workbook else names:
        stream = archive.open(name) if start[:2] == b"PK" else archive.extractfile(name)
        base = PurePosixPath(name).name
        inner = Content(
            base, _read_all(stream), [f"member {base}"] * (len(names) == 1), (name, *content.inside)
        )
        yield from _unwrapped(inner, member, belong, layers - 1)


def _read_all(stream: IO[bytes]) -> bytes:
    whole = io.BytesIO()
    while block := stream.read(BLOCK):
        whole.write(block)
        limits.UNPACKED_BYTES.check(whole.tell())
    return whole.getvalue()


def _decompress(stream: IO[bytes]) -> bytes:
    """A stream does not say how large it is, so a large one is measured before it is kept."""
    start = stream.read(BLOCK * 8)
    limits.UNPACKED_BYTES.check(len(start))
    if not stream.read(1):
        return start
    while stream.read(BLOCK):
        limits.UNPACKED_BYTES.check(stream.tell())
    stream.seek(0)
    return _read_all(stream)


def _chosen(names: list[str], member: str | None, belong: Belong) -> list[str]:
    bases = {name: PurePosixPath(name).name for name in sorted(names)}
    found = [name for name, base in bases.items() if not BY_THE_WAY.search(base)]
    if member is None:
        graphs = [
            n for n in found if re.search(r"(?i)^out\.|\.(gml|net|graphml|gexf|mtx|sif)$", bases[n])
        ]
        found = graphs or found
    else:
        named = [
            name for name, base in bases.items() if member in (name.removeprefix("./"), name, base)
        ]
        if not (
            found := named or [n for n in found if fnmatch(n, member) or fnmatch(bases[n], member)]
        ):
            raise InputError(f"the archive holds no {member}.{nearest(member, bases.values())}")
    if not found:
        raise InputError("the archive holds no data file.")
    if len(found) > 1 and not belong(found):
        way = option("member", found[0])
        raise InputError(f"the archive holds {listed(found, 8)}. Choose one, as in {way}.")
    return found
