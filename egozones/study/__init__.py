"""A study: its keys, the covers that it finds, and the tables, figures and report made of them.

A *step* is a function that one rule calls. Its keywords are that rule's named inputs and outputs,
and its settings. Nothing here knows Snakemake or the paper.
"""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parents[1]
# The folder of the Snakefile and config/: inside the package if installed, above it in a checkout.
ROOT = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent
COMPILED_FROM = 5000  # edges; from here on, methods are timed with compiled kernels
