"""Files that hold a graph, and not a table."""

from pkgutil import resolve_name

from egozones.io.forks import need_polars
from egozones.io.options import ReadOptions
from egozones.io.rows import Rows

NETWORKX = r"\A\s*\S.*?([ \t,;|])\{('.*)?\} ?$"  # an edge, then its attributes as a dictionary
# Each is imported only when a file needs it.
READERS = {
    "networkx": "lists:read_networkx_list",
    "adjlist": "lists:read_adjacency_list",
    "sif": "lists:read_sif",
    "gml": "gml:read_gml",
    "pajek": "pajek:read_pajek",
    "mtx": "matrix_market:read_matrix_market",
    "graphml": "xml:read_xml",
    "gexf": "xml:read_xml",
}


def read_graph(name: str, data: str | bytes, options: ReadOptions) -> Rows:
    if name not in ("adjlist", "sif"):
        need_polars()
    return resolve_name(f"egozones.io.graphs.{READERS[name]}")(data, options)
