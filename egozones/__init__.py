"""Overlapping groups in networks: ego-zones, clique percolation and overlapping communities.

The names are those of `__init__.pyi` and of the table of methods. They load on first use, so that
importing the package, and `egozones --help`, stay quick.
"""

import lazy_loader

from egozones.methods.table import METHODS

__version__ = "0.2.0"

_listed, _, _names = lazy_loader.attach_stub(__name__, __file__)
_methods = {method.function: method for method in METHODS.values()}
__all__ = sorted({*_names, *_methods})  # noqa: PLE0605


def __getattr__(name):
    return _methods[name].find if name in _methods else _listed(name)


def __dir__():
    return __all__
