"""Put the data, the styles and the scripts together in one HTML text."""

import json
from base64 import b64encode
from collections.abc import Hashable
from html import escape
from pathlib import Path
from string import Template
from urllib.parse import urlencode

from egozones.core.cover import cover_of
from egozones.explorer.contents import Contents
from egozones.explorer.packing import cover_data, network_data, packed
from egozones.io.writing import StrPath, write_text

HERE = Path(__file__).parent
INLINE_BYTES = 10**7  # a notebook stores what it shows


class Page:
    """A finished explorer. `html` is its text, and `notes` tell what it had to leave out."""

    def __init__(self, contents: Contents, title: str, node: Hashable | None) -> None:
        net = contents.network
        covers = contents.covers or [("none", cover_of(net, []))]
        data = {
            "network": network_data(net),
            "covers": [cover_data(method, cover, net) for method, cover in covers],
            "start": "" if node is None else "#" + urlencode({"node": str(node)}),
        }
        self.title, self.notes = title, tuple(contents.notes)
        self.html = Template((HERE / "page.html").read_text("utf-8")).substitute(
            title=escape(title),
            summary=net,
            links="arcs" if net.directed else "edges",
            notes=escape(" ".join(self.notes)),
            style=(HERE / "page.css").read_text("utf-8"),
            data="\n".join(
                map('<script type="text/plain" class="packed">{}</script>'.format, packed(data))
            ),
            modules=_import_map(),
        )

    def write(self, path: StrPath) -> None:
        write_text(self.html, path)

    def __repr__(self) -> str:
        return f"<Page {self.title!r}: {len(self.html) / 1e6:.1f} MB>"

    def _repr_html_(self) -> str:
        if len(self.html) > INLINE_BYTES:
            return f"<p>{escape(repr(self))} is too large for a notebook. Use its write(path).</p>"
        frame = 'title="Explorer" style="width: 100%; height: 720px; border: 1px solid #ccc"'
        return f'<iframe {frame} srcdoc="{escape(self.html)}"></iframe>'


def _import_map() -> str:
    """Name each script's text as a module, so that they import each other with nothing to build."""
    modules = {
        path.stem: "data:text/javascript;base64," + b64encode(path.read_bytes()).decode()
        for path in sorted((HERE / "scripts").glob("*.js"))
    }
    return json.dumps({"imports": modules}, indent=1)
