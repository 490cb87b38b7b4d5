"""How an experiment came out, in words: who won, where, and what failed."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

from egozones.core.measures import MEASURES
from egozones.core.wording import counted, joined, listed
from egozones.study.records import OK
from egozones.study.scores.ranking import NMI, Scores
from egozones.study.tables.methods import NEGLIGIBLE

NOBODY = f"no method, as none reaches {NEGLIGIBLE},"


def bracketed(label: str) -> str:
    """Return a label as it can stand in a list.

    >>> bracketed("cliques, k = 3")
    'cliques (k = 3)'
    """
    return re.sub(r", ([^,]* = .*)", r" (\1)", label)


def winner(labels: Iterable[str], score: float, controls: Iterable[float]) -> str:
    """Name the methods that share the best score on one case."""
    if not (names := list(map(bracketed, labels))):
        return NOBODY
    caveat = ", though no better than a control," * any(each >= score for each in controls)
    return joined(names) + " alike" * (len(names) > 1) + caveat


def by_winner(winners: dict[str, str]) -> list[tuple[str, str]]:
    """Turn each case's winner into each winner's cases, the most frequent first."""
    won = defaultdict(list)
    for case, names in winners.items():
        won[names].append(bracketed(case))
    ranked = sorted(won, key=lambda names: (NOBODY in names, -len(won[names])))
    return [(names, listed(won[names], 6)) for names in ranked]


def winners(found: Scores) -> dict[str, str]:
    """Name the winner of each case that has several methods, of which some finished."""
    named, ranked = {}, found.summary.dropna(subset="rank")
    for case, rows in ranked[ranked.duplicated("case", keep=False)].groupby("case", sort=False):
        best, measure = rows[rows["best"]], rows["ranked_by"].iloc[0]
        controls = best.filter([f"random_{NMI}", f"neighbours_{NMI}"]).max()
        basis = "by modularity, " * (measure != found.headline)
        named[str(case)] = basis + winner(best["label"], best[measure].max(), controls)
    return named


def verdict(found: Scores) -> str:
    if found.ranked.empty:
        some = (found.table["status"] == OK).any()
        return "No method finished all its runs." if some else "No method gave a result."
    best, measure = found.ranking[found.ranking["best"]], found.headline
    cases = counted(found.ranked["case"].nunique(), "case")
    basis = (
        "agreement with the known groups (overlapping NMI)"
        if measure in MEASURES
        else "overlapping modularity, as no groups are known"
    )
    if len(found.ranking) == 1:
        mean = found.ranking[measure].iloc[0]
        return f"Only one method is listed. By {basis}, it has a mean of {mean:.3f} over {cases}."
    if best.empty:
        return f"None. By {basis}, every method scores about 0 over {cases}."
    names, first = joined(list(map(bracketed, best["label"]))), best.iloc[0]
    outcome = f"did best, with a mean of {first[measure]:.3f} and"
    outcome = "tied for best, with" if len(best) > 1 else outcome
    return f"By {basis}, {names} {outcome} a mean rank of {first['mean_rank']:.1f} over {cases}."


def scope(found: Scores) -> str:
    others = found.summary["case"].nunique() - found.ranked["case"].nunique()
    left_out = f" The ranking leaves out {counted(others, 'case')} without known groups or results."
    return "A case is a network, or one point of a grid." + left_out * bool(others)


def unmade(found: Scores, grids: set[str]) -> Iterator[str]:
    """Yield a line for each point of the named grids whose network cannot be made."""
    table = found.table[found.table["network"].isin(grids)].drop_duplicates(["case", "seed"])
    for case, rows in table.groupby("case", sort=False):
        if len(lacking := rows[rows["nodes"].isna()]):
            first, seeds = lacking.iloc[0], f" under {len(lacking)} of {len(rows)} seeds"
            what = f"{bracketed(str(case))} could not be made" + seeds * (len(rows) > 1)
            yield f"The network {what}. {first['reason']}"


def failures(found: Scores) -> Iterator[str]:
    """Yield a line for each method that failed, or ran out of time."""
    runs = found.table[found.table["ran"]]
    lacking = runs[runs["status"] != OK]
    for (label, status), rows in lacking.groupby(["label", "status"], sort=False):
        count, first = counted((runs["label"] == label).sum(), "run"), rows.iloc[0]
        example = f"On {bracketed(first['case'])}: {first['reason']}"
        yield f"{bracketed(str(label))} {status} in {len(rows)} of {count}. {example}"
