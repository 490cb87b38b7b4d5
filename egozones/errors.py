"""The errors that a user can act on."""

from collections.abc import Iterator
from contextlib import contextmanager


class InputError(ValueError):
    """The input or an option is wrong or ambiguous. The message says how to settle it."""


class DamagedError(InputError):
    """The file is not the data at all: it is empty, cut off, corrupt, or a web page."""


class NoRowsError(InputError):
    """A table has its header and nothing more."""


class NegativeWeightError(InputError):
    """A weight is negative, and no option says what to do with it."""


class LimitError(InputError):
    """The job is larger than one of the limits in :mod:`egozones.limits`."""


@contextmanager
def naming(source: object) -> Iterator[None]:
    """Put the name of a file or network before the message of any InputError raised inside."""
    try:
        yield
    except InputError as error:
        raise type(error)(f"{source}: {error}") from None
