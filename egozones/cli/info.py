"""`egozones info`: what was read."""

from argparse import ArgumentParser, Namespace

from egozones.analysis.summary import network_summary
from egozones.cli.arguments import add_network, reading_options
from egozones.core.tally import Summary
from egozones.io.networks import read_network


def add_arguments(parser: ArgumentParser, name: str) -> None:
    add_network(parser)


def run(args: Namespace) -> tuple[Summary, str]:
    summary = network_summary(read_network(args.file, **reading_options(args)))
    text = """\
nodes         {nodes:,} ({isolated_nodes:,} without edges)
edges         {edges:,}
total weight  {total_weight:,.10g}
degree        mean {mean_degree:.2f}, largest {max_degree:,}"""
    return summary, text.format(**summary)
