"""What a study knows of a network's nodes: annotations, a table, hits, and known groups."""

from __future__ import annotations

import os
from collections.abc import Collection
from pathlib import Path
from typing import TYPE_CHECKING, Any

import egozones as ez
from egozones.core.cover import Cover, cover_of
from egozones.core.network import Network
from egozones.core.stored import packed, unpacked
from egozones.core.wording import counted
from egozones.io.descriptions.options import NEEDS
from egozones.io.groups.reading import attribute_groups, read_groups
from egozones.study.config import GroupsSource, KnowledgeSources
from egozones.study.inputs import origin
from egozones.study.names import called
from egozones.study.networks import obtained
from egozones.study.records import OK, Record, attempt, load, load_arrays, recording
from egozones.study.stored import Stored, cover_if_any, cover_record

if TYPE_CHECKING:
    from egozones.analysis.description import Description

# Each may need those before it. The table and the annotations can give each other the nodes' names.
IN_TURN = "nodes", "annotations", "nodes", "label", "ontology", "hits"
_last: dict[str, Description] = {}


@recording
def read_knowledge(network: str, sources: KnowledgeSources, folder: Path, store: Path) -> Record:
    """Check the files, and keep the other names that they give the nodes.

    After a fault, the record has what the sound files tell, and lists the `faulty` options.
    """
    net = Stored(network).network()

    def read(without: Collection[str]) -> Record:
        about, record = _read(net, sources.without(without), None, folder, store)
        aliases = about.known.network.aliases
        return record | {"arrays": {} if aliases is None else {"aliases": packed(aliases)}}

    if (whole := attempt(read, ()))["status"] == OK:
        return whole
    given = sources.options | {"annotations": sources.annotations}
    sound, faulty = {}, [name for name in dict.fromkeys(IN_TURN) if given.get(name) is not None]
    for name in (name for name in IN_TURN if name in faulty):
        if NEEDS.get(name) in faulty:
            continue
        if (tried := attempt(read, {*faulty} - {name}))["status"] == OK:
            sound = tried
            faulty.remove(name)
    return sound | whole | {"faulty": faulty} if faulty else sound  # a download came through


@recording
def read_truth(
    network: str, knowledge: str, source: GroupsSource, folder: Path, store: Path
) -> Record:
    """The known groups may call the nodes by those other names."""
    net = Stored(network).network()
    if knowledge and (names := load(knowledge).get("arrays")):
        net = net.changed(aliases=unpacked(load_arrays(knowledge, names)["aliases"]))
    with obtained(source.paths, folder, store) as (files, downloads), called(dict(files)):
        if source.attribute:
            cover = attribute_groups(net, source.attribute)
        else:
            cover = read_groups(files[0][0], net, **source.options)
    return {
        "notes": "; ".join(cover.notes) or counted(len(cover), "group"),
        "origins": [origin(*file) for file in files],
        "downloads": downloads,
        **cover_record(cover),
    }


def description(
    network: str, knowledge: str, truth: str, sources: KnowledgeSources, folder: Path, store: Path
) -> Description:
    """Describe the network without groups, by what is sound in the two records.

    An ontology takes seconds to read, so the process keeps the result for its next job.
    """
    records = [(path, os.stat(path).st_mtime_ns) for path in (network, knowledge, truth) if path]
    if (key := repr((records, sources))) not in _last:
        _last.clear()
        sources = sources.without(load(knowledge).get("faulty", ()) if knowledge else ())
        net = Stored(network).network()
        _last[key] = _read(net, sources, cover_if_any(truth, net), folder, store)[0]
    return _last[key]


def _read(
    net: Network, sources: KnowledgeSources, truth: Cover | None, folder: Path, store: Path
) -> tuple[Description, Record]:
    places, terms = sources.files, sources.annotations
    with obtained(list(places.values()), folder, store) as (files, downloads), called(dict(files)):
        keywords: dict[str, Any] = sources.options | (terms.options if terms else {})
        keywords |= {name: path for name, (path, _) in zip(places, files, strict=True)}
        if terms and terms.attribute:
            keywords["annotations"] = attribute_groups(net, terms.attribute)
        about = ez.Description(cover_of(net, []), truth=truth, **keywords)
    origins = [origin(*file) for file in files]
    return about, {"notes": "; ".join(about.notes), "origins": origins, "downloads": downloads}
