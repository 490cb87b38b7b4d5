"""`egozones zones`, and the command of any method in the table: find, summarise and write out."""

from argparse import ArgumentParser, Namespace

from egozones.cli.arguments import add_network, add_settings, reading_options
from egozones.cli.outputs import add_outputs, output_options, with_groups, write_all
from egozones.core.tally import Summary
from egozones.io.networks import read_network
from egozones.methods.table import METHODS
from egozones.study.outputs.files import Subject, writers

TEXTS = {
    "zones": """\
{zones:,} zones among {nodes:,} nodes and {edges:,} edges, at threshold {threshold:g}
zone size     mean {mean_zone:.2f}, largest {max_zone:,}
memberships   mean {mean_membership:.2f}, most {max_membership:,}
prominent     {strongly_prominent_percent:.1f}% strongly, {weakly_prominent_percent:.1f}% weakly
embeddedness  mean {mean_embeddedness:.3f}
NetDep        {net_dep:.3f}""",
    "communities": """\
{communities:,} communities among {nodes:,} nodes and {edges:,} edges
size         mean {mean_community:.2f}, largest {max_community:,}, second {second_community:,}
covered      {covered_share:.1%} of the nodes""",
}


def add_arguments(parser: ArgumentParser, name: str) -> None:
    add_network(parser)
    add_settings(parser, METHODS[name].settings)
    add_outputs(parser)


def run(args: Namespace) -> tuple[Summary, str]:
    method, options = METHODS[args.command], output_options(args)
    net = read_network(args.file, **reading_options(args))
    options = with_groups(options, net, args)
    found = method.find(net, **{name: getattr(args, name) for name in method.defaults})
    subject = Subject(found, options)
    text = TEXTS[method.writes].format(**subject.summary)
    if args.out:
        text += write_all(writers(method.name, subject), args)
    return subject.summary, text
