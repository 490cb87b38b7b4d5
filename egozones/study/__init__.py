"""A study: its keys, the steps that it takes on each network, and its tables, figures and report.

Nothing here knows Snakemake or the paper.
"""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parents[1]
# The folder of the Snakefile and config/: inside the package if installed, above it in a checkout.
ROOT = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent
COMPILED_FROM = 5000  # edges; from here on, zones are timed with compiled kernels
