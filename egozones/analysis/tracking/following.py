"""Find the groups of each snapshot, and link them to those of the next."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import fields
from functools import partial
from itertools import count, pairwise, starmap
from numbers import Integral, Real
from os import PathLike
from typing import Any, Literal

import numpy as np

from egozones.advice import option
from egozones.analysis.tracking.history import History
from egozones.analysis.tracking.joint import by_joint_communities
from egozones.analysis.tracking.levels import at_level, steady_levels
from egozones.analysis.tracking.links import Links, Step, by_egos, by_overlap
from egozones.core.cover import Cover
from egozones.core.docstrings import lists_options
from egozones.core.labels import Numerals
from egozones.core.network import Network
from egozones.core.wording import listed, nearest
from egozones.errors import InputError, naming
from egozones.io.networks import is_files
from egozones.io.options import ReadOptions
from egozones.io.tables.column import Column
from egozones.io.times.options import TimeOptions
from egozones.io.times.snapshots import as_snapshot, in_order, read_snapshots
from egozones.kernels.threads import spread
from egozones.methods.cliques import CliqueCommunities
from egozones.methods.table import METHODS, SETTINGS, Method, method_named
from egozones.methods.zones import Zones

METHOD = "communities"
MIN_JACCARD = 0.3
MIN_CHANGE = 0.15  # a stray member or two of a group of twenty is no event
MIN_SHARED = 0.2  # two kinds of name for yeast's proteins agree on a tenth of them
SMALL = 10**6  # edges; larger snapshots fill the threads, and the memory, on their own


@lists_options(TimeOptions, ReadOptions, SETTINGS.values())
def track(
    snapshots: Any,
    method: str = METHOD,
    *,
    level: int | Literal["auto"] | None = None,
    min_jaccard: float = MIN_JACCARD,
    min_change: float = MIN_CHANGE,
    min_shared: float = MIN_SHARED,
    **options: Any,
) -> History:
    """Find the groups of a network at several times, and follow each through them.

    Zones follow their egos, and clique communities are matched within the communities of two
    snapshots' union. Other groups are matched by their Jaccard index.

    Parameters
    ----------
    snapshots : dict, or a table
        A mapping from times to networks, or to covers that you have already. Or one table, with its
        times in the column `time`, which `window`, `step` and `cumulative` cut into snapshots.
    method : {"communities", "zones", "cliques", "louvain", "leiden"}, default "communities"
    level : int or "auto", optional
        The level of a hierarchy to follow: 0 is the finest and −1 the coarsest. With "auto", levels
        of one scale are chosen. That is the default, except that covers are taken as given.
    min_jaccard : float, default 0.3
        The overlap from which two groups are linked.
    min_change : float, default 0.15
        The share by which a group's size must change for it to grow or shrink.
    min_shared : float, default 0.2
        Two consecutive networks are refused if the smaller has less than this share of its nodes in
        the other, since their labels are then probably of two kinds.
    **options
        Those below: for the times, for reading, and for the chosen method.

    Returns
    -------
    History

    Examples
    --------
    >>> import egozones as ez
    >>> triangle = [(1, 2), (2, 3), (1, 3)]
    >>> history = ez.track({2019: triangle, 2020: [*triangle, (2, 4), (3, 4)]}, "cliques", k=3)
    >>> history.events()[["time", "event", "group", "size"]]
       time event  group  size
    0  2020  grow      0     4

    References
    ----------
    G. Palla, A.-L. Barabási and T. Vicsek, "Quantifying social group evolution", Nature 446,
    664–667 (2007).
    D. Greene, D. Doyle and P. Cunningham, "Tracking the evolution of communities in dynamic social
    networks", ASONAM (2010).
    """
    shares = {"min_jaccard": min_jaccard, "min_change": min_change, "min_shared": min_shared}
    for name, share in shares.items():
        if not (isinstance(share, Real) and 0 <= float(share) <= 1):
            raise InputError(f"{option(name)} must be from 0 to 1, not {share!r}.")
    if not (level in (None, "auto") or isinstance(level, Integral)):
        raise InputError(f"{option('level')} must be a whole number or 'auto', not {level!r}.")
    chosen = method_named(method)
    settings, timing, reading = _sorted_out(options, chosen)
    given, notes = _snapshots(snapshots, timing, reading)
    networks = [item.network if isinstance(item, Cover) else item for item in given.values()]
    places = list(_places(networks))
    if not notes:  # the snapshots of one table write their labels alike
        _check_shared(list(given), networks, places, min_shared)
    each: Any = _side_by_side if all(net.n_edges < SMALL for net in networks) else starmap
    covers = list(each(partial(_groups, chosen, settings), given.items()))
    if level == "auto" or (level is None and not any(isinstance(s, Cover) for s in given.values())):
        covers = steady_levels(covers, places)
    elif level is not None:
        covers = [at_level(cover, level) for cover in covers]
    links = list(each(partial(_links, min_jaccard), zip(map(Step, covers, covers[1:], places))))
    return History(list(given), covers, links, min_change, notes)


def _sorted_out(
    keywords: dict[str, Any], method: Method
) -> tuple[dict[str, Any], TimeOptions, dict[str, Any]]:
    """Return the keywords for the method, for the times and for reading."""
    rest = dict(keywords)
    names = [list(method.defaults)]
    names += [[each.name for each in fields(options)] for options in (TimeOptions, ReadOptions)]
    settings, timing, reading = ({n: rest.pop(n) for n in kind if n in rest} for kind in names)
    for name in rest:
        owners = [other.name for other in METHODS.values() if name in other.defaults]
        hint = f" It needs {option('method', owners[0])}." if owners else ""
        hint = hint or nearest(name, (known for kind in names for known in kind))
        raise InputError(f"{option(name)} is no option with the method {method.name}.{hint}")
    if settings.get("directed_cliques"):
        reading["directed"] = reading.get("directed") or "keep"
    return settings, TimeOptions(**timing), reading


def _snapshots(
    source: Any, timing: TimeOptions, reading: dict[str, Any]
) -> tuple[dict[Hashable, Any], list[str]]:
    cut = timing != TimeOptions() or reading.get("map")
    if timing.time is not None or _is_table(source) or (cut and is_files(source)):
        return read_snapshots(source, timing, **reading)
    advice = f"Give a network for each time, or a table and its column of times, {option('time')}."
    if timing != TimeOptions():
        raise InputError(f"Only a table with a time column is cut into windows. {advice}")
    if hasattr(source, "edges") or not isinstance(source, Iterable):
        raise InputError(f"This is one network, without times. {advice}")
    given = in_order(source)
    if not given:
        raise InputError(f"There are no snapshots. {advice}")
    for time, snapshot in given.items():
        with naming(f"at {time}"):
            given[time] = (
                snapshot if isinstance(snapshot, Cover) else as_snapshot(snapshot, **reading)
            )
    return given, []


def _is_table(source: Any) -> bool:
    records = isinstance(source, list) and bool(source) and isinstance(source[0], dict)
    return records or isinstance(source, (str, PathLike)) or hasattr(source, "columns")


def _side_by_side(function: Callable[..., Any], arguments: Iterable[Any]) -> list[Any]:
    return spread(function, list(arguments))


def _groups(
    method: Method, settings: dict[str, Any], time: Hashable, snapshot: Network | Cover
) -> Cover:
    if isinstance(snapshot, Cover):
        return snapshot if snapshot.sizes.all() else snapshot.select(snapshot.sizes > 0)
    if snapshot.n_edges == 0:  # there is no weight to choose a threshold from
        settings = {name: value for name, value in settings.items() if value != "auto"}
    with naming(f"at {time}"):
        found = method.find(snapshot, **settings)
    if not isinstance(found, Cover):
        raise InputError("Groups are followed at one value of each setting, not several.")
    return found


def _places(networks: list[Network]) -> Iterator[np.ndarray]:
    """Yield the position of each snapshot's nodes in the next one, or one past its end."""
    nodes, n = _numbered_nodes(networks)
    for earlier, later in pairwise(nodes):
        places = np.full(n, len(later), np.uint32)
        places[later] = np.arange(len(later))
        yield places.take(earlier)


