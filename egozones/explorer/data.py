"""Turn a network and its described covers into the data that the page's scripts read."""

from __future__ import annotations

import numpy as np

from egozones.analysis.description import Description, colouring
from egozones.analysis.description.circles import MOST_GROUPS, map_of
from egozones.analysis.description.level import Level
from egozones.analysis.description.names import REFERENCE
from egozones.analysis.support import WEAK
from egozones.core.deferred import pd
from egozones.core.network import Network, least_weight, pair_keys
from egozones.explorer.contents import Contents
from egozones.explorer.packing import Data, rounded, thousandths
from egozones.methods.cliques import CliqueCommunities
from egozones.methods.communities import Communities
from egozones.methods.dependency import dependency_values
from egozones.methods.zones import Zones

CIRCLE = ["x", "y", "radius", "fill", "hue", "rich"]
FIGURES = "fit", "q", "support", "hits", "hits_expected", "hits_q"


def network_data(net: Network, about: Description) -> Data:
    """The page holds the merged network's links, and beside each what the arc that way carries."""
    links = net.merged()
    data = _node_data(about) | {"degrees": links.degrees, "links": links.indices}
    carried = {"dependencies": thousandths(dependency_values(net))}
    if net.weights is not None:
        carried["weights"] = net.weights
    if not net.directed:
        return data | carried
    arcs = _among(links, net)
    for name, values in carried.items():
        data[name] = np.zeros(len(arcs), values.dtype)
        data[name][arcs] = values
    return data | {"arcs": arcs}


def _node_data(about: Description) -> Data:
    """`labels` are those that are shown, and `ids` the network's own if they differ."""
    known, nodes = about.known, np.arange(about.cover.network.n_nodes)
    ids = list(map(str, known.network.labels))
    aliases = [()] * len(ids) if known.network.aliases is None else known.network.aliases
    columns = [
        {"name": name, "values": _values(values)}
        for name, values in known.columns.items()
        if not (values.isna() | (values.astype(str) == about.labels)).all()
    ]
    return {
        "labels": about.labels.tolist(),
        "ids": ids if known.relabelled else None,
        "aliases": [str(name) for names in aliases for name in names],
        "aliasCounts": np.fromiter(map(len, aliases), int),
        "reference": REFERENCE.pattern,
        "hits": known.hits,
        "columns": columns,
        "colourings": [
            _colouring(name, colours)
            for name in _colour_names(about)
            if (colours := colouring.of_nodes(about, nodes, name))
        ],
    }


def level_data(method: str, about: Description, level: Level, page: Contents) -> Data:
    """One level of one method's groups. Its members stand by role, or else leading ones first."""
    cover = level.cover
    data = {
        "method": method,
        "level": cover.level,
        "levelCount": len(about.levels),
        "isChosen": cover.level == about.cover.level,
        "opens": cover.level == _opening_level(about, page),
        "noun": cover.noun if _is_ours(method, level) else "group",
        "notes": cover.notes,
        "sizes": cover.sizes,
        "parents": cover.parents + 1,
        "density": thousandths(cover.density),
        "embeddedness": thousandths(cover.embeddedness),
    }
    data |= _described(about, level, page.colour) | _map_data(about, level)
    if isinstance(cover, Zones):
        return data | _zone_data(cover, page.network)
    data |= {"nodes": level.leading.members, "names": level.names, "byName": bool(cover.names)}
    if isinstance(cover, Communities):
        own, leading = (pair_keys(cover.owners, nodes) for nodes in (cover.indices, data["nodes"]))
        data["strengths"] = rounded(cover.membership_strengths[own.searchsorted(leading)], 11)
        data["groupStrengths"] = rounded(cover.strengths)
    return data | (_clique_data(cover) if isinstance(cover, CliqueCommunities) else {})


def _opening_level(about: Description, page: Contents) -> int:
    """Unless a level was asked for, one that is too large for a map gives way to a coarser one."""
    coarser = about.cover.levels[about.cover.level :] if page.settings.get("level") is None else []
    return next((each for each in coarser if len(each) <= MOST_GROUPS), about.cover).level


def _is_ours(method: str, level: Level) -> bool:
    ours = Zones, Communities, CliqueCommunities
    return isinstance(level.cover, ours) or method in ("communities", "louvain", "leiden")


