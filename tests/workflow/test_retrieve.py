import gzip
import socket

import pytest

from egozones.study import downloads
from egozones.study.config import Dataset
from egozones.study.datasets import retrieve
from egozones.study.downloads import UnavailableError, fetch
from egozones.study.loading import catalogue
from tests.graphs import edge_set

TEXT = "".join(f"{i} {i + 1}\n" for i in range(200)).encode()
GOOD = gzip.compress(TEXT)
BAD = {
    "cut off": (GOOD[:100], len(GOOD)),
    "cut off unannounced": (GOOD[:100], None),
    "web page": b"<!doctype html><title>Sign in</title>",
    "other data": gzip.compress(TEXT[:-8]),
    "corrupt": GOOD[:50] + b"xx" + GOOD[52:],
    "busy": 503,
    "silent": "silence",
}


@pytest.fixture
def get(server, tmp_path, monkeypatch):
    monkeypatch.delenv("EGOZONES_MIRROR", raising=False)
    monkeypatch.setattr(downloads, "PAUSES", (0, 0))
    monkeypatch.setattr(downloads, "SILENT_SECONDS", 0.5)

    def get(*addresses):
        addresses = list(addresses) or [server.url]
        dataset = Dataset(file="n.gz", addresses=addresses, nodes=201, edges=200)
        return retrieve(dataset.model_dump(), tmp_path)[0]

    return get


def test_a_download_is_kept(server, get):
    server.replies["/n.gz"] = [GOOD]
    assert get().network.n_edges == get().network.n_edges == 200
    assert server.requests == ["/n.gz"]


@pytest.mark.parametrize("fault", BAD)
def test_a_passing_fault_is_retried(server, get, fault):
    server.replies["/n.gz"] = [BAD[fault], GOOD]
    assert get().network.n_edges == 200


@pytest.mark.parametrize("fault", BAD)
def test_a_lasting_fault_never_passes_and_is_not_kept(server, get, tmp_path, fault):
    server.replies["/n.gz"] = [BAD[fault]]
    with pytest.raises(UnavailableError, match=server.url):
        get()
    assert not list(tmp_path.rglob("n.gz"))


def test_the_next_address_is_tried(server, get):
    server.replies = {"/a/n.gz": [BAD["web page"]], "/c/n.gz": [GOOD]}
    found = get(*(f"{server.url}/{folder}/" for folder in "abc"))
    assert found.origins[0]["source"] == f"{server.url}/c/n.gz"


def test_a_damaged_stored_copy_is_replaced(server, get, tmp_path):
    server.replies["/n.gz"] = [GOOD]
    get()
    next(tmp_path.rglob("n.gz")).write_bytes(GOOD[:60])
    assert get().network.n_edges == 200


def test_retry_after_is_honoured(server, get, monkeypatch):
    pauses = []
    monkeypatch.setattr(downloads.time, "sleep", pauses.append)
    server.replies["/n.gz"] = [{"status": 429, "Retry-After": "7"}, GOOD]
    assert (get().network.n_edges, pauses) == (200, [7])


def test_revalidation_fetches_only_what_is_new_and_whole(server, get, tmp_path):
    url, newer = f"{server.url}/n.gz", gzip.compress(TEXT + b"7 9\n")
    server.replies["/n.gz"] = [GOOD, GOOD, BAD["web page"], BAD["cut off unannounced"], newer]
    path = fetch(url, tmp_path)
    assert (fetch(url, tmp_path, revalidate=True).read_bytes(), server.unchanged) == (GOOD, 1)
    for _ in range(2):
        with pytest.raises(UnavailableError):
            fetch(url, tmp_path, revalidate=True)
        assert path.read_bytes() == GOOD
    assert fetch(url, tmp_path, revalidate=True).read_bytes() == newer


@pytest.mark.parametrize("status", [200, 202, 204, 206, 300, 304])
def test_no_answer_but_the_whole_file_replaces_a_good_copy(server, get, tmp_path, status):
    url, body = f"{server.url}/n.txt", b"" if status in (200, 204, 304) else b"1 2\n"
    server.replies["/n.txt"] = [{"status": 200, "body": TEXT}, {"status": status, "body": body}]
    path = fetch(url, tmp_path)
    with pytest.raises(UnavailableError):
        fetch(url, tmp_path, revalidate=True)
    assert path.read_bytes() == TEXT


def test_validators_go_only_to_the_address_that_gave_them(server, get, tmp_path):
    server.tag, url = "1", f"{server.url}/latest"
    server.replies = {"/old": [b"1 2\n"], "/new": [b"3 4\n"]}
    server.replies["/latest"] = [{"status": 302, "Location": to} for to in ("old", "old", "new")]
    found = [fetch(url, tmp_path, revalidate=True).read_bytes() for _ in range(3)]
    assert (found, server.unchanged) == ([b"1 2\n", b"1 2\n", b"3 4\n"], 1)


def test_a_redirect_that_leads_nowhere_does_not_condemn_the_host(server, get, tmp_path):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        dead = f"http://127.0.0.1:{closed.getsockname()[1]}/"
        for name, target in {"dead": dead, "loop": "/loop", "odd": "http://[/"}.items():
            server.replies[f"/{name}"] = [{"status": 302, "Location": target}]
            with pytest.raises(UnavailableError):
                fetch(f"{server.url}/{name}", tmp_path)
    server.replies["/n.gz"] = [GOOD]
    assert get().network.n_edges == 200


def test_a_dead_host_is_waited_for_once_a_run(get, tmp_path):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{closed.getsockname()[1]}"
        for reason in ("no connection", "does not answer"):
            with pytest.raises(UnavailableError, match=reason):
                get(url)
        downloads.forget_unreachable(tmp_path)
        with pytest.raises(UnavailableError, match="no connection"):
            get(url)


@pytest.mark.parametrize("name", ["karate", "lesmis"])
def test_networkx_s_copies_equal_the_published_files(real, tmp_path, monkeypatch, name):
    monkeypatch.setenv("EGOZONES_MIRROR", str(tmp_path))
    found, _ = retrieve(Dataset(**catalogue()[name]["dataset"]).model_dump(), tmp_path / "store")
    assert edge_set(found.network) == edge_set(real(name))


def test_a_thesaurus_is_downloaded_too(server, lab):
    (lab.folder / "papers.csv").write_text("title,keywords\none,a; b\ntwo,a; c\n")
    server.replies["/terms.txt"] = [b"label\treplace by\nc\tb\n", b"label\treplace by\nc\td\n"]
    reading = {"map": "keywords", "thesaurus": f"{server.url}/terms.txt"}
    lab.configure({"name": "n", "path": "papers.csv", **reading}, names=False)
    for nodes in (2, 3):
        lab.run("results/lab/networks/n/summary.json")
        assert lab.summary("n")["nodes"] == nodes
