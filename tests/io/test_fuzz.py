"""Damaged files give a network or an InputError, never another error."""

import io
from contextlib import suppress
from pathlib import Path

import networkx as nx
from hypothesis import given, settings
from hypothesis import strategies as st

import egozones as ez
from egozones.io.options import MAPS
from egozones.io.times.options import TimeOptions
from egozones.io.times.snapshots import read_snapshots

INPUTS = Path(__file__).parents[1] / "inputs"
GRAPH = nx.Graph([("a", "b", {"weight": 2}), ("b", "c", {"weight": 0.5})])
PIECES = [*"\"'#%*[]<>{},;|\t\n\r -+.0123e&é\0", "\n\n", '""', "inf", "1e999", "9" * 20, "weight"]


def written(write):
    stream = io.BytesIO()
    write(GRAPH, stream)
    return stream.getvalue().decode()


SAMPLES = [
    *((path.suffix, path.read_text()) for path in sorted(INPUTS.glob("*.*"))),
    *((path.suffix, path.read_text()) for path in sorted(INPUTS.glob("other/[pt]*"))),
    *((path.suffix, path.read_text()) for path in sorted(INPUTS.glob("[beft]*/*[!p]"))),
    *((".txt", written(w)) for w in (nx.write_graphml, nx.write_edgelist, nx.write_pajek)),
    (
        ".gexf",
        '<gexf><graph><nodes><node id="a"/></nodes><edges>'
        '<edge source="a" target="a"/></edges></graph></gexf>',
    ),
    (".net", "*Vertices 2\n*Matrix\n0 1\n1 0\n*Arcslist\n1 2\n"),
    (".clu", "*Vertices 9\n" + "1\n" * 9),
    (".gmt", "x\t\t1\t2\n"),
    (".txt", "PMID- 1\nDP  - 2020\nAU  - A B\nAU  - C D\nOT  - x\nOT  - y\n"),
    (".sif", "a pp b c\nd\n"),
]
OPTIONS = [{}, {}, {}, {"two_mode": "full"}, {"header": True}, {"skip": 2}, {"weight": 3}]
OPTIONS += [{"map": kind} for kind in MAPS] + [{"two_mode": "keep"}]
OPTIONS += [{"directed": "mutual", "duplicates": "sum"}, {"comments": "none", "delimiter": ","}]


def damaged(random):
    suffix, text = random.choice(SAMPLES)
    for _ in range(random.randint(1, 5)):
        start = random.randint(0, len(text))
        stop = start + random.choice([0, 0, 1, 1, 3, 12, 10**6])
        other = random.choice(SAMPLES)[1].splitlines(keepends=True)
        text = text[:start] + random.choice([*PIECES, "", "", random.choice(other)]) + text[stop:]
    return suffix, text, random.choice(OPTIONS)


def read_both_ways(path, options):
    with suppress(ez.InputError):
        assert len(ez.read_groups(path, INPUTS / "clean.txt")) > 0
    with suppress(ez.InputError):
        net = ez.read_network(path, **options)
        assert all(isinstance(label, str) for label in net.labels)
        assert len(set(net.labels)) == net.n_nodes
        assert (net.adjacency() != net.adjacency().T).nnz == 0
        assert net.weights is None or (net.weights > 0).all()
        assert ez.Network.restored(net.arrays()).n_edges == net.n_edges
    with suppress(ez.InputError):
        read_snapshots(path, TimeOptions(time=options.get("skip", 3)), **options)


@settings(max_examples=400)
@given(st.randoms(use_true_random=True))
def test_random_damage(file, random):
    suffix, text, options = damaged(random)
    read_both_ways(file(text, f"damaged{suffix}"), options)