def _check_shared(
    times: list[Hashable], networks: list[Network], places: list[np.ndarray], least: float
) -> None:
    for at, (before, after) in enumerate(pairwise(networks)):
        shared = int((places[at] < after.n_nodes).sum())
        if shared < least * min(before.n_nodes, after.n_nodes):
            one, other = (listed(map(repr, net.labels[:3])) for net in (before, after))
            raise InputError(
                f"The networks at {times[at]} and {times[at + 1]} share only {shared:,} of their "
                f"{before.n_nodes:,} and {after.n_nodes:,} nodes, so nearly every group would die. "
                f"One has labels such as {one}, the other {other}. Write the labels alike, or pass "
                f"{option('min_shared', 0)} if the nodes really change."
            )


def _numbered_nodes(networks: list[Network]) -> tuple[list[np.ndarray], int]:
    """Number the distinct labels of all networks. Return each one's numbers, and their count."""
    held = [net.held_labels for net in networks]
    numerals = [labels.numbers.astype(np.int64) for labels in held if isinstance(labels, Numerals)]
    if len(numerals) == len(held):  # spelling them would take as long as finding zones
        distinct, codes = Column(numerals[0]).coded(*map(Column, numerals[1:]))
        return codes, len(distinct)
    numbers: dict[Hashable, int] = defaultdict(count().__next__)
    looked_up = (map(numbers.__getitem__, net.labels.tolist()) for net in networks)
    return [np.fromiter(each, np.int64) for each in looked_up], len(numbers)


def _links(min_jaccard: float, step: Step) -> Links:
    before, after = step.before, step.after
    if isinstance(before, Zones) and isinstance(after, Zones):
        return by_egos(step)
    if isinstance(before, CliqueCommunities) and isinstance(after, CliqueCommunities):
        return by_joint_communities(step, min(before.k, after.k), min_jaccard)
    return by_overlap(step, min_jaccard)
