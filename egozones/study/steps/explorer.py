"""Write a network's page for exploring."""

from html import escape
from typing import Any

from egozones import explorer
from egozones.errors import InputError, LimitError
from egozones.io.writing import write_text
from egozones.study.status import require
from egozones.study.stored import stored_network


def write_explorer(network: str, page: str, cliques: dict[str, Any], **settings: Any) -> None:
    """A network that is too large for a page is no failure: its page says so."""
    net = stored_network(require(network))
    try:
        explorer.write_explorer(net, page, **settings, **cliques)
    except LimitError as error:
        write_text(f"<!doctype html><title>Too large</title><p>{escape(str(error))}\n", page)
    except InputError:  # the settings of `cliques` do not suit it, as that step's record says
        explorer.write_explorer(net, page, **settings)
