"""From the text of a file of groups to lines of cells, or to what a program printed."""

import ast
import json
import re
from contextlib import suppress
from typing import Any

from egozones.io.groups.lines import TOP, Lines, Nodes, has_named_node, names_columns
from egozones.io.groups.options import TABLES, GroupOptions
from egozones.io.tables.text import find_delimiter, split_records

SAMPLE = 1 << 16  # characters, in which a format shows
R_ITEM = re.compile(r"(?m)^(?:\[\[(\d+)\]\]|\$`?([^`\n]+)`?)$")  # of a list that R printed
GLUED_NAME = re.compile(r'(?m)^([^\t\n:=,;"]+)[:=]([^\s,;]+)(?!.*\t)')  # left=a,b,c
HEADING = re.compile(r"(?im)^(community|cluster|group|module|complex) #?\d+:? *$")
LEADING_NAME = re.compile(r'\s*(?:([^\t:,;"]+):|(\[ *\d+\]))(?: +|$)(?!.*\t)')


def split_lines(text: str, comments: list[str], nodes: Nodes, options: GroupOptions) -> Lines:
    """Split text into cells. The last of the comments above it is kept if it is a header."""
    text = _tidied(text, nodes)
    rows = _top_lines(text)
    if not options.delimiter and all(map(LEADING_NAME.match, rows[1:] or rows)):
        first, _, rest = text.strip().partition("\n")
        titled = LEADING_NAME.match(first) or not has_named_node(first.split(), nodes)
        if titled and all(map(LEADING_NAME.match, filter(str.strip, rest.split("\n")))):
            return _lines_after_names(text, nodes, options)
    delimiter = _delimiter(text, nodes, options)
    if any(names_columns(row.split("\t"), nodes) for row in rows):
        delimiter = delimiter if options.delimiter else "\t"  # under a long preamble
    lines = list(split_records(text, delimiter))
    for _, names in split_records("".join(comments[-1:]).lstrip("#% ").replace('"', ""), delimiter):
        if lines and len(names) == len(lines[0][1]) and names_columns(names, nodes):
            if options.layout in (None, *TABLES):
                lines.insert(0, (lines[0][0] - 1, names))
    return lines


def _top_lines(text: str) -> list[str]:
    return list(filter(str.strip, text[:SAMPLE].split("\n")))[:TOP]


def _tidied(text: str, nodes: Nodes) -> str:
    """Drop headings above lines of members, and write names before them as in `name: a b`."""
    text = re.sub(r"(?m)^#module \d+ size:.*", "", text) if "#module" in text else text
    if R_ITEM.match(text):
        return re.sub(r"\n *\[\d+\]", "", R_ITEM.sub(r"\1\2:", text))
    top = _top_lines(text)
    headed = [bool(HEADING.match(line)) and line not in nodes for line in top]
    if all(headed[::2]) and not any(headed[1::2]) and len(top) > 2:
        return HEADING.sub("", text)
    firsts = dict(GLUED_NAME.findall("\n".join(top)))
    glued = len(firsts) == len(top) and 2 * sum(n in nodes for n in firsts.values()) > len(top)
    if glued and not any(":" in label or "=" in label for label in nodes):
        return GLUED_NAME.sub(r"\1: \2", text)
    return text


def _delimiter(text: str, nodes: Nodes, options: GroupOptions) -> str:
    delimiter = find_delimiter(text, options.reading())
    # Most lines may hold a single node, and so no tab. Then the labels' own commas or spaces win.
    in_labels = delimiter != "\t" and "\t" in text and any(delimiter in label for label in nodes)
    return "\t" if in_labels and not options.delimiter else delimiter


def _lines_after_names(text: str, nodes: Nodes, options: GroupOptions) -> Lines:
    """Split lines such as `Cluster 1: a, b` or `[0] a, b`. A name that is a number is no node."""
    found = list(map(LEADING_NAME.match, text.split("\n")))
    names = {at: name[1] or name[2] for at, name in enumerate(found, 1) if name}
    text = "\n".join(name.string[name.end() :] if name else "" for name in found)
    delimiter = _delimiter(text, nodes, options)
    lines = split_records(text, "," if delimiter == " " and ", " in text else delimiter)
    return [(at, (names[at] + ":" * names[at].isdecimal(), *cells)) for at, cells in lines]


def printed_groups(text: str) -> Any:
    """Return the lists, sets or dictionary that Python printed or saved as JSON, if so it is."""
    if not re.match(r"\s*(frozenset\()?[\[{(]", text):
        return None
    text = re.sub(r"frozenset\((.*?\})\)|np\.\w+\((.*?)\)", lambda it: it[1] or it[2], text).strip()
    for source in (text, "[" + re.sub(r",?\s*\n", ",", text) + "]"):
        for parse in (json.loads, ast.literal_eval):
            with suppress(SyntaxError, ValueError, TypeError, MemoryError, RecursionError):
                value = _as_text(parse(source))
                if isinstance(value, dict):  # as cdlib and D3 save them
                    return value.get("communities", value.get("nodes", value))
                return [value] if set(map(type, value)) == {str} else value
    return None


def _as_text(value: Any) -> Any:
    if isinstance(value, dict):
        return {str(key): _as_text(item) for key, item in value.items()}
    if isinstance(value, (list, set, tuple)):
        return (tuple if isinstance(value, tuple) else list)(map(_as_text, value))
    return str(value)
