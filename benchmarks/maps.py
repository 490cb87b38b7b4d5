"""From 100,000 records of Web of Science to each map, and to its communities."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np

from benchmarks.common import heading, row, run_command

MAPS = {
    "authors": [],
    "keywords": ["--min-occurrences=5"],
    "references": ["--min-occurrences=5"],
    "institutions": [],
    "papers": ["--max-authors=50"],
}
PER_FIELD = 500


def write_records(folder: Path, count: int, batch: int = 1000) -> None:
    """Write papers of many fields, which cite as real ones do: most works only once."""
    rng = np.random.default_rng(0)

    def drawn(field: int, many: Any, stock: int, skew: float) -> list[int]:
        """Draw from a field's stock, its first items most often, and a tenth from any field's."""
        fields = np.where(
            rng.random(many) < 0.1, rng.integers(count // PER_FIELD, size=many), field
        )
        return np.unique(fields * stock + (stock * rng.random(many) ** skew).astype(int)).tolist()

    def record(number: int) -> str:
        field = int(rng.integers(count // PER_FIELD))
        authors = [f"Author{at}, Ann" for at in drawn(field, rng.integers(1, 8), 1500, 2)]
        works = [
            f"Writer{at} A, {1980 + at % 40}, J FIELD {at % 97}, V{at % 50}, P{at % 900}"
            + f", DOI 10.1000/j.field.{at}" * (at % 3 > 0)
            for at in drawn(field, rng.integers(10, 71), 30_000, 5)
        ]
        places = [f"[{authors[0]}] Univ {at}, Dept, Town." for at in drawn(field, 2, 40, 2)]
        lines = {
            "AU": "\n   ".join(name[:-2] for name in authors),
            "AF": "\n   ".join(authors),
            "TI": f"On the question number {number}",
            "DE": "; ".join(f"term {at}" for at in drawn(field, 5, 1500, 4)),
            "AB": "What was found, in many words. " * 35,
            "C1": "\n   ".join(places),
            "CR": "\n   ".join(works),
            "TC": number % 50,
            "PY": 2000 + number % 25,
            "UT": f"WOS:{number:015}",
        }
        return "PT J\n" + "".join(f"{tag} {text}\n" for tag, text in lines.items()) + "ER\n\n"

    for start in range(0, count, batch):
        records = "".join(map(record, range(start, min(start + batch, count))))
        (folder / f"savedrecs{start}.txt").write_text(f"FN Web of Science\nVR 1.0\n{records}EF\n")


if __name__ == "__main__":
    with TemporaryDirectory() as name:
        write_records(Path(name), int(sys.argv[1]) if sys.argv[1:] else 100_000)
        heading("Map", "Options", "info, s", "MB", "communities, s", "MB")
        for kind, options in MAPS.items():
            words = f"{name}/*.txt", f"--map={kind}", *options
            runs = [run_command(command, *words) for command in ("info", "communities")]
            row(kind, " ".join(options), *(v for s, peak in runs for v in (s, peak // 10**6)))
