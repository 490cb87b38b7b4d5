"""What jobs hand to each other: a record of plain values and arrays, in one checksummed file."""

import json
import zipfile
from pathlib import Path
from typing import Any

from egozones.core.deferred import Deferred
from egozones.io.writing import replacing

npy = Deferred("numpy.lib.format")
FORMAT = 1
Record = dict[str, Any]


class StoreError(Exception):
    """A stored file is damaged. It has been deleted, so that the next run makes it again."""


def save(path: str | Path, record: Record, **arrays: Any) -> None:
    """Write a zip archive of record.json and one .npy file for each array."""
    given = {name: array for name, array in arrays.items() if array is not None}
    text = json.dumps({"format": FORMAT, "arrays": list(given), "record": record})
    with replacing(path) as scratch, zipfile.ZipFile(scratch, "w") as archive:
        archive.writestr(zipfile.ZipInfo("record.json"), text)
        for name, array in given.items():
            with archive.open(zipfile.ZipInfo(f"{name}.npy"), "w", force_zip64=True) as stream:
                npy.write_array(stream, array, allow_pickle=False)


def load(path: str | Path, arrays: bool = False) -> Record:
    """Read a record, and its arrays too if asked."""
    try:
        with zipfile.ZipFile(path) as archive:
            content = json.loads(archive.read("record.json"))
            record = dict(content["record"])
            for name in content["arrays"] if arrays else ():
                with archive.open(f"{name}.npy") as stream:
                    record[name] = npy.read_array(stream)
                    stream.read()  # the checksum is tested at the end
    except FileNotFoundError:
        raise StoreError(f"{Path(path).name} is gone. Run again to rebuild it.") from None
    except (MemoryError, PermissionError):
        raise
    except Exception:  # damage can surface as nearly any error of zipfile, json or NumPy
        Path(path).unlink(missing_ok=True)
        raise StoreError(
            f"{Path(path).name} was damaged and is deleted. Run again to rebuild it."
        ) from None
    return record
