"""Generate a network."""

from typing import Any

from egozones import generate
from egozones.study.inputs import Input
from egozones.study.status import recording


@recording
def generate_network(record: str, model: dict[str, Any], reading: dict[str, Any]) -> None:
    generated(model, reading).save(record)


def generated(model: dict[str, Any], reading: dict[str, Any]) -> Input:
    """`model` is a generator's name, as `model`, and its keywords."""
    keywords = dict(model)
    name = keywords.pop("model")
    made = getattr(generate, name)(**keywords)
    net, covers = (made[0], {"truth": made[1]}) if isinstance(made, tuple) else (made, {})
    call = f"{name}({', '.join(f'{key}={value}' for key, value in keywords.items())})"
    found = Input(net, [{"source": call}], covers)
    found.restrict(reading)
    return found
