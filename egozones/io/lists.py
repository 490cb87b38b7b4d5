"""Formats with a line for a node and its neighbours: Cytoscape's SIF, and adjacency lists."""

import re

import polars as pl

from egozones.errors import InputError
from egozones.io.grid import without_comments
from egozones.io.options import ReadOptions
from egozones.io.rows import Rows, first


def read_sif(text: str, options: ReadOptions) -> Rows:
    """Each line is a node, a type of interaction, and that interaction's other nodes."""
    words = _words(text, options)
    if (short := words.list.len() == 2).any():
        raise InputError(
            f"line {first(short) + 1} has a node and an interaction, but no second node. If the "
            "file has no interaction types, pass --format edges."
        )
    return _rows(words, 2)


def read_adjacency_list(text: str, options: ReadOptions) -> Rows:
    return _rows(_words(re.sub(r"\A(#.*\n)+", "", text), options), 1)


def _words(text: str, options: ReadOptions) -> pl.Series:
    """Split each line at tabs or, if the file has none, at spaces."""
    text, _ = without_comments(text, options)
    word = r"[^\t ](?:[^\t]*[^\t ])?" if "\t" in text else r"[^ ]+"
    return pl.Series("words", [text]).str.split("\n").explode().str.extract_all(word)


def _rows(lines: pl.Series, skipped: int) -> Rows:
    words = pl.col("words")
    frame = lines.to_frame().select(source=words.list.first(), target=words.list.slice(skipped))
    edges = frame.filter(pl.col("target").list.len() > 0).explode("target")
    return Rows.from_names(edges["source"], edges["target"], frame["source"].drop_nulls())
