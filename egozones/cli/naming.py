"""What a method's command knows about its groups, and the first of them for the printout."""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Callable
from typing import Any

import numpy as np

import egozones as ez
from egozones.analysis.leading import leading
from egozones.cli.arguments import group_options
from egozones.core.cover import Cover
from egozones.core.network import Network
from egozones.core.wording import listed_labels
from egozones.study.outputs.files import OutputOptions
from egozones.study.outputs.subject import Subject, knowledge

FIRST_GROUPS, LEADING_MEMBERS = 10, 4
FIGURES = {"size": "{:,}", "support": "{:.2f}", "hits": "{:,}", "hits_q": "{:.2g}"}


def describer(
    net: Network, options: OutputOptions, args: Namespace
) -> Callable[[Cover, dict[str, Any]], Subject]:
    """Read the options' files now, so that a faulty one is refused before the method runs.

    Return a function that takes the groups and the settings that they were found with.
    """
    known = knowledge(net, options, **group_options(args)) if options.say_more else None

    def describe(found: Cover, settings: dict[str, Any]) -> Subject:
        subject = Subject(found, options, known)
        if options.support:
            subject.support = ez.support(
                net, args.command, found=found, all_levels=True, **settings
            )
        return subject

    return describe


def first_groups(subject: Subject) -> str:
    """List the first groups by name. If nothing could name them, list their leading members."""
    cover, net = subject.cover, subject.cover.network
    has_names = subject.options.say_more or net.attributes or net.papers is not None
    figures, heading, texts = (_named if has_names else _led)(subject)
    columns = [[name, *cells] for name, cells in figures.items()]
    widths = [max(5, *map(len, column)) for column in columns]
    lines = [
        "  ".join([*map(str.rjust, cells, widths), text])
        for *cells, text in zip(*columns, [heading, *texts], strict=True)
    ]
    more = len(cover) - len(texts)
    return "\n".join(["", "", *lines, *[f"and {more:,} more"] * (more > 0)])


def _named(subject: Subject) -> tuple[dict[str, list[str]], str, list[str]]:
    """With hits, the groups that are richest in them come first."""
    table = subject.about.group_table()
    table = table.sort_values("hits_rank", kind="stable") if "hits_rank" in table else table
    first, layouts = table.head(FIRST_GROUPS), {subject.cover.noun: "{}", **FIGURES}
    figures = {n: list(map(layouts[n].format, first[n])) for n in layouts if n in first}
    texts = [" ".join(name.split()) for name in first["name"]]
    for at, evidence in enumerate(first["evidence"]):
        texts[at] += f"  [{evidence}]" * (evidence != "members")
    return figures, "name", texts


def _led(subject: Subject) -> tuple[dict[str, list[str]], str, list[str]]:
    cover = subject.cover
    first = cover.select(np.arange(len(cover)) < FIRST_GROUPS)
    labels = cover.network.printable_labels[leading(first).members]
    texts = [
        listed_labels(members[:LEADING_MEMBERS], LEADING_MEMBERS)
        for members in np.split(labels, first.indptr[1:-1])
    ]
    numbers, sizes = map(str, range(len(first))), map("{:,}".format, first.sizes)
    return {cover.noun: list(numbers), "size": list(sizes)}, "leading members", texts
