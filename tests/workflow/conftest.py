import json
import os
import re
import shutil
import subprocess
import sys
import threading
import zlib
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pandas as pd
import pytest
import yaml

from egozones.study import ROOT
from tests.graphs import FIGURE_1

EDGES = "".join(f"{x} {y}\n" for x, y in FIGURE_1)
OWN = {"name": "own", "path": "own.txt"}


class Handler(BaseHTTPRequestHandler):
    """Answers each request for a path with the next of its replies; the last one repeats."""

    def do_GET(self):
        self.server.requests.append(self.path)
        replies = self.server.replies.get(self.path, [404])
        reply = replies.pop(0) if len(replies) > 1 else replies[0]
        if reply == "silence":
            self.server.closing.wait(5)
            return
        if isinstance(reply, dict):  # a status, with headers
            self.send_response(reply["status"])
            for name in reply.keys() - {"status", "body"}:
                self.send_header(name, reply[name])
            self.end_headers()
            return self.wfile.write(reply.get("body", b""))
        if isinstance(reply, int):
            return self.send_error(reply)
        body, promised = reply if isinstance(reply, tuple) else (reply, len(reply))
        tag = f'"{self.server.tag or zlib.crc32(body)}"'
        if self.headers["If-None-Match"] == tag:
            self.server.unchanged += 1
            self.send_response(304)
            return self.end_headers()
        self.send_response(200)
        self.send_header("ETag", tag)
        if promised is not None:
            self.send_header("Content-Length", str(promised))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture
def server():
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as running:
        running.replies, running.requests, running.closing = {}, [], threading.Event()
        running.unchanged, running.tag = 0, None
        running.url = f"http://127.0.0.1:{running.server_port}"
        threading.Thread(target=running.serve_forever, args=[0.01]).start()
        yield running
        running.closing.set()
        running.shutdown()


class Lab:
    """A user's folder, in which studies run against a mirror that starts empty."""

    def __init__(self, folder):
        self.folder, self.root, self.results = folder, ROOT, folder / "results" / "lab"
        (folder / "mirror").mkdir()
        (folder / "own.txt").write_text(EDGES)
        self.environment = {**os.environ, "EGOZONES_MIRROR": str(folder / "mirror")}

    def configure(self, *networks, **settings):
        study = {"name": "lab", "networks": list(networks), **settings}
        (self.folder / "lab.yaml").write_text(yaml.safe_dump(study))

    def command(self, *words):
        config = ["lab.yaml"] if (self.folder / "lab.yaml").exists() else []
        return [sys.executable, "-m", "egozones", "run", *config, *words]

    def run(self, *words, succeeds=True, command=None):
        """Run the workflow. Return its output, with the rules that ran or would run as `jobs`."""
        shutil.rmtree(self.folder / ".snakemake" / "log", ignore_errors=True)
        done = subprocess.run(
            command or self.command(*words),
            cwd=self.folder,
            env=self.environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        assert (done.returncode == 0) == succeeds, done.stdout
        logs = "".join(path.read_text() for path in self.folder.glob(".snakemake/log/*"))
        done.jobs = re.findall(r"(?m)^(?:local)?(?:rule|checkpoint) (\w+):", logs or done.stdout)
        return done

    def table(self, stem):
        (path,) = (self.results / "tables").glob(f"{stem}*.tsv")
        return pd.read_csv(path, sep="\t", index_col=0)

    def summary(self, network):
        return json.loads((self.results / "networks" / network / "summary.json").read_text())

    def files(self, pattern="*.tsv"):
        """Return the content of the current results that match, by their paths."""
        found = self.results.rglob(pattern)
        paths = (path.relative_to(self.results) for path in found if path.is_file())
        return {p: (self.results / p).read_bytes() for p in paths if p.parts[0] != "superseded"}


@pytest.fixture
def lab(tmp_path):
    return Lab(tmp_path)
