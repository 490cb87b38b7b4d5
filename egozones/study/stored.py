"""Networks and covers within records. Such a record has a *run* for each seed, or for each time."""

from pkgutil import resolve_name

from egozones.core.cover import Cover
from egozones.core.network import Network
from egozones.study.records import OK, Record, load, load_arrays, required


def cover_record(cover: Cover) -> Record:
    kind = type(cover)
    return {
        "class": f"{kind.__module__}:{kind.__name__}",
        "cover": cover.arrays(),
        "names": cover.names and list(cover.names),
    }


class Stored:
    """A record's runs. If there is but one, it stands for every seed."""

    def __init__(self, path: str, series: str = "runs") -> None:
        record = load(path)
        self._path, self.runs = path, record.get(series, [record])

    def run(self, at: int = 0) -> Record:
        return dict(self.runs[at if len(self.runs) > 1 else 0])

    def network(self, at: int = 0) -> Network:
        return Network.restored(load_arrays(self._path, required(self.run(at))["network"]))

    def cover(self, net: Network, at: int = 0) -> Cover:
        run = required(self.run(at))
        cover: Cover = resolve_name(run["class"]).restored(
            net, load_arrays(self._path, run["cover"])
        )
        cover.names = run["names"]
        return cover


def cover_if_any(path: str | None, net: Network) -> Cover | None:
    """For results that can do without a cover that the study lacks, or that is faulty."""
    stored = Stored(path) if path else None
    return stored.cover(net) if stored and stored.run()["status"] == OK else None
