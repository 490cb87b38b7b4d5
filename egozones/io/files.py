"""From a path to the text inside it, through compression and archives. Nothing is extracted."""

import bz2
import codecs
import gzip
import io
import lzma
import os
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
LAYERS = 4  # of packing, which is enough for x.gz inside y.tar.gz
WORKBOOK_PARTS = {"[Content_Types].xml", "mimetype"}  # Excel and OpenDocument files are zip files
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
        with open(os.path.expanduser(path), "rb") as stream:
            limits.UNPACKED_BYTES.check(os.fstat(stream.fileno()).st_size)
            content = Content(Path(path).name, _read_all(stream), [])
    except OSError as error:
        raise InputError(f"{error.strerror}.") from None
    try:
        yield from _unwrapped(content, member, belong, LAYERS)
    except (*DAMAGE, RuntimeError, UnicodeDecodeError) as error:
        raise DamagedError(f"the file cannot be unpacked; it may be cut off ({error}).") from None


def _unwrapped(
    content: Content, member: str | None, belong: Belong, layers: int
) -> Iterator[Content]:
    start = re.sub(rb"^BZh\d", b"BZh9", content.data[:8])
    packer = next((module for sign, module in COMPRESSIONS.items() if start.startswith(sign)), None)
    if layers and packer:
        content.name = re.sub(r"(?i)\.(gz|bz2|xz)$", "", content.name)
        content.data = _decompress(packer.open(io.BytesIO(content.data)))
        yield from _unwrapped(content, member, belong, layers - 1)
        return
    archive = _archive(content.data) if layers else None
    if archive is None:
        yield content
        return
    sizes, open_file = archive
    if WORKBOOK_PARTS & sizes.keys():
        limits.UNPACKED_BYTES.check(sum(sizes.values()))
        yield content
        return
    names = _chosen(list(sizes), member, belong)
    limits.UNPACKED_BYTES.check(sum(sizes[name] for name in names))
    for name in names:
        base = PurePosixPath(name).name
        notes = [f"member {base}"] if len(names) == 1 else []
        inner = Content(base, _read_all(open_file(name)), notes, (name, *content.inside))
        yield from _unwrapped(inner, member, belong, layers - 1)


def _archive(data: bytes) -> tuple[dict[str, int], Callable[[str], Any]] | None:
    """Of a zip or tar file, return its files' sizes by their names, and the way to open one."""
    if data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        zipped = zipfile.ZipFile(io.BytesIO(data))
        return {f.filename: f.file_size for f in zipped.infolist() if not f.is_dir()}, zipped.open
    if data[257:263] in (b"ustar\0", b"ustar "):
        tar = tarfile.open(fileobj=io.BytesIO(data))
        return {file.name: file.size for file in tar if file.isfile()}, tar.extractfile
    return None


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
        found = named or [n for n in found if fnmatch(n, member) or fnmatch(bases[n], member)]
        if not found:
            raise InputError(f"the archive holds no {member}.{nearest(member, bases.values())}")
    if not found:
        raise InputError("the archive holds no data file.")
    if len(found) > 1 and not belong(found):
        way = option("member", found[0])
        raise InputError(f"the archive holds {listed(found, 8)}. Choose one, as in {way}.")
    return found
