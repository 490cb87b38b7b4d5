"""Score one case's stored covers: against its known groups, two controls and each other."""

from egozones.analysis.comparison import DRAWS, agreement, compare, random_groups
from egozones.core.cover import Cover
from egozones.core.measures import DEFAULT_MEASURES
from egozones.study.cases import Case, Method
from egozones.study.records import OK, Record, attempt, first_fault, load, recording
from egozones.study.stored import Stored

MANY_NODES, FEW_DRAWS = 100_000, 3  # there, draws of random groups are slow and hardly differ


@recording
def score_methods(
    network: str,
    covers: list[str],
    truth: str,
    case: Case,
    experiment: bool,
    compared: bool,
    measures: list[str],
    min_size: int | None,
) -> Record:
    """The record gets `scores`, with a row for each seed and method, and their `agreement`.

    If they are to be `compared` in the table of methods, its `rows` are that table's.
    """
    networks, known = Stored(network), Stored(truth) if truth else None
    stored = {method.label: Stored(path) for method, path in zip(case.scored, covers, strict=True)}

    def score(at: int, seed: int) -> Record:
        net = networks.network(at)
        groups = known.cover(net, at) if known and known.run(at)["status"] == OK else None
        finished = (label for label in stored if stored[label].run(at)["status"] == OK)
        whole = {label: stored[label].cover(net, at) for label in finished}
        found = {label: Cover(net, each.indptr, each.indices) for label, each in whole.items()}
        draws = DRAWS if experiment or net.n_nodes <= MANY_NODES else FEW_DRAWS
        table = compare(found, groups, seed, measures, min_size, draws) if found else None
        rows = {} if table is None else table.set_index("method").to_dict("index")
        pairs = agreement(found, min_size=min_size).values.tolist() if experiment and found else []
        shown = [
            _shown(method, rows[method.label], found[method.label], groups, seed, draws)
            for method in case.scored
            if compared and at == 0 and groups is not None and method.label in found
        ]
        control = {k: x for row in rows.values() for k, x in row.items() if "neighbours_" in k}
        shared = {"nodes": net.n_nodes, "edges": net.n_edges, **control}
        return {"shared": shared, "scores": rows, "agreement": pairs, "rows": shown}

    runs = [attempt(score, at, seed) for at, seed in enumerate(case.seeds)]
    return {
        **first_fault([*runs, *map(load, [truth] if truth else [])]),
        "scores": [
            _row(case, seed, method, run, stored[method.label].run(at))
            for at, (seed, run) in enumerate(zip(case.seeds, runs, strict=True))
            for method in case.scored
        ],
        "agreement": [pair for run in runs for pair in run.get("agreement", [])],
        "rows": runs[0].get("rows", []),
    }


def _row(case: Case, seed: int, method: Method, scored: Record, found: Record) -> Record:
    fault = first_fault([scored, found])
    return {
        "network": case.entry.name,
        **case.point,
        "seed": seed,
        "method": method.name,
        **method.columns,
        "status": fault.get("status", OK),
        "reason": " ".join(fault.get("reason", "").split()) or None,
        "seconds": found.get("seconds"),
        **scored.get("scores", {}).get(method.label, {}),
        **scored.get("shared", {}),
        "case": case.label,
        "label": method.label,
        "ran": scored["status"] == OK and seed in method.seeds,  # one run may serve all seeds
    }


def _shown(method: Method, row: Record, cover: Cover, truth: Cover, seed: int, n: int) -> Record:
    """There, a `random_` score is that of the seed's own draw, and its `_mean` is over n."""
    labels = {"louvain": "Louvain", "cliques": f"cliques, k = {method.settings.get('k')}"}
    means = {f"random_{key}_mean": row.get(f"random_{key}") for key in DEFAULT_MEASURES}
    drawn = {f"random_{key}": x for key, x in random_groups(cover, seed).scores(truth).items()}
    return (
        row | means | drawn | {"method": labels.get(method.label, method.label), "random_draws": n}
    )
