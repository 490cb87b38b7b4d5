"""Tell a file's format from its content, and hand it to that format's reader."""

import re
from collections.abc import Callable
from typing import Any

from egozones.advice import option
from egozones.errors import InputError
from egozones.io.bibliographies import records
from egozones.io.files import Content
from egozones.io.forks import need_polars
from egozones.io.graphs import gml, lists, matrix_market, pajek, xml
from egozones.io.options import ReadOptions
from egozones.io.readings.names import named_ends
from egozones.io.rows import Rows
from egozones.io.tables.table import Table
from egozones.io.tables.text import split_text
from egozones.io.tables.workbook import read_sheet

GRAPHS: dict[str, Callable[[Any, ReadOptions], Rows]] = {
    "networkx": lists.read_networkx_list,
    "adjlist": lists.read_adjacency_list,
    "sif": lists.read_sif,
    "gml": gml.read_gml,
    "pajek": pajek.read_pajek,
    "mtx": matrix_market.read_matrix_market,
    "graphml": xml.read_xml,
    "gexf": xml.read_xml,
}
BIBLIOGRAPHIES = {
    "bibtex": records.read_bibtex,
    "ris": records.read_tagged,
    "openalex": records.read_openalex,
}
XML_ROOT = rb"(?s)\W*<(?:[?!].*?<)?(?:\w+:)?(graphml|gexf)[\s>]"
SIGNS = {
    "networkx": lists.NETWORKX,
    "mtx": r"(?i)\A\s*%+MatrixMarket",
    "gml": r'^[ \t]*(?:\w+[ \t]+(?:"[^"\n]*"|[-+.\d]+)[ \t]+)*graph\s*\[',
    "pajek": r"(?i)^[ \t]*\*vertices[ \t]+\d",
    "bibtex": r"^[ \t]*@[A-Za-z]+\s*\{[^\n,]*,(\s|%.*\n)*[\w-]+\s*=",
    "ris": r"^TY\s\s-\s|\A\s*(PMID-\s|(FN\s.*\n+VR\s.*\n\s*)?PT[ \xa0][A-Z] *\n+[A-Z]{2}\s)",
    "openalex": r'\A\s*[\[{][\s\S]*?"authorships"\s*:',
    "adjlist": r"\A#.*\n# GMT \w{3} \w{3} ",  # as NetworkX heads it
}
FOREIGN = {
    "NetworkX's multiline adjacency list": r"(#.*\n)*(\S+ 0\n)*\S+ \d+\n\S+ \{.*\}\n",
    "a list of printed tuples": r"\s*\[?([(\[{][^])}\n]+[, ][^])}\n]+[])}](,?\s*\n|, )){2}",
    "LGL": r"(# \S+\n([^#\s]\S*( [-+.\deE]+)?\n)+){2}# \S+\n",
    "TGF": r"(\d+( .*)?\n)+#\n\d+ \d+",
    "JSON": r'\s*((```|//|#).*\n)?(\{\s*"|\[\s*[\[{"])',
    "EndNote's text": r"\s*%0 .*\n%[A-Z] ",
    "DOT": r"(?i)\s*(strict\s+)?(di)?graph\b[^\n]*\s*\{",
    "DIMACS": r"(c( .*)?\n)*p (edges?|col|sp|max|min) \d+ \d+ *\n(c.*\n)*[ean] \d",
    "LEDA": r"(#.*\n)*LEDA\.GRAPH",
    "NetDraw's VNA or Network Workbench's NWB": r"(?i)(#.*\n|\s)*\*(nodes?|tie)\b",
    "YAML": r"(---\n)?([^:\n]+:\n( *- .+\n)+){2}",
    "GDF": r"nodedef>",
    "UCINET's DL": r"(?i)\s*dl[\s,]+(n[rcm]?|format)\s*=",
    "XML, but neither GraphML nor GEXF": r"\s*<\?xml",
}


def read_content(content: Content, options: ReadOptions) -> Rows | Table:
    """Return the rows of a graph format, or else the table that the file holds."""
    if content.is_workbook:
        return read_sheet(content, options)
    root = re.match(XML_ROOT, content.data[:16384].replace(b"\0", b""))
    name = options.format or (root and root[1].decode())
    data = content.data if name in ("graphml", "gexf") else content.take_text(options.encoding)
    if isinstance(data, str):
        name = name or _format(data[:65536], content.suffix)
        if name in BIBLIOGRAPHIES:
            return BIBLIOGRAPHIES[name](data.replace("\xa0", " "))
        if name not in GRAPHS:
            return split_text(data, options)
    if name not in ("adjlist", "sif"):
        need_polars()
    return GRAPHS[str(name)](data, options)


def _format(head: str, suffix: str) -> str:
    if not any(mark in head for mark in "{[*@#"):  # then any sign is at the very top
        head = head[:4096]
    signed = next(
        (name for name, sign in SIGNS.items() if re.search(sign, head, re.MULTILINE)), None
    )
    for name, sign in FOREIGN.items() if signed in (None, "adjlist") else ():
        if re.match(sign, head):
            raise InputError(
                f"this is {name}, which is not read. Export a network as GraphML or CSV, and a "
                "bibliography as CSV or RIS."
            )
    first = head.lstrip().partition("\n")[0]
    names = first.split("\t" if "\t" in first else None)
    if suffix == ".sif" and named_ends(names):  # a table, as Pathway Commons' extended SIF is
        return "edges"
    if suffix in (".sif", ".adjlist"):
        return suffix[1:]
    if not signed and re.match(r"\s*([^:\t\n]+:( [^:\t\n]*)?\n){3,}[^\n]*\Z", head):
        way = option("format", "adjlist")
        raise InputError(f"if each line is a node, a colon and its neighbours, pass {way}.")
    return signed or "edges"
