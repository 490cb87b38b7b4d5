"""Check a `generate` entry against the generator's signature, without importing the generator."""

import ast
from functools import cache
from typing import Any

from pydantic import TypeAdapter, ValidationError

from egozones.core.wording import nearest
from workflow.digests import HOMES

TYPES = {"int": int, "float": float, "bool": bool}


@cache
def _signatures() -> dict[str, ast.arguments]:
    folder = HOMES["egozones"] / "egozones" / "generate"
    return {
        function.name: function.args
        for module in ("classic.py", "planted.py")
        for function in ast.parse((folder / module).read_bytes()).body
        if isinstance(function, ast.FunctionDef) and not function.name.startswith("_")
    }


def checked_model(given: dict[str, Any]) -> dict[str, Any]:
    """Return the entry with its values converted. Importing Numba would delay every run."""
    model = str(given.get("model"))
    if model not in _signatures():
        raise ValueError(f"generate: the model is one of {', '.join(_signatures())}.")
    signature = _signatures()[model]
    checked: dict[str, Any] = {}
    types = {arg.arg: TYPES[ast.unparse(arg.annotation or arg)] for arg in signature.args}
    for key in given.keys() - {"model"}:
        if key not in types:
            raise ValueError(f"generate: {model} has no {key!r}.{nearest(key, types)}")
        try:
            checked[key] = TypeAdapter(types[key]).validate_python(given[key])
        except ValidationError as error:
            raise ValueError(f"generate: {key}: {error.errors()[0]['msg']}.") from None
    for key in list(types)[: len(types) - len(signature.defaults)]:
        if key not in given:
            raise ValueError(f"generate: {model} needs {key}.")
    return {"model": model, **dict(sorted(checked.items()))}
