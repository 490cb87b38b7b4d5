"""`egozones compare`: every method against known groups."""

from argparse import ArgumentParser, Namespace
from functools import partial

from egozones.analysis.comparison import compare
from egozones.analysis.summary import network_summary, truth_summary
from egozones.cli.arguments import (
    add_group_options,
    add_network,
    add_settings,
    group_options,
    reading_options,
)
from egozones.cli.outputs import add_out, table, write_all
from egozones.core.tally import Summary
from egozones.io.groups import attribute_groups, read_groups
from egozones.io.networks import read_network
from egozones.methods.cliques import cliques_if_possible
from egozones.methods.louvain import louvain_communities
from egozones.methods.table import SEED, THRESHOLD, K
from egozones.methods.zones import ego_zones


def add_arguments(parser: ArgumentParser, name: str) -> None:
    add_network(parser)
    truth = parser.add_mutually_exclusive_group(required=True)
    truth.add_argument("--truth", metavar="GROUPS", help="a file of the known groups")
    truth.add_argument("--attribute", metavar="NAME", help="a node attribute that gives them")
    add_group_options(parser)
    add_settings(parser, (THRESHOLD, K, SEED))
    add_out(parser, "write the scores and each group's matches into this folder")


def run(args: Namespace) -> tuple[Summary, str]:
    net = read_network(args.file, **reading_options(args))
    if args.truth:
        truth = read_groups(args.truth, net, **group_options(args))
    else:
        truth = attribute_groups(net, args.attribute)
    zones = ego_zones(net, args.threshold)
    found = {
        "zones": zones,
        "cliques": cliques_if_possible(net, args.k),
        "louvain": louvain_communities(net, args.seed),
    }
    covers = {method: cover for method, cover in found.items() if cover is not None}
    scores = compare(covers, truth, args.seed)
    summary = network_summary(net) | truth_summary(truth, zones.unique_matches(truth))
    summary |= {"truth_sizes": truth.sizes.tolist(), "methods": scores.to_dict("records")}
    rows = scores.set_index("method").astype(object).T.rename_axis(columns=None)
    text = f"{len(truth):,} known groups; cliques at k = {args.k}\n"
    text += rows.to_string(float_format="{:.3f}".format)
    if args.out:
        writers = {
            f"matches_{m}.tsv": table(partial(c.best_matches, truth)) for m, c in covers.items()
        }
        text += write_all({"scores.tsv": table(lambda: scores), **writers}, args, args.truth)
    return summary, text
