"""Workers that are forked after the parent has used Polars never hang."""

import multiprocessing
import subprocess
import sys

import pytest

SCRIPT = """
import multiprocessing, sys
import igraph, networkx as nx, numpy as np, pandas as pd, polars as pl
import egozones as ez

graph = nx.les_miserables_graph()
ends = np.random.default_rng(0).integers(2000, size=(40_000, 2)).astype(str)
half = pl.DataFrame(ends, schema=["source", "target"]).select(pl.all() + "x")
large = pl.concat([half, half], rechunk=False).with_columns(weight=pl.int_range(pl.len()) * 0 + 1)
large.write_csv("large.csv")
nx.write_graphml(graph, "graph.graphml")
nx.write_adjlist(graph, "graph.adjlist")
frame = nx.to_pandas_edgelist(graph)
frame.to_excel("book.xlsx")
READ = [graph, igraph.Graph.from_networkx(graph), frame, nx.to_scipy_sparse_array(graph)]
READ += [list(graph.edges), large, large.cast({"source": pl.Categorical})]
READ += ["large.csv", "graph.adjlist"]
SOURCES = [*READ, "graph.graphml", "book.xlsx", large.lazy()]

def count(at):
    try:
        return len(ez.ego_zones(SOURCES[at]))
    except ez.InputError as error:
        assert at >= len(READ) and "spawn" in str(error)

places = range(len(SOURCES))
expected = list(map(count, places))
assert multiprocessing.get_start_method(allow_none=True) is None
with multiprocessing.get_context("fork").Pool(1) as pool:
    found = pool.map_async(count, places).get(100)
assert all(n in (right, None) for n, right in zip(found, expected)) and None not in expected
"""


@pytest.mark.skipif("fork" not in multiprocessing.get_all_start_methods(), reason="needs fork")
def test_a_forked_worker_reads_or_refuses_at_once(tmp_path):
    subprocess.run([sys.executable, "-c", SCRIPT], cwd=tmp_path, check=True, timeout=300)
