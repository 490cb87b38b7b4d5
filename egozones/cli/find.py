"""`egozones zones`, and the command of any method in the table: find, summarise and write out."""

from argparse import ArgumentParser, Namespace
from dataclasses import replace

from egozones.cli.arguments import add_network, add_settings, reading_options
from egozones.cli.naming import describer, first_groups
from egozones.cli.outputs import add_outputs, output_options, write_all
from egozones.core.cover import Cover
from egozones.core.tally import Summary
from egozones.io.networks import read_network
from egozones.methods.table import METHODS
from egozones.study.outputs.files import writers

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


OTHERS = """\
`egozones zones` shows who depends on whom, and `egozones cliques -k 3` the chains of triangles.
`egozones leiden` divides any network, even a random one."""
UNASKED_ZONES = 50_000  # naming more would take longer than all the rest


def add_arguments(parser: ArgumentParser, name: str) -> None:
    add_network(parser)
    add_settings(parser, METHODS[name].settings)
    add_outputs(parser)


def run(args: Namespace) -> tuple[Summary, str]:
    method, options = METHODS[args.command], output_options(args)
    net = read_network(args.file, **reading_options(args))
    describe = describer(net, options, args)
    settings = {name: getattr(args, name) for name in method.defaults}
    subject = describe(found := method.find(net, **settings), settings)
    text = TEXTS[method.writes].format(**subject.summary)
    if not len(found):
        text = "\n".join(
            [text.splitlines()[0], *found.notes, OTHERS * (method.name == "communities")]
        )
    elif not args.json and (method.writes != "zones" or options.say_more):
        text += _levels(found) + first_groups(subject)
    if args.out:
        unasked = options.names is None and not options.say_more
        if unasked and method.writes == "zones" and len(found) > UNASKED_ZONES:
            subject.options = replace(options, names=False)
            text += "\nSo many zones get their names and a map only with --names."
        text += write_all(writers(method.name, subject), args)
    return subject.summary, text


def _levels(found: Cover) -> str:
    if len(found.levels) == 1:
        return ""
    lines = ["", "", "level  communities  mean size  covered"]
    for level in found.levels:
        figures = f"{len(level):>11,}  {level.sizes.mean():>9,.1f}  {level.covered_share:>7.1%}"
        mark = "  shown; --level chooses another" * (level is found)
        lines.append(f"{level.level:>5}  {figures}{mark}")
    return "\n".join(lines)
