"""The settings behind a study's results, in words and as a table."""

import json
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from egozones.core.wording import listed
from egozones.study.config import NetworkEntry, Shared
from egozones.study.outputs.files import named_files

# Beside the reading options, those that shape each record.
KEYS = {
    "zones": ("threshold", "seed", "louvain"),
    "cliques": ("cliques",),
    "cover-communities": ("seed",),
    "scores": ("threshold", "seed", "louvain", "cliques"),
    "chance": ("threshold", "seed", "chance"),
    "sweep": (),
    "unions": ("threshold", "seed", "louvain"),
}


def settings_of(entry: NetworkEntry, keys: Iterable[str] = Shared.model_fields) -> dict[str, str]:
    """Return a network's settings that are in force, with values as a study would write them."""
    given = {key: getattr(entry, key) for key in keys if key not in (*Shared.GATHERS, "obtain")}
    if cliques := given.pop("cliques", None):
        given |= {f"cliques.{key}": value for key, value in cliques.settings.items()}
    given |= given.pop("generate", None) or {}
    given |= entry.reading | {key: Path(p).name for key, p in named_files(entry.reading).items()}
    given |= {key: value for key, value in entry.timing.items() if value}
    return {key: _text(value) for key, value in given.items() if value is not None}


def _text(value: Any) -> str:
    if isinstance(value, list | tuple):
        return ", ".join(map(_text, value))
    return value if isinstance(value, str) else json.dumps(value)


def settings_sentence(entries: list[NetworkEntry], record: str) -> str:
    """State each setting, and the networks that it holds for if it does not for all."""
    holders = defaultdict(list)
    for entry in entries:
        for setting in settings_of(entry, KEYS[record]).items():
            holders[setting].append(entry.name)
    parts = [
        f"{key} {value}" + (f" ({listed(names, 3)})" if len(names) < len(entries) else "")
        for (key, value), names in holders.items()
    ]
    return f"Settings: {'; '.join(parts)}." if parts else ""
