"""A page for exploring a network's zones and communities: one file, which works offline."""

import json
import zlib
from base64 import b64encode
from importlib.metadata import distribution
from pathlib import Path
from typing import Any

import numpy as np
from jinja2 import Environment

from egozones import limits
from egozones.core.overlaps import nesting_columns
from egozones.io.networks import as_network
from egozones.io.writing import StrPath, write_text
from egozones.methods.cliques import MinWeight, cliques_if_possible
from egozones.methods.zones import ego_zones

HERE = Path(__file__).parent
PARTS = ("data", "drawing", "panels")


def write_explorer(
    network: Any,
    path: StrPath,
    threshold: float = 0.5,
    k: int = 4,
    min_weight: MinWeight = None,
    title: str = "Network",
) -> None:
    """Write the page. It holds the whole network, and draws one neighbourhood at a time."""
    net = as_network(network)
    limits.PAGE_ITEMS.check(len(net.indices))
    zones = ego_zones(net, threshold)
    limits.PAGE_ITEMS.check(len(net.indices) + len(zones.indices))
    links, arrows, nesting = net.merged(), zones.dependency_network(True), nesting_columns(zones)
    cliques = cliques_if_possible(net, k, min_weight)
    arrays = {
        "linkStart": links.indptr,
        "links": links.indices,
        "arrowStart": arrows.indptr,
        "arrows": arrows.indices,
        "arrowPermille": np.round(1000 * np.asarray(arrows.weights)),
        "prominencyMillionths": np.round(1e6 * zones.prominency),
        "zoneOf": zones.zone_index,
        "zoneStart": zones.indptr,
        "zoneMembers": zones.indices,
        "roleCounts": zones.role_counts.ravel(),
        "subZones": nesting["sub"],
        "superZones": nesting["super"],
        "communityStart": np.zeros(1) if cliques is None else cliques.indptr,
        "communityMembers": np.zeros(0) if cliques is None else cliques.indices,
    }
    header = {
        "labels": list(map(str, net.labels)),
        "lengths": {name: len(values) for name, values in arrays.items()},
        "threshold": float(threshold),
        "k": None if cliques is None else cliques.k,
    }
    d3 = distribution("XStatic-D3").locate_file("xstatic/pkg/d3/data/d3.js")
    template = Environment(autoescape=True).from_string(_text(HERE / "page.html"))
    page = template.render(
        title=title,
        summary=f"{net}, {len(zones):,} zones",
        header=_packed(json.dumps(header).encode()),
        arrays=_packed(b"".join(values.astype("<u4").tobytes() for values in arrays.values())),
        scripts=[_text(Path(str(d3))), *(_text(HERE / f"page.{part}.js") for part in PARTS)],
    )
    write_text(page, path)


def _text(path: Path) -> str:
    return path.read_text(encoding="utf-8")


def _packed(data: bytes) -> str:
    """Base64 keeps the page small, and no label can break out of it."""
    return b64encode(zlib.compress(data, 1)).decode()
