"""Read, download or generate a network and what is known of its nodes, and store them."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from egozones import generate
from egozones.core.deferred import pd
from egozones.errors import DamagedError
from egozones.io.times.snapshots import as_snapshot
from egozones.io.writing import write_table, write_text
from egozones.study import grids
from egozones.study.cases import Case
from egozones.study.datasets import retrieve
from egozones.study.downloads import UnavailableError, fetch, fingerprint
from egozones.study.grids import Settings
from egozones.study.inputs import Input, origin
from egozones.study.names import absent, called, folder_name, is_url, public
from egozones.study.outputs.files import named_files
from egozones.study.records import (
    MISSING,
    OK,
    NoResultError,
    Record,
    attempt,
    first_fault,
    recording,
)
from egozones.study.stored import Stored, cover_record


@recording
def read_network(
    paths: list[str],
    snapshots: dict[Any, str],
    timing: Settings,
    dataset: Settings | None,
    reading: Settings,
    obtain: str | None,
    folder: Path,
    store: Path,
) -> Record:
    """The `paths` are one table, which `timing` may cut. Or each of the `snapshots` has a file."""
    for place in absent([*paths, *snapshots.values()]) if obtain else ():
        raise NoResultError(MISSING, f"there is no file {public(place, folder)}. {obtain}")
    data, named = [*paths, *snapshots.values()], named_files(reading)
    with obtained([*data, *named.values()], folder, store) as (files, downloads):
        files, further = files[: len(data)], dict(files[len(data) :])
        reading = reading | dict(zip(named, map(str, further), strict=True))
        with called(dict(files) | further):
            if dataset:
                found, published = retrieve(dataset, store)
                found.restrict(reading)
                downloads += map(fingerprint, published)
            elif snapshots:
                each = (Input.read(dict([file]), reading, as_snapshot) for file in files)
                found = Input.over_time(dict(zip(snapshots, each, strict=True)))
            elif timing:
                found = Input.read_timed(dict(files), reading, timing)
            else:
                found = Input.read(dict(files), reading)
    notes = "; ".join(note.rstrip(".") for note in found.network.notes)
    for path, name in (*files, *further.items()):
        notes = notes.replace(str(path), name)
    return {
        "summary": str(found.network),
        "notes": notes,
        "origins": [*found.origins, *map(origin, further, further.values())],
        "downloads": downloads,
        "runs": [attempt(_run, found)],
        "snapshots": [
            {"status": OK, "time": t if type(t) in (int, float) else str(t), "network": n.arrays()}
            for t, n in found.snapshots.items()
        ],
    }


@recording
def generate_network(models: list[Settings], reading: Settings) -> Record:
    """Make a network for each seed."""

    def run(model: Settings) -> Record:
        found = generated(model, reading)
        notes = "; ".join(found.network.notes)
        about = {"summary": str(found.network), "notes": notes, "origins": found.origins}
        return {"about": about, **_run(found)}

    runs = [attempt(run, model) for model in models]
    return {**runs[0].get("about", {}), **first_fault(runs), "runs": runs}


def generated(model: Settings, reading: Settings) -> Input:
    """`model` is a generator's name, as `model`, and its keywords."""
    keywords = dict(model)
    name = keywords.pop("model")
    made = getattr(generate, name)(**keywords)
    net, covers = (made[0], {"truth": made[1]}) if isinstance(made, tuple) else (made, {})
    call = f"{name}({', '.join(f'{key}={value}' for key, value in keywords.items())})"
    found = Input(net, [{"source": call}], covers)
    found.restrict(reading)
    return found


def _run(found: Input) -> Record:
    truth = cover_record(found.covers["truth"]) if found.covers else {}
    return {"network": found.network.arrays(), **truth}


@contextmanager
def obtained(places: list[str], folder: Path, store: Path) -> Iterator[tuple[Any, list[Any]]]:
    """Yield each place's file with what results call it, and the downloads' fingerprints.

    A download that fails, or that turns out to be no data, is missing rather than faulty.
    """
    try:
        fetched = {place: fetch(place, store) for place in places if is_url(place)}
        files = [(fetched.get(place, Path(place)), public(place, folder)) for place in places]
        yield files, list(map(fingerprint, fetched.values()))
    except UnavailableError as error:
        raise NoResultError(MISSING, str(error)) from None
    except DamagedError as error:
        for url in (url for url in fetched if str(error).startswith(public(url))):
            fetched[url].unlink(missing_ok=True)
            raise NoResultError(MISSING, str(error)) from None
        raise


def save_networks(records: list[str], generated: str, cases: list[Case]) -> None:
    """Write each generated network as an edge list, and its planted groups one to a line."""
    Path(generated).mkdir(parents=True, exist_ok=True)
    for case, stored in zip(cases, map(Stored, records), strict=True):
        for at, model in enumerate(case.models):
            if stored.run(at)["status"] != OK:
                continue
            name = grids.label("", case.point | {"seed": model["seed"]}).removeprefix(", ")
            folder = Path(generated, folder_name(case.entry.name), grids.folder(name))
            net = stored.network(at)
            source, target, weights = net.edges()
            edges = {"source": net.labels[source], "target": net.labels[target]}
            edges |= {} if weights is None else {"weight": weights}
            write_table(pd.DataFrame(edges), folder / "network.tsv")
            if case.entry.has_truth:
                groups = stored.cover(net, at).to_lists()
                lines = ("\t".join(map(str, group)) + "\n" for group in groups)
                write_text("".join(lines), folder / "truth.txt")
