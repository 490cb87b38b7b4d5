"""`egozones explain`: one node, for a person to read."""

import json
import re
import textwrap
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable
from itertools import groupby, product
from typing import Any

from egozones.analysis.explanation import USUAL, explain
from egozones.analysis.notebook import core
from egozones.analysis.removal import Effect, removal_effects
from egozones.analysis.summary import network_summary
from egozones.cli.arguments import add_network, add_settings, reading_options
from egozones.core.network import Network
from egozones.core.tally import Summary
from egozones.core.wording import counted, listed, listed_labels
from egozones.io.networks import read_network
from egozones.methods.table import LEVEL, METHODS, RESOLUTION, SEED, THRESHOLD, K
from egozones.methods.zones import ROLES

MOST = 15  # names in a list, and rows in a table; --json has them all
HEAD = """\
{node} is {prominency_type} (prominency {prominency:.2f}), with {neighbours}:
it depends on {ow_dep}, {ow_indep} depend on it, {tw_dep} do both, and {tw_indep} neither."""
MEMBERSHIP = """\
It is in community {community} ({size:,} nodes, strength {strength:,.1f}), \
with a strength of its own of {membership_strength:,.1f}:
{share:.0%} of its weight goes there{free}, where chance would send {chance_share:.1%}."""
FREE = " ({free_share:.0%} of what its other communities leave)"


def add_arguments(parser: ArgumentParser, name: str) -> None:
    add_network(parser)
    parser.add_argument("node", metavar="NODE", help="the node's label")
    parser.add_argument("--removed", action="store_true", help="say what changes without it")
    text = f"any of {', '.join(METHODS)} (default: {' '.join(USUAL)})"
    parser.add_argument(
        "--methods", nargs="+", action="extend", choices=METHODS, metavar="NAME", help=text
    )
    add_settings(parser, (THRESHOLD, K, RESOLUTION, SEED, LEVEL))


def run(args: Namespace) -> tuple[Summary, str]:
    net = read_network(args.file, **reading_options(args))
    if args.removed:
        return _removed(net, args)
    settings = args.threshold, args.k, args.resolution, args.seed, args.level
    found = explain(net, args.node, *settings, args.methods or USUAL)
    neighbours = counted(found["degree"], "neighbour")
    sections = [[f"{args.node} has {neighbours}."]]
    if "zone" in found:
        sections = [[HEAD.format(**found | {"neighbours": neighbours})]]
    if "levels" in found:
        sections += [*_overlapping(found["overlapping_communities"]), _levels(found["levels"])]
    if "zone" in found:
        sections += [_own_zone(found["zone"]), _roles(found["roles"])]
    sections.append(_groups(found.get("communities"), "clique community", f" at k = {args.k}"))
    for method, groups in found.get("groups", {}).items():
        sections.append(_groups(groups, f"{method.capitalize()} community"))
    sections.append(_dependencies(found.get("neighbours", []), args.threshold))
    return network_summary(net) | found, "\n\n".join(map("\n".join, filter(None, sections)))


def _removed(net: Network, args: Namespace) -> tuple[Summary, str]:
    effects = removal_effects(net, args.node, args.threshold, args.k)
    effects.sort(key=lambda effect: -len(effect["members"]))
    lines = [f"Without {args.node}:"]
    for kind, fate in product(("zone", "community"), ("vanishes", "splits", "changes")):
        own = [effect for effect in effects if (effect["kind"], effect["fate"]) == (kind, fate)]
        if own:
            verb = fate if len(own) == 1 else re.sub(r"(?<=sh)es$|s$", "", fate)
            lines += ["", f"{counted(len(own), kind)} {verb}", *map(_fate, own[:MOST])]
            lines += [f"  and {len(own) - MOST:,} more; --json lists them all"] * (len(own) > MOST)
    listed_sets = json.loads(json.dumps(effects, default=sorted))
    return network_summary(net) | {"node": args.node, "effects": listed_sets}, "\n".join(lines)


def _fate(effect: Effect) -> str:
    name = listed(sorted(effect.get("egos") or effect["members"]), 3)
    sizes = listed(sorted(map(len, effect["becomes"]), reverse=True), 8)
    after = "the same nodes in other roles" if effect["becomes"] == [effect["members"]] else sizes
    return f"  {name}: {counted(len(effect['members']), 'node')}" + (
        f", then {after}" if sizes else ""
    )


def _line(title: str, names: Iterable[object]) -> str:
    return _wrapped(title, listed_labels(names, MOST))


def _wrapped(title: str, text: str) -> str:
    return textwrap.fill(
        text,
        96,
        initial_indent=f"  {title:<12}",
        subsequent_indent=" " * 14,
        break_on_hyphens=False,
    )


def _overlapping(rows: list[dict[str, Any]]) -> list[list[str]]:
    if not rows:
        return [["It is in no community: no group that stands out from chance fits its edges."]]
    sections = [
        [
            MEMBERSHIP.format(
                **row, size=len(row["members"]), free=FREE.format(**row) * (len(rows) > 1)
            ),
            _line("through", row["neighbours"]),
            _line("members", row["members"]),
            *([_wrapped("core", core(row))] if row["zones"] else []),
        ]
        for row in rows[:MOST]
    ]
    more = f"It is in {len(rows) - MOST:,} more; --json lists them all"
    return sections + [[more]] * (len(rows) > MOST)


def _levels(rows: list[dict[str, Any]]) -> list[str]:
    if not any(row["level"] for row in rows):
        return []
    lines = ["Its communities at every level, finest first"]
    for level, own in groupby(rows, key=lambda row: row["level"]):
        groups = (f"{row['community']} ({counted(row['size'], 'node')})" for row in own)
        lines.append(_wrapped(f"level {level}", listed(groups, MOST)))
    return lines


def _own_zone(zone: dict[str, list[str]]) -> list[str]:
    title = f"Its zone has {counted(sum(map(len, zone.values())), 'node')}"
    return [title, *(_line(role, members) for role, members in zone.items() if members)]


def _roles(rows: list[dict[str, Any]]) -> list[str]:
    largest_first = sorted(rows, key=lambda row: -row["size"])
    egos = {role: [row["ego"] for row in largest_first if row["role"] == role] for role in ROLES}
    title = f"It is in {counted(len(rows), 'other zone')}" + ", each named by its ego" * (
        len(rows) > 1
    )
    return [title, *(_line(role, names) for role, names in egos.items() if names)]


def _groups(groups: list[list[str]] | None, noun: str, setting: str = "") -> list[str]:
    if groups is None:
        return []
    title = f"It is in {counted(len(groups), noun)}{setting}"
    return [title, *(_line(counted(len(group), "node"), group) for group in groups[:MOST])]


def _dependencies(rows: list[dict[str, Any]], threshold: float) -> list[str]:
    if not rows:
        return []
    width = max(len(row["node"]) for row in [*rows[:MOST], {"node": "neighbour"}])
    lines = [
        f"Dependencies, which count from {threshold:g}",
        f"  {'neighbour':<{width}}  it on them  they on it",
        *(
            f"  {row['node']:<{width}}  {row['on']:>10.3f}  {row['of']:>10.3f}  " + row["relation"]
            for row in rows[:MOST]
        ),
    ]
    return lines + [f"  and {len(rows) - MOST:,} more; --json lists them all"] * (len(rows) > MOST)
