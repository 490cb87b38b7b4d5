"""Turn a network and its covers into the data that the page's scripts read."""

import json
import zlib
from base64 import b64encode
from typing import Any

import numpy as np

from egozones.core.cover import Cover
from egozones.core.network import Network, least_weight, pair_keys
from egozones.methods.cliques import CliqueCommunities
from egozones.methods.dependency import dependency_values
from egozones.methods.table import METHODS
from egozones.methods.zones import Zones

Data = dict[str, Any]


def network_data(net: Network) -> Data:
    """The page holds the merged network's links, and beside each what the arc that way carries."""
    links = net.merged()
    data: Data = {
        "labels": list(map(str, net.labels)),
        "degrees": links.degrees,
        "links": links.indices,
    }
    carried = {"dependencies": _thousandths(dependency_values(net))}
    if net.weights is not None:
        carried["weights"] = net.weights
    if not net.directed:
        return data | carried
    arcs = _among(links, net)
    for name, values in carried.items():
        data[name] = np.zeros(len(arcs), values.dtype)
        data[name][arcs] = values
    return data | {"arcs": arcs}


def cover_data(method: str, cover: Cover, net: Network) -> Data:
    data = {
        "method": method,
        "noun": cover.noun if method in METHODS else "group",
        "names": cover.names and list(cover.names),
        "sizes": cover.sizes,
        "nodes": cover.indices,
        "density": _thousandths(cover.density),
        "embeddedness": _thousandths(cover.embeddedness),
        "groupStrengths": getattr(cover, "strengths", None),
        "strengths": getattr(cover, "membership_strengths", None),
    }
    if isinstance(cover, Zones):
        return data | _zone_data(cover, net)
    if isinstance(cover, CliqueCommunities):
        return data | _clique_data(cover)
    return data


def _zone_data(zones: Zones, net: Network) -> Data:
    return {
        "noun": zones.noun,
        "about": "A zone is an ego, the nodes that depend on it, and those that they depend on.",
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


def _thousandths(shares: np.ndarray) -> np.ndarray:
    return np.round(1000 * shares).astype(np.uint16)


def packed(data: Data) -> list[str]:
    """Return the data as JSON, and then each array that it refers to by number.

    Each is deflated and in Base64, so no label can break out of the page.
    """
    arrays: list[bytes] = []

    def refer(array: np.ndarray) -> Data:
        narrowest = np.min_scalar_type(int(array.max(initial=0)))
        kind = np.dtype(np.float64 if array.dtype.kind == "f" else narrowest).newbyteorder("<")
        # With all first bytes together, then all second bytes, deflating is quicker and tighter.
        arrays.append(array.astype(kind).view(np.uint8).reshape(-1, kind.itemsize).T.tobytes())
        return {"packed": len(arrays), "type": kind.name}

    text = json.dumps(data, default=refer, separators=(",", ":"))
    return [b64encode(zlib.compress(part, 1)).decode() for part in (text.encode(), *arrays)]
