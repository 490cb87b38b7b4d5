"""Polars' threads do not survive a fork, so a forked child must do without Polars."""

import os
import sys

from egozones.errors import InputError


def _in_forked_worker() -> bool:
    """For a worker that is the first to import this module, and so saw no fork happen."""
    processes = sys.modules.get("multiprocessing")
    if processes is None or processes.parent_process() is None:
        return False
    return processes.get_start_method(allow_none=True) == "fork"


_inherited = ["polars" in sys.modules and _in_forked_worker()]
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=lambda: _inherited.append("polars" in sys.modules))


def polars_works() -> bool:
    """Whether this process may call Polars without waiting for ever."""
    return not any(_inherited)


def need_polars() -> None:
    """Refuse at once what would otherwise hang."""
    if not polars_works():
        raise InputError(
            "this cannot be read in a forked process. Read it before the fork and hand over the "
            "network, or start the workers with multiprocessing.get_context('spawn')."
        )
