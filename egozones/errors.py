"""The errors that a user can act on."""

from collections.abc import Iterator
from contextlib import contextmanager


class InputError(ValueError):
    """The input or an option is wrong or ambiguous. The message says how to settle it.

    Examples
    --------
    >>> import egozones as ez
    >>> ez.as_network([("a", "b")], min_wieght=2)
    Traceback (most recent call last):
    egozones.errors.InputError: Unknown option 'min_wieght'. Did you mean 'min_weight'?
    """


class DamagedError(InputError):
    """The file is not the data at all: it is empty, cut off, corrupt, or a web page."""


class NoRowsError(InputError):
    """A table has its header and nothing more."""


class NegativeWeightError(InputError):
    """A weight is negative, and no option says what to do with it."""


class LimitError(InputError):
    """The job is larger than one of `ez.limits`. The message says how to go on.

    Examples
    --------
    >>> import egozones as ez
    >>> ez.generate.erdos_renyi(n=10**6, p=0.5)  # doctest: +ELLIPSIS
    Traceback (most recent call last):
    egozones.errors.LimitError: Over the limit of 150,000,000 generated or projected edges. ...
    """


@contextmanager
def naming(source: object) -> Iterator[None]:
    """Put the name of a file or network before the message of any InputError raised inside."""
    try:
        yield
    except InputError as error:
        raise type(error)(f"{source}: {error}") from None
