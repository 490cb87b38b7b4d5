"""`egozones info`: what was read."""

from argparse import ArgumentParser, Namespace

from egozones.analysis.summary import network_summary
from egozones.cli.arguments import add_network, reading_options
from egozones.core.tally import Summary
from egozones.io.networks import read_network
from egozones.io.readings.rules import LAYOUT


def add_arguments(parser: ArgumentParser, name: str) -> None:
    add_network(parser)


def run(args: Namespace) -> tuple[Summary, str]:
    summary = network_summary(read_network(args.file, **reading_options(args)))
    layouts = [note.removeprefix(LAYOUT) for note in summary["notes"] if note.startswith(LAYOUT)]
    summary["layout"] = layouts[0] if layouts else None
    text = "layout        {layout}\n" if layouts else ""
    text += """\
nodes         {nodes:,} ({isolated_nodes:,} without edges)
edges         {edges:,}
total weight  {total_weight:,.10g}
degree        mean {mean_degree:.2f}, largest {max_degree:,}"""
    return summary, text.format(**summary)
