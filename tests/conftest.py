import math
import os
from functools import cache
from pathlib import Path

import pytest
import yaml
from hypothesis import HealthCheck, settings

import egozones as ez
from egozones.kernels import interpreter, threads

CATALOGUE = Path(__file__).parents[1] / "config" / "catalogue.yaml"
NOT_FOR_READING = {"file", "truth_file", "truth_layout", "addresses", "nodes", "edges", "bundled"}

os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or each process would parse the package anew

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=200,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def data():
    """The folder of real networks and other programs' outputs, which the project cannot ship."""
    folder = os.environ.get("EGOZONES_TEST_DATA")
    if not folder or not Path(folder, "mirror").is_dir():
        pytest.skip("needs the real datasets: set EGOZONES_TEST_DATA to their folder")
    return Path(folder).resolve()


@pytest.fixture(scope="session")
def real(data):
    """Read a network of the catalogue, by default its largest component."""
    networks = yaml.safe_load(CATALOGUE.read_text())["networks"]

    @cache
    def read(name, whole=False):
        dataset = networks[name]["dataset"]
        path = data / "mirror" / dataset["file"]
        options = {key: value for key, value in dataset.items() if key not in NOT_FOR_READING}
        return ez.read_network(path, **options, largest_component=not whole)

    return read


@pytest.fixture(params=["uncompiled", "compiled"])
def both_ways(request, monkeypatch):
    """Run a test with the kernels uncompiled, and again compiled."""
    uncompiled = request.param == "uncompiled"
    monkeypatch.setattr(interpreter, "allowance", math.inf if uncompiled else 0)
    yield
    assert bool(interpreter.allowance) == uncompiled, "a kernel overflowed, or had a large array"


@pytest.fixture
def split_over(monkeypatch):
    """Cut even the least work into spans, for a number of threads."""

    def split(count):
        monkeypatch.setattr(threads, "GRAIN", 1)
        monkeypatch.setattr(threads, "thread_count", lambda: count)

    return split


@pytest.fixture
def file(tmp_path):
    """Write text or bytes to a file, and return its path."""

    def write(content, name="network.txt"):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return write
