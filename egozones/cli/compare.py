"""`egozones compare`: methods against known groups, two controls and each other."""

from __future__ import annotations

import logging
import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterable
from functools import partial

from egozones.analysis.comparison import DRAWS, agreement, compare
from egozones.analysis.summary import network_summary, truth_summary
from egozones.cli.arguments import (
    add_group_options,
    add_network,
    add_settings,
    group_options,
    reading_options,
)
from egozones.cli.outputs import add_out, table, write_all
from egozones.core.cover import Cover
from egozones.core.deferred import pd
from egozones.core.measures import DEFAULT_MEASURES, MEASURES, fair_measures
from egozones.core.network import Network
from egozones.core.tally import Summary
from egozones.core.wording import counted
from egozones.errors import InputError, LimitError
from egozones.io.delivery import Writers
from egozones.io.groups.options import LAYOUTS
from egozones.io.groups.reading import attribute_groups, read_groups
from egozones.io.networks import read_network
from egozones.methods.table import METHODS, MIN_WEIGHT

USUAL = ["zones", "cliques", "louvain", "communities"]
BETTER = """\
The {method} are those of level {level}. Level {best_level} fits the known groups better, with \
onmi_mcdaid {best_onmi_mcdaid:.3f}: pass --level {best_level}."""
# Here --min-weight is the reading option, so that every method sees the same network.
SETTINGS = {s.name: s for method in METHODS.values() for s in method.settings if s != MIN_WEIGHT}


def add_arguments(parser: ArgumentParser, name: str) -> None:
    add_network(parser)
    truth = parser.add_mutually_exclusive_group()
    truth.add_argument("--truth", metavar="GROUPS", help="a file of the known groups")
    truth.add_argument("--attribute", metavar="NAME", help="a node attribute that gives them")
    add, several = parser.add_argument, partial(parser.add_argument, nargs="+", action="extend")
    several("--methods", choices=METHODS, metavar="NAME", help=_among(METHODS, USUAL))
    several("--groups", type=_named, default=[], metavar="NAME=FILE", help="others' results")
    add("--groups-layout", choices=LAYOUTS, help="how the files of --groups are laid out")
    several("--measures", choices=MEASURES, metavar="NAME", help=_among(MEASURES, DEFAULT_MEASURES))
    add("--min-size", type=int, metavar="N", help="leave out smaller groups, and repeated ones")
    add("--draws", type=int, default=DRAWS, metavar="N", help=f"random sets (default: {DRAWS})")
    add_group_options(parser)
    add_settings(parser, SETTINGS.values())
    add_out(parser, "write the scores and each group's matches into this folder")


def _among(names: Iterable[str], default: Iterable[str]) -> str:
    return f"any of {', '.join(names)} (default: {' '.join(default)})"


def _named(text: str) -> tuple[str, str]:
    name, _, path = text.partition("=")
    if not name or not path:
        raise ArgumentTypeError(f"{text!r} is not NAME=FILE, such as mcl=clusters.txt")
    return name, path


