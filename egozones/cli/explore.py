"""`egozones explore`: write the page."""

from argparse import ArgumentParser, Namespace
from functools import partial
from pathlib import Path

from egozones.analysis.summary import network_summary
from egozones.cli.arguments import add_network, add_settings, reading_options
from egozones.cli.outputs import add_out, write_all
from egozones.core.tally import Summary
from egozones.errors import InputError
from egozones.explorer import write_explorer
from egozones.explorer.contents import SETTINGS, USUAL
from egozones.io.networks import files_of
from egozones.methods.cliques import clique_network
from egozones.methods.table import METHODS, MIN_WEIGHT

# Here --min-weight is the reading option, so that every method sees the same network.
OPTIONS = {name: setting for name, setting in SETTINGS.items() if setting != MIN_WEIGHT}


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


def run(args: Namespace) -> tuple[Summary, str]:
    page = Path(args.out)
    if page.is_dir():
        raise InputError(f"{page} is a folder. Name the page, as in --out {page / 'page.html'}")
    net = clique_network(args.file, False, args.directed_cliques, **reading_options(args))
    settings = {name: getattr(args, name) for name in OPTIONS}
    write = partial(
        write_explorer,
        net,
        title=Path(files_of(args.file)[0]).name,
        methods=args.methods,
        **settings,
    )
    write_all({page.name: write}, args, folder=str(page.parent))
    return network_summary(net) | {"page": args.out}, f"Wrote {args.out}. Open it in a browser."
