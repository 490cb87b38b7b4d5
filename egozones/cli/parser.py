"""The list of commands. Only the one that is asked for is imported, so `--help` answers at once.

A command's module has `add_arguments(parser, name)`, and `run(args)`, which returns the object that
--json prints and the text for people. A method without a module of its own is served by `find`.
"""

from argparse import ArgumentParser, Namespace
from importlib import import_module
from importlib.util import find_spec

from egozones import __version__
from egozones.methods.table import METHODS

COMMANDS = {
    "info": "say what was read, merged and dropped",
    **{name: method.purpose for name, method in METHODS.items()},
    "explain": "explain one node's zones, roles and communities",
    "compare": "score methods against known groups",
    "track": "follow the groups through time",
    "explore": "write a page for exploring the groups, offline",
    "run": "run a study, or regenerate the paper",
}


def parse(words: list[str]) -> Namespace:
    parser = ArgumentParser(prog="egozones", description="Find overlapping groups in a network.")
    parser.add_argument("--version", action="version", version=f"egozones {__version__}")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for name, purpose in COMMANDS.items():
        sub = commands.add_parser(
            name, help=purpose, description=f"{purpose[0].upper()}{purpose[1:]}."
        )
        if words[:1] == [name]:
            own = f"egozones.cli.{name}"
            module = import_module(own if find_spec(own) else "egozones.cli.find")
            module.add_arguments(sub, name)
            sub.set_defaults(run=module.run)
    return parser.parse_args(words)
