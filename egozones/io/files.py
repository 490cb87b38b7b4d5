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
from dataclasses import dataclass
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
GRAPH_SUFFIXES = {".gml", ".net", ".graphml", ".gexf", ".mtx", ".sif"}
BY_THE_WAY = re.compile(r"^\.|^(readme|licen[sc]e|meta\.)|\.(md|html?|pdf|png)$", re.IGNORECASE)
WEB_PAGE = re.compile(r"(?is)\s*(<\?xml[^>]*>\s*|<!--.*?-->\s*)?<(!doctype html|html|head|body)\b")
BLOCK = 1 << 24
dammit = Deferred("bs4.dammit")


@dataclass
class Content:
    """A file's unpacked bytes, its innermost name, and notes on how they were found."""

    name: str
    data: bytes
    notes: list[str]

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
    try:
        with open(path, "rb") as stream:
            limits.UNPACKED_BYTES.check(Path(path).stat().st_size)
            content = Content(Path(path).name, _read_all(stream), [])
    except OSError as error:
        raise InputError(f"{error.strerror}.") from None
    try:
        for _ in range(4):  # enough for a compressed file inside a compressed archive
            if not _unwrap(content, member):
                break
    except (*DAMAGE, RuntimeError, UnicodeDecodeError) as error:
        raise DamagedError(f"the file cannot be unpacked; it may be cut off ({error}).") from None
    return content


def _unwrap(content: Content, member: str | None) -> bool:
    """Take off one layer of packing. Return whether there was one."""
    data = content.data
    signature = re.sub(rb"^BZh\d", b"BZh9", data[:8])
    for start, module in COMPRESSIONS.items():
        if signature.startswith(start):
            content.name = re.sub(r"(?i)\.(gz|bz2|xz)$", "", content.name)
            content.data = _decompress(module.open(io.BytesIO(data)))
            return True
    if data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        archive = zipfile.ZipFile(io.BytesIO(data))
        sizes = {file.filename: file.file_size for file in archive.infolist() if not file.is_dir()}
        if {"[Content_Types].xml", "mimetype"} & sizes.keys():
            limits.UNPACKED_BYTES.check(sum(sizes.values()))
            return False
        name = _choose(list(sizes), member)
        limits.UNPACKED_BYTES.check(sizes[name])
        content.data = _read_all(archive.open(name))
    elif data[257:263] in (b"ustar\0", b"ustar "):
        with tarfile.open(fileobj=io.BytesIO(data)) as tape:
            name = _choose([file.name for file in tape if file.isfile()], member)
            content.data = _read_all(tape.extractfile(name) or io.BytesIO())
    else:
        return False
    content.name = PurePosixPath(name).name
    content.notes.append(f"member {content.name}")
    return True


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


def _choose(names: list[str], member: str | None) -> str:
    paths = [PurePosixPath(name) for name in names]
    if member is not None:
        found = [path for path in paths if member in (str(path), path.name)]
        if not found:
            known = [path.name for path in paths]
            raise InputError(f"the archive holds no {member}.{nearest(member, known)}")
    else:
        found = [path for path in paths if not BY_THE_WAY.search(path.name)]
        graphs = [p for p in found if p.suffix.lower() in GRAPH_SUFFIXES or p.name[:4] == "out."]
        found = graphs or found
    if not found:
        raise InputError("the archive holds no data file.")
    if len(found) > 1:
        way = option("member", str(found[0]))
        raise InputError(f"the archive holds {listed(found, 8)}. Choose one, as in {way}.")
    return names[paths.index(found[0])]
