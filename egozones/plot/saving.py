"""Figures that go straight to a file, without pyplot's global state."""

import warnings
from pathlib import Path
from typing import Any

import matplotlib as mpl
import numpy as np
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from PIL import Image

from egozones.io.writing import StrPath, replacing
from egozones.plot.lettering import find_fonts
from egozones.plot.style import style

DPI = 200
WHITE, STAND_IN = np.array([(255, 255, 255, 255), (255, 0, 255, 255)], np.uint8).view(np.uint32)


@style()
def new_figure(size: tuple[float, float], rows: int = 1, columns: int = 1) -> tuple[Figure, Any]:
    """Return a figure and its grid of axes. Drawings size their nodes to these first places."""
    figure = Figure(size, DPI, layout="constrained")
    tight = {"left": 0.01, "right": 0.99, "top": 0.96, "bottom": 0.1, "wspace": 0, "hspace": 0.15}
    return figure, figure.subplots(rows, columns, squeeze=False, gridspec_kw=tight)


@style()
def save_figure(figure: Figure, *paths: StrPath, outlines: bool = False) -> None:
    """Write PNG and PDF files, without a date, so that equal figures are equal files.

    With `outlines`, a PDF holds its letters as a type 3 font. That takes half the time of the
    TrueType font that journals ask for.
    """
    # Other fonts may have PostScript outlines, which Matplotlib embeds rightly only as type 3.
    embedding: Any = {"pdf.fonttype": 3} if find_fonts(figure) or outlines else {}
    canvas = FigureCanvasAgg(figure)
    with mpl.rc_context(embedding), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing from font")
        if engine := figure.get_layout_engine():  # left on, it has each format drawn twice
            engine.execute(figure)
            figure.set_layout_engine(None)
        for path in paths:
            with replacing(path) as scratch:
                if Path(path).suffix == ".pdf":
                    figure.savefig(scratch, format="pdf", metadata={"CreationDate": None})
                else:
                    _in_palette(canvas).save(scratch, "png", dpi=(figure.dpi,) * 2)


def _in_palette(canvas: FigureCanvasAgg) -> Image.Image:
    """Render in 256 colours, which looks the same, and packs quicker and to a third of the size."""
    canvas.draw()
    # White would be averaged with the palest greys, so an unused colour holds its place.
    pixels = np.asarray(canvas.buffer_rgba()).view(np.uint32)
    np.copyto(pixels, STAND_IN, where=pixels == WHITE)
    full = Image.frombytes("RGB", canvas.get_width_height(physical=True), pixels, "raw", "RGBX")
    picture = full.quantize(method=Image.Quantize.FASTOCTREE)
    palette = np.array(picture.getpalette(), np.uint8).reshape(-1, 3)
    palette[(palette[:, 1] < 16) & (palette[:, ::2] > 239).all(axis=1)] = 255
    picture.putpalette(palette.tobytes())
    return picture