def run(args: Namespace) -> tuple[Summary, str]:
    methods = list(dict.fromkeys(args.methods or USUAL))
    files = _match_files([*methods, *(name for name, _ in args.groups)])
    options = reading_options(args)
    if args.directed_cliques:
        options["directed"] = options["directed"] or "keep"
    net = read_network(args.file, **options)
    truth = _truth(net, args)
    given = {name: _others_groups(path, net, args.groups_layout) for name, path in args.groups}
    covers = _found(net, methods, args) | given
    scores = compare(covers, truth, args.seed, args.measures, args.min_size, args.draws)
    pairs = agreement(covers, min_size=args.min_size)

    summary = network_summary(net)
    rows = [{k: v for k, v in row.items() if pd.notna(v)} for row in scores.to_dict("records")]
    summary |= {"methods": rows, "agreement": pairs.to_dict("records")}
    writers: Writers = {"scores.tsv": table(lambda: scores), "agreement.tsv": table(lambda: pairs)}
    heading = [f"cliques at k = {args.k}"] if "cliques" in methods else []
    parts = [_text(scores[["method", "groups", "covered_share", "modularity"]].set_index("method"))]
    if truth is not None:
        truth = truth if args.min_size is None else truth.distinct(args.min_size)
        heading.insert(0, counted(len(truth), "known group"))
        parts.insert(0, _beside_controls(scores, fair_measures(args.measures), args.draws))
        parts[1:1] = (BETTER.format(**r) for r in rows if r.get("best_level") != r.get("level"))
        summary |= {"truth_groups": len(truth), "truth_sizes": truth.sizes.tolist()}
        if "zones" in methods and "zones" in covers:
            summary |= truth_summary(truth, covers["zones"].unique_matches(truth))
        writers |= {files[m]: table(partial(c.best_matches, truth)) for m, c in covers.items()}
    if len(pairs):
        both = pairs["first"] + " and " + pairs["second"]
        parts.append(_text(pairs.set_index(both)[["onmi_mcdaid"]]))
    text = "\n\n".join(filter(None, ["; ".join(heading), *parts]))
    if args.out:
        text += write_all(writers, args, args.truth, *(path for _, path in args.groups))
    return summary, text


def _match_files(names: list[str]) -> dict[str, str]:
    """Return each name's file of matches. Refuse names that some system would take for one."""
    files: dict[str, str] = {}
    for name in names:
        file = "matches_" + re.sub(r"[^\w-]+", "_", name)[:50] + ".tsv"
        if file.casefold() in map(str.casefold, files.values()):
            raise InputError(f"--groups {name}=... is too like another method's name. Rename it.")
        files[name] = file
    return files


def _truth(net: Network, args: Namespace) -> Cover | None:
    if args.truth:
        truth = read_groups(args.truth, net, **group_options(args))
    elif args.attribute:
        truth = attribute_groups(net, args.attribute)
    else:
        return None
    if args.min_size is not None and args.min_size > truth.sizes.max(initial=0):
        raise InputError(f"No known group has {args.min_size} nodes. Lower --min-size.")
    return truth


def _others_groups(path: str, net: Network, layout: str | None) -> Cover:
    try:
        return read_groups(path, net, layout, results=True)
    except InputError as error:
        raise InputError(str(error).replace("--layout", "--groups-layout")) from None


def _found(net: Network, methods: list[str], args: Namespace) -> dict[str, Cover]:
    """Run the methods. One that is past a limit is reported, and the rest go on."""
    covers = {}
    for name in methods:
        settings = {key: getattr(args, key) for key in METHODS[name].defaults if key in SETTINGS}
        try:
            covers[name] = METHODS[name].find(net, **settings)
        except LimitError as error:
            logging.getLogger("egozones").warning("The method %s is left out. %s", name, error)
    return covers


def _beside_controls(scores: pd.DataFrame, measures: list[str], draws: int) -> str:
    labels, lines = [], []
    for row in scores.to_dict("records"):
        chance = (f"{row[f'random_{m}']:.3f} ±{row[f'random_{m}_sd']:.3f}" for m in measures)
        labels += [row["method"], "  at random"]
        lines += [
            [row["groups"], *(f"{row[m]:<12.3f}" for m in measures)],
            [row["groups"], *chance],
        ]
    labels.append("neighbours")
    control = (f"{row[f'neighbours_{m}']:<12.3f}" for m in measures)
    lines.append([row["neighbours_groups"], *control])
    charging = ", ".join(name for name in measures if MEASURES[name].charges_surplus)
    return (
        _text(pd.DataFrame(lines, labels, ["groups", *(f"{m:12}" for m in measures)]))
        + f"\nat random: connected groups of the same sizes; mean and spread of {draws} draws"
        + "\nneighbours: each node with its neighbours, a control that finds nothing"
        + f"\nSurplus groups are charged for by {charging}."
    )


def _text(rows: pd.DataFrame) -> str:
    return str(rows.rename_axis(None).to_string(float_format="{:.3f}".format))
