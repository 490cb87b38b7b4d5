"""`egozones explore`: write the page."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from egozones.analysis.summary import network_summary
from egozones.cli.arguments import add_network, add_settings, reading_options
from egozones.core.tally import Summary
from egozones.explorer import write_explorer
from egozones.io.networks import read_network
from egozones.io.writing import protect
from egozones.methods.table import THRESHOLD, K


def add_arguments(parser: ArgumentParser, name: str) -> None:
    add_network(parser)
    parser.add_argument("--out", metavar="PAGE", required=True, help="the HTML file to write")
    add_settings(parser, (THRESHOLD, K))


def run(args: Namespace) -> tuple[Summary, str]:
    protect([args.file], [args.out])
    net = read_network(args.file, **reading_options(args))
    write_explorer(net, args.out, args.threshold, args.k, title=Path(args.file).name)
    return network_summary(net) | {"page": args.out}, f"Wrote {args.out}. Open it in a browser."
