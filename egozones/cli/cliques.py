"""`egozones cliques`: k-clique communities, for one k or several."""

import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from functools import partial
from typing import Any

import egozones as ez
from egozones.cli.arguments import add_network, add_settings, reading_options
from egozones.cli.naming import describer, first_groups
from egozones.cli.outputs import add_outputs, output_options, write_all
from egozones.core.tally import Summary
from egozones.io.delivery import Writers
from egozones.methods.cliques import clique_communities, clique_network, clique_scan
from egozones.methods.table import METHODS, K
from egozones.study.outputs.files import figure, scan_writers, writers

TEXT = """\
{communities:,} communities at k = {k} among {nodes:,} nodes and {edges:,} edges
size         mean {mean_community:.2f}, largest {max_community:,}, second {second_community:,}
covered      {covered_share:.1%} of the nodes"""
THRESHOLD = "\nthreshold    w* = {min_weight:g} keeps f* = {kept_share:.2f} of the edges"
INTENSITY = "\nintensity    at least {min_intensity:g} in each clique"
DIRECTED = "\ndirection    each clique's arcs can be ordered"
STATISTICS = """
overlaps     {mean_community_degree:.2f} for each community, clustering {community_clustering:.2f}
shared       {shared_fraction:.1%} of a community's nodes, on average"""


def add_arguments(parser: ArgumentParser, name: str) -> None:
    add_network(parser, without=["min_weight"])
    add = parser.add_argument
    add("-k", type=_sizes, default=[4], help="clique size, or several such as 3-6 (default: 4)")
    add_settings(parser, (setting for setting in METHODS[name].settings if setting is not K))
    add("--statistics", action="store_true", help="describe how the communities overlap")
    add("--scan", action="store_true", help="scan the thresholds; --out gets table and plot")
    add("--around", metavar="NODE", help="with --out, draw this node's communities")
    add_outputs(parser)


def _sizes(text: str) -> list[int]:
    if span := re.fullmatch(r"(\d{1,4})(?:-|\.\.)(\d{1,4})", text):
        return list(range(int(span[1]), int(span[2]) + 1))
    if not re.fullmatch(r"\d+(,\d+)*", text):
        raise ArgumentTypeError(f"{text!r} is not a size such as 4, a range 3-6 or a list 3,5")
    return sorted(set(map(int, text.split(","))))


def run(args: Namespace) -> tuple[Summary, str]:
    writing, options = output_options(args, "around"), reading_options(args)
    cut = options.pop("min_weight") is not None
    net = clique_network(args.file, cut, args.directed_cliques, **options)
    describe = describer(net, writing, args)
    chosen = {name: getattr(args, name) for name in METHODS["cliques"].defaults}
    settings = args.min_weight, args.min_intensity, args.directed_cliques
    text = TEXT + THRESHOLD * cut + INTENSITY * (args.min_intensity is not None)
    text += DIRECTED * args.directed_cliques + STATISTICS * args.statistics
    summaries, texts = [], []
    files: Writers = {}
    for k, found in clique_communities(net, args.k, *settings).items():
        subject = describe(found, chosen | {"k": k})
        subject.figures = found.statistics().figures if args.statistics else {}
        summaries.append(subject.summary)
        listing = first_groups(subject) if writing.say_more and len(found) else ""
        texts.append(text.format(**subject.summary) + listing)
        own = writers("cliques", subject)
        if args.around is not None and (found.groups_of(args.around) or len(args.k) == 1):
            draw = partial(ez.plot.communities_around, found, args.around)
            own["around.png"] = figure(draw, (7, 5.5))
        folder = f"k{k}/" if len(args.k) > 1 else ""
        files |= {folder + name: write for name, write in own.items()}
    text = "\n\n".join(texts)
    if args.scan:
        min_weight = args.min_weight if args.min_intensity == "auto" else None
        scan = clique_scan(net, args.k, min_weight, *settings[1:])
        text += _chosen_rows(scan)
        files |= scan_writers(scan)
    if args.out:
        text += write_all(files, args)
    return summaries[0] | ({"by_k": summaries} if len(summaries) > 1 else {}), text


def _chosen_rows(scan: Any) -> str:
    shown = scan[scan["chosen"] | ~scan["k"].duplicated(keep="last")]
    return "\n\nThe chosen and the lowest threshold of each k:\n" + shown.to_string(
        index=False, na_rep="-"
    )
