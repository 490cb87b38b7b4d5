"""Networks whose groups change by planted events."""

import random
from collections.abc import Iterator
from itertools import combinations, count
from typing import NamedTuple

from egozones import History

Group = frozenset[int]
Edges = list[tuple[int, int]]


class Event(NamedTuple):
    """`nodes` are those of the groups that come of it; for a death, of the one that went."""

    time: int
    name: str
    nodes: Group


def planted_history(
    n_groups: int, steps: int, seed: int, noise: float = 0.5
) -> tuple[dict[int, Edges], list[Event]]:
    """Each step has a few events of each kind, replaces 10% of the nodes, and draws new edges.

    The share `noise` of the nodes gets an edge to anywhere.
    """
    rng, fresh = random.Random(seed), count()

    def new_nodes(size: int) -> list[int]:
        return [next(fresh) for _ in range(size)]

    def changes(groups: list[list[int]]) -> Iterator[tuple[str, list[list[int]]]]:
        for _ in range(max(n_groups // 20, 1)):
            whole = groups.pop(rng.choice([i for i, g in enumerate(groups) if len(g) >= 18]))
            cut = rng.randint(8, len(whole) - 8)
            yield "split", [whole[:cut], whole[cut:]]
            yield "shrink", [groups.pop(max(range(3), key=lambda i: len(groups[i])))]
            yield "merge", [groups.pop() + groups.pop()]
            yield "birth", [new_nodes(rng.randint(12, 30))]
            yield "death", [groups.pop()]
            yield "grow", [groups.pop()]
        yield from (("stay", [group]) for group in groups)

    groups = [new_nodes(rng.randint(12, 30)) for _ in range(n_groups)]
    snapshots, events = {0: _edges(groups, noise, rng)}, []
    for time in range(1, steps):
        rng.shuffle(groups)
        planned, groups = list(changes(groups)), []
        for name, parts in planned:
            size = len(parts[0])
            if name in ("grow", "shrink"):
                parts = [
                    parts[0] + new_nodes(size // 3) if name == "grow" else parts[0][size // 4 :]
                ]
            if name != "death":
                parts = [[next(fresh) if rng.random() < 0.1 else x for x in part] for part in parts]
                groups += parts
            events.append(Event(time, name, frozenset().union(*parts)))
        snapshots[time] = _edges(groups, noise, rng)
    return snapshots, events


def shares_found_and_false(history: History, planted: list[Event]) -> tuple[float, float]:
    """A found event is a planted one if it has its time, its name and mostly its nodes."""
    members = history.memberships().groupby(["time", "group"]).node.agg(set).to_dict()
    wanted = {event for event in planted if event.name != "stay"}
    found, hits = history.events().query("event != 'stay'"), set()
    for time, name, group in zip(found.time, found.event, found.group, strict=True):
        nodes = members[time - (name == "death"), group]
        alike = (event for event in wanted if event[:2] == (time, name))
        hits |= {event for event in alike if len(event.nodes & nodes) > len(nodes) / 2}
    return len(hits) / len(wanted), 1 - len(hits) / len(found)


def _edges(groups: list[list[int]], noise: float, rng: random.Random) -> Edges:
    nodes = [x for group in groups for x in group]
    inside = [pair for g in groups for pair in combinations(g, 2) if rng.random() < 0.8]
    return inside + [(x, rng.choice(nodes)) for x in nodes if rng.random() < noise]
