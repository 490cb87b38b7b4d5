"""`egozones explore`: write the page."""

from argparse import ArgumentParser, Namespace
from dataclasses import fields
from pathlib import Path

from egozones.analysis.summary import network_summary
from egozones.cli.arguments import (
    add_group_options,
    add_network,
    add_options,
    add_settings,
    group_options,
    reading_options,
)
from egozones.cli.outputs import add_out, write_all
from egozones.core.tally import Summary
from egozones.errors import InputError
from egozones.explorer import explore
from egozones.explorer.contents import SETTINGS, USUAL
from egozones.io.descriptions.options import DescribeOptions
from egozones.io.networks import files_of
from egozones.methods.cliques import clique_network
from egozones.methods.table import METHODS, MIN_WEIGHT

# Here --min-weight is the reading option, so that every method sees the same network.
OPTIONS = {name: setting for name, setting in SETTINGS.items() if setting != MIN_WEIGHT}
KNOWN = [option.name for option in fields(DescribeOptions)]


def add_arguments(parser: ArgumentParser, name: str) -> None:
    add_network(parser)
    add_out(parser, "the HTML file to write", "PAGE", needed=True)
    parser.add_argument(
        "--methods",
        nargs="+",
        action="extend",
        choices=METHODS,
        metavar="NAME",
        help=f"any of {', '.join(METHODS)} (default: {' '.join(USUAL)})",
    )
    add_settings(parser, OPTIONS.values())
    add_options(parser, "what is known about the nodes", DescribeOptions)
    add_group_options(parser)


def run(args: Namespace) -> tuple[Summary, str]:
    page = Path(args.out)
    if page.is_dir():
        raise InputError(f"{page} is a folder. Name the page, as in --out {page / 'page.html'}")
    net = clique_network(args.file, False, args.directed_cliques, **reading_options(args))
    options = {name: getattr(args, name) for name in (*OPTIONS, *KNOWN)} | group_options(args)
    title = Path(files_of(args.file)[0]).name
    made = explore(net, title=title, methods=args.methods, **options)
    write_all({page.name: made.write}, args, folder=str(page.parent))
    return network_summary(net) | {"page": args.out}, f"Wrote {args.out}. Open it in a browser."
