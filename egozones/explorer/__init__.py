"""A page for exploring a network's groups: one file, which works offline."""

from collections.abc import Hashable, Iterable
from typing import Any

from egozones import limits
from egozones.explorer.contents import Contents, Found
from egozones.explorer.page import Page
from egozones.io.writing import StrPath
from egozones.methods.cliques import MinWeight, clique_network


def explore(
    network: Any,
    node: Hashable | None = None,
    *,
    title: str = "Network",
    methods: Iterable[str] | None = None,
    found: Found | None = None,
    **settings: Any,
) -> Page:
    """Return the page, which a notebook shows inline. It opens at `node`, or at an overview.

    `methods` names the methods to run, by default those whose groups overlap. `settings` are
    theirs, such as `threshold` or `k`. The page opens at a single `k`, and offers the others from 3
    to 6 where they are quick to find; of a list, it offers just those.

    `found` maps names to groups that you have already. They stand in for the method of that name,
    and under any other name they are shown as one more method. For "cliques", give one result of
    `clique_communities` or several.
    """
    net = clique_network(
        network, cut=False, directed_cliques=settings.get("directed_cliques", False)
    )
    limits.PAGE_ITEMS.check(len(net.indices))
    start = None if node is None else net.labels[net.position(node)]
    return Page(Contents(net, methods, found or {}, settings), str(title), start)


def write_explorer(
    network: Any,
    path: StrPath,
    threshold: float = 0.5,
    k: int | Iterable[int] = 4,
    min_weight: MinWeight = None,
    title: str = "Network",
    **options: Any,
) -> None:
    """Write the page to a file. `options` are those of `explore`."""
    page = explore(network, title=title, threshold=threshold, k=k, min_weight=min_weight, **options)
    page.write(path)
