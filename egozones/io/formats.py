"""Tell a file's format from its content, and hand it to that format's reader."""

import re
from os import PathLike

from egozones.errors import InputError
from egozones.io import networkx_list
from egozones.io.files import Content, unpack
from egozones.io.gml import read_gml
from egozones.io.grid import split_text
from egozones.io.lists import read_adjacency_list, read_sif
from egozones.io.matrix_market import read_matrix_market
from egozones.io.options import ReadOptions
from egozones.io.pajek import read_pajek
from egozones.io.rows import Rows
from egozones.io.tabular import table_rows
from egozones.io.workbook import read_sheet

TEXT_READERS = {
    "networkx": networkx_list.read_networkx_list,
    "adjlist": read_adjacency_list,
    "sif": read_sif,
    "gml": read_gml,
    "pajek": read_pajek,
    "mtx": read_matrix_market,
}
SIGNS = {
    "networkx": networkx_list.SIGN,
    "mtx": r"(?i)\A\s*%+MatrixMarket",
    "gml": r"^[ \t]*(?:Creator .*)?graph\s*\[",
    "pajek": r"(?i)^[ \t]*\*vertices[ \t]+\d",
    "adjlist": r"\A#.*\n# GMT \w{3} \w{3} ",  # as NetworkX heads it
}
FOREIGN = {
    "JSON": r'\s*(\{\s*"|\[\s*[\[{"])',
    "DOT": r"(?i)\s*(strict\s+)?(di)?graph\b[^\n]*\s*\{",
    "GDF": r"nodedef>",
    "UCINET's DL": r"(?i)dl[\s,]+n\s*=",
    "XML, but neither GraphML nor GEXF": r"\s*<\?xml",
}


def read_rows(path: str | PathLike[str], options: ReadOptions) -> Rows:
    content = unpack(path, options.member)
    rows = _read(content, options)
    rows.notes[:0] = content.notes
    return rows


def _read(content: Content, options: ReadOptions) -> Rows:
    if content.is_workbook:
        return table_rows(read_sheet(content, options), options)
    root = re.match(
        rb"(?s)\W*<(?:[?!].*?<)?(graphml|gexf)[\s>]", content.data[:16384].replace(b"\0", b"")
    )
    if options.format in ("graphml", "gexf") or (root and not options.format):
        from egozones.io.xml import read_xml

        return read_xml(content.data, options)
    text = content.take_text(options.encoding)
    if reader := TEXT_READERS.get(options.format or _format(text[:65536], content.suffix)):
        return reader(text, options)
    grid = split_text(text, options)
    del text  # in a large file, it is a third of the memory
    return table_rows(grid, options)


def _format(head: str, suffix: str) -> str:
    if suffix in (".sif", ".adjlist"):
        return suffix[1:]
    for name, sign in SIGNS.items():
        if re.search(sign, head, re.MULTILINE):
            return name
    for name, sign in FOREIGN.items():
        if re.match(sign, head):
            raise InputError(f"this is {name}, which is not read. Export GraphML or an edge list.")
    return "edges"
