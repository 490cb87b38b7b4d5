"""Check the parts of a study whose keys are stated elsewhere: options, methods and generators."""

import inspect
from functools import cache
from typing import Any, get_type_hints

from pydantic import TypeAdapter, ValidationError

from egozones.core.deferred import Deferred
from egozones.core.wording import nearest
from egozones.methods.table import Method

generate: Any = Deferred("egozones.generate")
PLANTED = ("lfr", "nested")  # the models that also give their groups
MODELS = ("erdos_renyi", "barabasi_albert", "triadic_closure", *PLANTED)
_adapter = cache(TypeAdapter)


def checked_options(options: Any, given: dict[str, Any]) -> dict[str, Any]:
    """Return the given fields of a dataclass of options, converted to their types."""
    checked = _converted(options, given, "")
    return {key: getattr(checked, key) for key in given}


def checked_settings(method: Method, given: dict[str, Any]) -> dict[str, Any]:
    types = {setting.name: setting.type for setting in method.settings}
    return _checked_keywords(method.name, types, given)


def checked_generator(given: dict[str, Any]) -> dict[str, Any]:
    model = given.get("model")
    if model not in MODELS:
        raise ValueError(f"generate: the model is one of {', '.join(MODELS)}.")
    function, subject = getattr(generate, model), f"generate: {model}"
    parameters, hints = inspect.signature(function).parameters, get_type_hints(function)
    keywords = {key: value for key, value in given.items() if key != "model"}
    checked = _checked_keywords(subject, {key: hints[key] for key in parameters}, keywords)
    if isinstance(checked.get("seed"), list):
        raise ValueError(f"{subject}: for several seeds, set repeats beside generate.")
    for key, parameter in parameters.items():
        if parameter.default is parameter.empty and key not in checked:
            raise ValueError(f"{subject} needs {key}.")
    return {"model": model, **checked}


def _checked_keywords(subject: str, types: dict[str, Any], given: dict[str, Any]) -> dict[str, Any]:
    for key in given.keys() - types:
        raise ValueError(f"{subject} has no {key!r}.{nearest(key, types)}")
    return {key: _values(types[key], given[key], key) for key in types if key in given}


def _values(annotation: Any, given: Any, key: str) -> Any:
    """Check one value, or each value of a grid."""
    if not isinstance(given, list):
        return _converted(annotation, given, key)
    return distinct(key, [_converted(annotation, value, key) for value in given])


def plain_key(key: object) -> str:
    """Let a key be written in any case, and with the command's hyphens."""
    return str(key).strip().lower().replace("-", "_")


def distinct(key: str, values: list[Any]) -> list[Any]:
    if not values or len(set(map(repr, values))) < len(values):
        raise ValueError(f"{key}: a list needs at least one value, and each value once.")
    return values


def _converted(annotation: Any, value: Any, key: str) -> Any:
    try:
        return _adapter(annotation).validate_python(value)
    except ValidationError as error:
        fault = error.errors()[0]
        where = key or ": ".join(map(str, fault["loc"][:1]))
        message = fault["msg"].removeprefix("Value error, ")
        raise ValueError(f"{where}: {message}" if where else message) from None
