"""Figures that go straight to a file, without pyplot's global state."""

import warnings
from pathlib import Path
from typing import Any

import matplotlib as mpl
from matplotlib.figure import Figure

from egozones.io.writing import StrPath, replacing
from egozones.plot.lettering import find_fonts
from egozones.plot.style import style


@style()
def new_figure(size: tuple[float, float], rows: int = 1, columns: int = 1) -> tuple[Figure, Any]:
    """Return a figure and its grid of axes. Drawings size their nodes to these first places."""
    figure = Figure(size, layout="constrained")
    tight = {"left": 0.01, "right": 0.99, "top": 0.96, "bottom": 0.1, "wspace": 0, "hspace": 0.15}
    return figure, figure.subplots(rows, columns, squeeze=False, gridspec_kw=tight)


@style()
def save_figure(figure: Figure, path: StrPath) -> None:
    """Write a PNG or a PDF, without a date, so that equal figures are equal files."""
    kind = Path(path).suffix[1:]
    # Other fonts may have PostScript outlines, which Matplotlib embeds rightly only as type 3.
    embedding: Any = {"pdf.fonttype": 3} if find_fonts(figure) else {}
    with replacing(path) as scratch, mpl.rc_context(embedding), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing from font")
        if engine := figure.get_layout_engine():  # left on, it has each format drawn twice
            engine.execute(figure)
            figure.set_layout_engine(None)
        undated = {"CreationDate": None} if kind == "pdf" else {}
        figure.savefig(scratch, format=kind, dpi=200, metadata=undated)