def _described(about: Description, level: Level, colour: str | None) -> Data:
    columns, terms = level.columns, level.terms
    table = pd.DataFrame({"size": level.cover.sizes, **columns})
    if colour not in (None, *table, *about.known.columns):
        table = level.cover.group_table().assign(**columns)  # it may be one of the method's own
    chosen = [name for name in ("support", colour) if name and name in table]
    colours = dict.fromkeys([*_colour_names(about), *chosen])
    data: Data = {name: rounded(columns[name]) for name in FIGURES if name in columns}
    if "support" in data and np.isnan(data["support"]).all():
        del data["support"], colours["support"]
    if (columns["evidence"] != "members").any():
        data |= {"evidence": _values(columns["evidence"]), "reasons": _values(columns["reason"])}
        data["names"] = level.names
    summaries = [
        {"name": name}
        | {
            part: _values(table[key]) if part == "top" else rounded(table[key])
            for part in ("mean", "top", "share")
            if (key := f"{name}_{part}") in table
        }
        for name in about.known.columns
    ]
    return data | {
        "weak": WEAK,
        "summaries": [summary for summary in summaries if len(summary) > 1],
        "termCounts": np.bincount(terms.iloc[:, 0].astype(int), minlength=len(table)),
        "terms": {name: _values(values) for name, values in terms.iloc[:, 1:].items()},
        "colourings": [_colouring(n, colouring.of_groups(about, table, n)) for n in colours],
    }


def _colour_names(about: Description) -> list[str]:
    known = about.known
    columns = [n for n, v in known.columns.items() if v.dtype != object or n in known.categories]
    return list(dict.fromkeys(["hits"] * (known.hits is not None) + columns))


def _colouring(name: str, colours: colouring.Colouring) -> Data:
    legend = {"title": colours.title, "key": list(colours.steps.items())}
    return {"name": name, "palette": colours.palette, "codes": colours.codes} | legend


def _map_data(about: Description, level: Level) -> Data:
    """The level's map, and each group's place among its siblings, for its parent's view."""
    groups, parents, which = map_of(about, level.cover.level)
    data: Data = {"map": {"groups": _circles(groups), "parents": _circles(parents), "which": which}}
    if level is about.levels[-1]:
        return data
    places = about.with_parents(level.cover.level).centres[0]
    return data | {"x": rounded(places.real), "y": rounded(places.imag)}


def _circles(table: pd.DataFrame) -> list[Data]:
    places = table["place"].to_numpy()
    table = table.assign(x=places.real, y=places.imag).filter(CIRCLE)
    return table.round(2).reset_index(names="group").to_dict("records")


def _values(column: pd.Series) -> np.ndarray | list[str | None]:
    if column.dtype.kind in "iuf":
        return column.to_numpy(float, na_value=np.nan)
    return column.astype(str).astype(object).where(column.notna(), None).tolist()


def _zone_data(zones: Zones, net: Network) -> Data:
    return {
        "about": "A zone is an ego, the nodes that depend on it, and those that they depend on.",
        "nodes": zones.indices,
        "threshold": float(zones.threshold),
        "roleCounts": zones.role_counts.ravel(),
        "zoneIndex": zones.zone_index,
        "prominency": zones.prominency,
        "arrows": _among(net.merged(), zones.dependency_network()),
    }


def _clique_data(cliques: CliqueCommunities) -> Data:
    k, weight, intensity = int(cliques.k), cliques.min_weight, cliques.min_intensity
    about = [f"A community is a chain of {k}-cliques, each sharing {k - 1} nodes with the next."]
    if weight is not None:
        about.append(f"Only links of weight {weight:g} or more count.")
    if intensity is not None:
        about.append(f"A clique's weights have a geometric mean of {intensity:g} or more.")
    if cliques.directed_cliques:
        about.append("A clique's nodes can be ordered so that an arc leads to each later one.")
    return {"k": k, "about": " ".join(about), "minWeight": weight and least_weight(float(weight))}


def _among(links: Network, arcs: Network) -> np.ndarray:
    """Mark the entries of one network that another has too."""
    keys, wanted = (pair_keys(net.sources, net.indices) for net in (links, arcs))
    return np.isin(keys, wanted, assume_unique=True)
