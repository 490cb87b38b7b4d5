"""What jobs hand to each other: a record of plain values and arrays, in one checksummed file."""

import json
import zipfile
from pathlib import Path
from typing import TYPE_CHECKING, Any

from egozones.io.writing import replacing

if TYPE_CHECKING:
    import numpy as np

    from egozones.core.cover import Cover
    from egozones.core.network import Network

FORMAT = 1
Record = dict[str, Any]


class StoreError(Exception):
    """A stored file is damaged. It has been deleted, so that the next run makes it again."""


def save(path: str | Path, record: Record, **arrays: "np.ndarray | None") -> None:
    """Write a zip archive of record.json and one .npy file for each array."""
    given = {name: array for name, array in arrays.items() if array is not None}
    text = json.dumps({"format": FORMAT, "arrays": list(given), "record": record})
    with replacing(path) as scratch, zipfile.ZipFile(scratch, "w") as archive:
        archive.writestr(zipfile.ZipInfo("record.json"), text)
        for name, array in given.items():
            from numpy.lib.format import write_array

            with archive.open(zipfile.ZipInfo(f"{name}.npy"), "w", force_zip64=True) as stream:
                write_array(stream, array, allow_pickle=False)


def load(path: str | Path, arrays: bool = False) -> Record:
    """Read a record, and its arrays too if asked."""
    try:
        with zipfile.ZipFile(path) as archive:
            content = json.loads(archive.read("record.json"))
            record = dict(content["record"])
            for name in content["arrays"] if arrays else ():
                from numpy.lib.format import read_array

                with archive.open(f"{name}.npy") as stream:
                    record[name] = read_array(stream)
                    stream.read()  # the checksum is tested at the end
    except FileNotFoundError:
        raise StoreError(f"{path} is gone. Run again to rebuild it.") from None
    except (MemoryError, PermissionError):
        raise
    except Exception:  # damage can surface as nearly any error of zipfile, json or NumPy
        Path(path).unlink(missing_ok=True)
        raise StoreError(f"{path} was damaged and is deleted. Run again to rebuild it.") from None
    return record


def save_network(path: str | Path, net: "Network", record: Record, **arrays: Any) -> None:
    import numpy as np

    labels = np.frombuffer(json.dumps(net.labels.tolist()).encode(), np.uint8)
    record = {**record, "directed": net.directed, "notes": list(net.notes)}
    structure = {"indptr": net.indptr, "indices": net.indices, "weights": net.weights}
    save(path, record, labels=labels, **structure, **arrays)


def stored_network(record: Record) -> "Network":
    """Rebuild the network of a record that was loaded with its arrays."""
    import numpy as np

    from egozones.core.network import Network

    labels = np.array(json.loads(record["labels"].tobytes()), object)
    structure = record["indptr"], record["indices"], record.get("weights")
    return Network(labels, *structure, record["directed"], tuple(record["notes"]))


def cover_parts(name: str, cover: "Cover") -> tuple[Record, dict[str, Any]]:
    """Return the record's entries and the arrays that store a cover under a name."""
    arrays = {f"{name}_indptr": cover.indptr, f"{name}_indices": cover.indices}
    return {f"{name}_names": cover.names}, arrays


def stored_cover(record: Record, name: str, net: "Network") -> "Cover | None":
    from egozones.core.cover import Cover

    if f"{name}_indptr" not in record:
        return None
    cover = Cover(net, record[f"{name}_indptr"], record[f"{name}_indices"])
    cover.names = record[f"{name}_names"]
    return cover
