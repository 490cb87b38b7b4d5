"""Libraries that are slow to import, and that many calls do without. Each loads on first use.

Write `from egozones.core.deferred import pd` in place of `import pandas as pd`, and keep such
names out of what runs at import, which `from __future__ import annotations` does for types.
"""

import sys
from importlib import import_module
from typing import TYPE_CHECKING, Any


class Deferred:
    """Stands for a module, and imports it when one of its names is first asked for."""

    def __init__(self, module: str) -> None:
        self._module = module
        self._without: tuple[str, ...] = ()  # optional libraries that it is not to find

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):  # doctest and others probe every global for such names
            raise AttributeError(name)
        hidden = [library for library in self._without if library not in sys.modules]
        self._without = ()
        sys.modules.update(dict.fromkeys(hidden))  # type: ignore[arg-type]
        try:
            return getattr(import_module(self._module), name)
        finally:
            for library in hidden:
                del sys.modules[library]


def forgo_igraph_plots() -> None:
    """Keep igraph from importing Matplotlib, which is slow. Its own plots then do not work."""
    igraph._without = "matplotlib", "cairo", "cairocffi", "plotly"


if TYPE_CHECKING:
    import igraph
    import networkx as nx
    import pandas as pd
    import polars as pl
    import scipy
    import tqdm
else:
    igraph = Deferred("igraph")
    nx = Deferred("networkx")
    pd = Deferred("pandas")
    pl = Deferred("polars")
    scipy = Deferred("scipy")  # which loads its own parts on first use
    tqdm = Deferred("tqdm")

__all__ = ["Deferred", "forgo_igraph_plots", "igraph", "nx", "pd", "pl", "scipy", "tqdm"]
