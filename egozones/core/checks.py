"""A check on arguments that many functions share."""

from numbers import Integral

from egozones.advice import option
from egozones.errors import InputError


def whole(least: int, **values: object) -> None:
    """Refuse any of these arguments that is not a whole number of at least `least`."""
    for name, value in values.items():
        if not (isinstance(value, Integral) and int(value) >= least):
            raise InputError(
                f"{option(name)} must be a whole number of at least {least}, not {value!r}."
            )
