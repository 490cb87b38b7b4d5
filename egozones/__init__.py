"""Overlapping groups in networks: ego-zones, clique percolation and overlapping communities.

Start with `overlapping_communities`, which takes a file, a graph or a table. `describe` names the
groups that it finds, `plot.group_map` draws them, and `explore` makes a page for browsing them.

Examples
--------
>>> import egozones as ez, networkx as nx
>>> ez.overlapping_communities(nx.windmill_graph(2, 5)).to_lists()
[[0, 1, 2, 3, 4], [0, 5, 6, 7, 8]]
"""

import lazy_loader

from egozones.methods.table import METHODS

__version__ = "0.3.0"

# The names are those of __init__.pyi and of the table of methods. They load on first use, so that
# importing the package, and `egozones --help`, stay quick.
_listed, _, _names = lazy_loader.attach_stub(__name__, __file__)
_methods = {method.function: method for method in METHODS.values()}
__all__ = sorted({*_names, *_methods})  # noqa: PLE0605


def __getattr__(name):
    return _methods[name].find if name in _methods else _listed(name)


def __dir__():
    return __all__
