"""Write a network's page for exploring."""

from html import escape
from typing import Any

from egozones import explorer
from egozones.errors import LimitError
from egozones.io.writing import write_text
from egozones.study.status import require
from egozones.study.stored import stored_network


def write_explorer(network: str, page: str, **settings: Any) -> None:
    """A network that is too large for a page is no failure: its page says so."""
    try:
        explorer.write_explorer(stored_network(require(network)), page, **settings)
    except LimitError as error:
        write_text(f"<!doctype html><title>Too large</title><p>{escape(str(error))}\n", page)
