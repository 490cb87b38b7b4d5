"""Pajek networks and partitions."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from egozones import limits
from egozones.core.deferred import pl
from egozones.core.network import Network
from egozones.errors import InputError
from egozones.io.graphs.attributes import gathered, unescaped
from egozones.io.options import ReadOptions
from egozones.io.rows import Rows, distinct_labels
from egozones.io.tables.column import Column
from egozones.io.tables.numbers import parse_weights

VERTEX = r'^(?<id>\d+)(?:[ \t]+(?:"(?<quoted>(?:[^"\\]|\\.)*)"|(?<bare>[^ \t]+)))?'
PARTITION = re.compile(r"(?im)^\*(?:vertices\s+\d|partition\s)")
LINK_SECTIONS = ("edges", "arcs", "links", "edgeslist", "arcslist", "matrix")


@dataclass
class Section:
    """What follows a line such as `*Vertices 9`: its name, the words after it, and its lines."""

    name: str
    words: list[str]
    lines: pl.DataFrame  # line, text


def sections(text: str) -> Iterator[Section]:
    lines = pl.Series("text", [text]).str.split("\n").explode().str.strip_chars().to_frame()
    content = pl.col("text")
    comment = content.str.starts_with("%") | content.str.starts_with("#")  # the second is Infomap's
    lines = lines.with_row_index("line", 1).filter((content != "") & ~comment)
    starts = lines["text"].str.starts_with("*").arg_true().to_list()
    for start, stop in zip(starts, [*starts[1:], len(lines)], strict=False):
        name, *words = lines["text"][start].split()
        yield Section(name[1:].lower(), words, lines[start + 1 : stop])


def declared_count(section: Section) -> int:
    if not section.words or not re.fullmatch(r"[0-9]{1,18}", section.words[0]):
        raise InputError("*Vertices must be followed by the number of nodes.")
    limits.NODES.check(int(section.words[0]))
    return int(section.words[0])


def read_pajek(text: str, options: ReadOptions) -> Rows:
    found = list(sections(text))
    if sum(section.name == "network" for section in found) > 1:
        raise InputError(
            "this Pajek project holds several networks. Save the one you want as .net."
        )
    vertices = next((section for section in found if section.name == "vertices"), None)
    parts = [section for section in found if section.name in LINK_SECTIONS]
    if vertices is None or not parts:
        raise InputError("a Pajek network needs *Vertices, and *Edges or *Arcs.")
    count = declared_count(vertices)
    links = pl.concat([_links(section, vertices) for section in parts])

    def where(row: int) -> str:
        return f"line {links['line'][int(row)]}"

    ends = links.select("source", "target").fill_null(0).to_numpy() - 1
    for row in np.flatnonzero((ends < 0) | (ends >= count))[:1] // 2:
        raise InputError(f"{where(row)} names a node that is not declared: they are 1 to {count}.")
    names, notes = distinct_labels(list(map(str, range(1, count + 1))), _labels(vertices, count))
    rows = Rows(names, ends[:, 0], ends[:, 1], where=where, notes=notes)
    rows.attributes = {"vertex": Column.of(np.arange(1, count + 1))}
    if options.reads_weights and links["weight"].is_not_null().any():
        weights = parse_weights(links["weight"].fill_null("1"), where, options.decimal)
        if (weights != 1).any():  # writers put 1 on every edge of an unweighted network
            rows.weights = weights
            rows.notes.insert(0, "weights from the edges' values")
    return rows.with_arcs(links["arc"].to_numpy())


def _labels(vertices: Section, count: int) -> list[str | None]:
    parts = vertices.lines["text"].str.extract_groups(VERTEX).struct.unnest()
    number = parts["id"].cast(pl.Int64, strict=False)
    faulty = ~number.is_between(1, count).fill_null(False) | ~number.is_first_distinct()
    for line in vertices.lines["line"].filter(faulty)[:1]:
        raise InputError(f"line {line}: a vertex needs a number of its own, from 1 to {count}.")
    names = parts["quoted"].str.replace_all('\\"', '"', literal=True).fill_null(parts["bare"])
    return gathered(unescaped(names).replace("", None), number.to_numpy() - 1, count).to_list()


def _links(section: Section, vertices: Section) -> pl.DataFrame:
    """Return a section's links: line, source, target, weight, and whether each is an arc."""
    words = pl.col("words")
    lines = section.lines.lazy().with_columns(
        words=pl.col("text").str.replace_all(r"[ \t]{2,}|\t", " ").str.split(" ")
    )
    word = [words.list.get(at, null_on_oob=True) for at in range(3)]
    no_weight = pl.lit(None, pl.String)
    if section.name == "matrix":
        links, arcs = _matrix(lines.select("line", weight=words).explode("weight"), vertices)
    elif section.name.endswith("list"):
        links = (
            lines.filter(words.list.len() > 1)
            .with_columns(source=word[0], target=words.list.slice(1), weight=no_weight)
            .explode("target")
        )
        arcs = section.name == "arcslist"
    else:
        drawing = (word[2] >= "A") & (word[2].str.len_bytes() < 3) & (word[2] != "NA")  # c Blue
        value = pl.when(~drawing).then(word[2])
        links = lines.with_columns(source=word[0], target=word[1], weight=value)
        arcs = section.name == "arcs"
    ends = pl.col("source", "target").cast(pl.Int64, strict=False)
    return links.select("line", ends, "weight", arc=pl.lit(arcs)).collect()


def _matrix(cells: pl.LazyFrame, vertices: Section) -> tuple[pl.LazyFrame, bool]:
    """Return a matrix's links, and whether they are arcs.

    After `*Vertices 5 2`, the rows are the first two nodes and the columns are the other three.
    """
    count, second = declared_count(vertices), "".join(vertices.words[1:2])
    first_mode = int(second) if second.isdecimal() and int(second) < count else 0
    height, width = first_mode or count, count - first_mode
    numbers = cells.collect()["weight"].cast(pl.Float64, strict=False)
    if len(numbers) != height * width:
        raise InputError(f"*Matrix must hold {height} × {width} numbers, not {len(numbers):,}.")
    grid, cell = numbers.to_numpy().reshape(height, width), pl.col("cell")
    arcs = not first_mode and bool((grid != grid.T).any())
    links = cells.with_row_index("cell").filter(numbers.ne_missing(0))
    links = links.with_columns(source=cell // width + 1, target=cell % width + 1 + first_mode)
    return links.filter(pl.lit(arcs) | (pl.col("source") <= pl.col("target"))), arcs


def pajek_partition(text: str, net: Network) -> list[str]:
    """Return each node's class. The file lists them in the order of the network's own file."""
    *before, after = re.split(r"(?im)^\*partition.*", text)
    if len(before) > 1:
        raise InputError("this Pajek project holds several partitions. Save one as .clu.")
    found = re.search(r"(?im)^\s*\*vertices\s+(\d{1,18}).*([^*]*)", re.sub("%.*", "", after))
    if not found or len(classes := found[2].split()) != int(found[1]):
        raise InputError("a Pajek partition is *Vertices N, then N lines with a class each.")
    numbers = net.attributes.get("vertex")
    if numbers is None or max(map(int, numbers), default=0) > len(classes):
        raise InputError("a Pajek partition needs the Pajek network that it was made for.")
    return [classes[int(number) - 1] for number in numbers]
