"""What a study knows of a network's nodes: annotations, a table, hits, and known groups."""

from __future__ import annotations

import os
from pathlib import Path
from typing import TYPE_CHECKING, Any

import egozones as ez
from egozones.core.cover import Cover, cover_of
from egozones.core.network import Network
from egozones.core.stored import packed, unpacked
from egozones.core.wording import counted
from egozones.io.groups.reading import attribute_groups, read_groups
from egozones.study.config import GroupsSource, KnowledgeSources
from egozones.study.inputs import origin
from egozones.study.names import called
from egozones.study.networks import obtained
from egozones.study.records import OK, Record, load, load_arrays, recording
from egozones.study.stored import Stored, cover_if_any, cover_record

if TYPE_CHECKING:
    from egozones.analysis.description import Description

_last: dict[str, Description] = {}


@recording
def read_knowledge(network: str, sources: KnowledgeSources, folder: Path, store: Path) -> Record:
    """Check the files, and keep the other names that they give the nodes."""
    about, record = _read(Stored(network).network(), sources, None, folder, store)
    aliases = about.known.network.aliases
    return record | {"arrays": {} if aliases is None else {"aliases": packed(aliases)}}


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
    """Describe the network without groups, by those of the two records that are sound.

    An ontology takes seconds to read, so the process keeps the result for its next job.
    """
    records = [(path, os.stat(path).st_mtime_ns) for path in (network, knowledge, truth) if path]
    if (key := repr((records, sources))) not in _last:
        _last.clear()
        if not (knowledge and load(knowledge)["status"] == OK):
            sources = KnowledgeSources(None, {"fdr": sources.options["fdr"]})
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
