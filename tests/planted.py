"""Networks of several kinds with planted groups, and their scores."""

from itertools import combinations

import networkx as nx
import numpy as np
import pandas as pd

import egozones as ez

find = ez.overlapping_communities


def onmi(found, truth):
    return found.scores(truth, ["onmi_mcdaid"], min_size=3)["onmi_mcdaid"]


def best_onmi(found, truth):
    return max(onmi(level, truth) for level in found.levels)


def blocks(n, count, degree, mu, seed=0):
    size = n // count
    inside, outside = degree * (1 - mu) / (size - 1), degree * mu / (n - size)
    graph = nx.planted_partition_graph(count, size, inside, outside, seed)
    return ez.as_network(list(graph.edges)), graph.graph["partition"]


def correlations(n=160, factors=5, length=200, seed=0):
    """All positive correlations of series that share a factor each, and a common one."""
    rng = np.random.default_rng(seed)
    own = rng.integers(factors, size=n)
    series = rng.normal(size=(factors, length))[own] * rng.uniform(0.6, 1, (n, 1)) * (factors > 1)
    series += rng.normal(size=(n, length)) + rng.uniform(0.5, 1, (n, 1)) * rng.normal(size=length)
    table = np.corrcoef(series)
    edges = [(x, y, table[x, y]) for x, y in combinations(range(n), 2) if table[x, y] > 0]
    return ez.as_network(edges), dict(enumerate(own.tolist()))


def from_papers(papers):
    rows = [
        (f"p{paper}", int(author)) for paper, authors in enumerate(papers) for author in authors
    ]
    table = pd.DataFrame(rows, columns=["paper", "author"])
    return ez.as_network(table, source="paper", target="author", two_mode="full")


def teams(count=100, size=12, fields=4, papers=2500, seed=0):
    """Three authors in four come from a paper's team, and most others from its field."""
    rng, n = np.random.default_rng(seed), count * size

    def author(team):
        span = rng.choice([size, n // fields, n], p=[0.75, 0.2, 0.05])
        return team * size // span * span + rng.integers(span)

    written = [
        {author(t) for _ in range(rng.integers(2, 6))} for t in rng.integers(count, size=papers)
    ]
    net = from_papers(written)
    return net, {node: node // size for node in net.labels}


def two_mode(users=600, items=120, count=6, mu=0.15, seed=0):
    rng, size = np.random.default_rng(seed), items // count
    rows = {
        (
            user,
            int(
                rng.integers(items)
                if rng.random() < mu
                else user % count * size + rng.integers(size)
            ),
        )
        for user in range(users)
        for _ in range(6)
    }
    table = pd.DataFrame(sorted(rows), columns=["user", "item"])
    net = ez.as_network(table, source="user", target="item", two_mode="keep")
    kinds = {label: label.split(":") for label in net.labels}
    return net, {
        x: int(i) % count if kind == "user" else int(i) // size for x, (kind, i) in kinds.items()
    }


def neighbours(sizes=(100, 150, 200, 250), seed=0):
    """Each point of some clouds in ten dimensions, linked with its 15 nearest."""
    rng, cloud = np.random.default_rng(seed), np.arange(len(sizes)).repeat(sizes)
    points = 2 * rng.normal(size=(len(sizes), 10))[cloud] + rng.normal(size=(len(cloud), 10))
    nearest = np.square(points[:, None] - points).sum(axis=2).argsort()[:, 1:16]
    edges = [(x, y) for x, row in enumerate(nearest.tolist()) for y in row]
    return ez.as_network(edges), dict(enumerate(cloud.tolist()))


def chain(count, size, shared):
    cliques = [range(i * (size - shared), i * (size - shared) + size) for i in range(count)]
    return [pair for clique in cliques for pair in combinations(clique, 2)], cliques
