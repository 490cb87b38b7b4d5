"""Put the data, the styles and the scripts together in one HTML text."""

import json
from base64 import b64encode
from collections.abc import Hashable
from html import escape
from pathlib import Path
from string import Template
from urllib.parse import urlencode

from egozones.core.aliases import find_nodes
from egozones.explorer.contents import Contents
from egozones.explorer.data import level_data, network_data
from egozones.explorer.packing import packed
from egozones.io.writing import StrPath, write_text

HERE = Path(__file__).parent
INLINE_BYTES = 10**7  # a notebook stores what it shows


class Page:
    """A finished explorer, as `explore` returns it. A notebook shows it inline.

    Attributes
    ----------
    html : str
        The whole page.
    notes : tuple of str
        What was read about the nodes, and what the page had to leave out.

    Examples
    --------
    >>> import egozones as ez, networkx as nx
    >>> ez.explore(nx.karate_club_graph(), title="Karate", methods=["leiden"]).title
    'Karate'
    """

    def __init__(self, contents: Contents, title: str, node: Hashable | None) -> None:
        net, about = contents.network, contents.about
        if node is not None:
            nodes = find_nodes(about.known.network, [node])[1]
            node = net.labels[nodes[0] if len(nodes) else net.position(node)]
        data = {
            "network": network_data(net, about),
            "covers": [
                level_data(method, described, level, contents)
                for method, described in contents.shown or [("none", about)]
                for level in described.levels
            ],
            "colour": contents.colour or ("" if about.known.hits is None else "hits"),
            "start": "" if node is None else "#" + urlencode({"node": str(node)}),
        }
        self.title, self.notes = title, (*about.notes, *contents.notes)
        self.html = Template((HERE / "page.html").read_text("utf-8")).substitute(
            title=escape(title),
            summary=net,
            notes=escape(" ".join(contents.notes)),
            sources="".join(f"<p>{escape(note)}</p>" for note in about.notes),
            style=(HERE / "page.css").read_text("utf-8"),
            data="\n".join(
                map('<script type="text/plain" class="packed">{}</script>'.format, packed(data))
            ),
            modules=_import_map(),
        )

    def write(self, path: StrPath) -> None:
        """Save the page.

        Parameters
        ----------
        path : path
            The HTML file.

        Examples
        --------
        >>> import egozones as ez, networkx as nx
        >>> from tempfile import mkdtemp
        >>> ez.explore(nx.karate_club_graph(), methods=["leiden"]).write(mkdtemp() + "/karate.html")
        """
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
