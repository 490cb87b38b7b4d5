"""Write an experiment's tables, and its section of the report."""

from __future__ import annotations

from dataclasses import asdict
from pathlib import Path
from typing import Any

import numpy as np

from egozones.core.deferred import pd
from egozones.core.measures import MEASURES
from egozones.io.writing import write_table
from egozones.study.cases import Case
from egozones.study.figures.plans import ScoresPlan
from egozones.study.records import OK, save
from egozones.study.scores import outcome
from egozones.study.scores.ranking import HEADINGS, Scores
from egozones.study.tables.methods import NEGLIGIBLE
from egozones.study.tables.typeset import Typeset, cell

NEIGHBOURS = "control: each node with its neighbours"


def write_scores(
    records: list[str],
    scores: str,
    tsv: list[str],
    md: list[str],
    tex: list[str],
    section: str,
    cases: dict[str, Case],
    figures: list[ScoresPlan],
    min_size: int | None,
) -> None:
    found = Scores(records, cases)
    write_table(found.table.drop(columns=["case", "label", "ran"]), scores)
    frames = found.ranking, found.summary.drop(columns=["case", "label"]), found.agreement
    readable = _ranking(found, min_size), _summary(found), _agreement(found)
    shown = []
    for frame, table, *paths in zip(frames, readable, tsv, md, tex, strict=True):
        write_table(frame.rename(columns={"label": "method"}), paths[0])
        table.write(*paths[1:])
        path = Path(paths[0])
        if table.rows:
            shown.append({**asdict(table), "stem": path.stem, "file": f"tables/{path.name}"})
    grids = {case.entry.name for case in cases.values() if case.entry.is_grid}
    content = {
        "id": "scores",
        "title": "How the methods score",
        "verdict": outcome.verdict(found),
        "winners": outcome.by_winner(outcome.winners(found)),
        "lead": outcome.scope(found),
        "unmade": list(outcome.unmade(found, grids)),
        "problems": list(outcome.failures(found)),
        "tables": shown,
        "figures": list(map(asdict, figures)),
        "links": [{"text": "Every score of every run", "file": "tables/scores.tsv"}],
    }
    save(section, {"status": OK, **content})


def _text(key: str, value: Any) -> str:
    if pd.isna(value):
        return cell(key, None)
    if key == "seconds":
        return np.format_float_positional(value, 2, fractional=False, trim="-")
    return cell(key, round(value) if key == "groups" else round(float(value), 3) + 0.0)  # not -0


def _ranking(found: Scores, min_size: int | None) -> Typeset:
    ranking, headline = found.ranking, found.headline
    keys = ["groups", headline, *(key for key in found.measures if key not in ("groups", headline))]
    chance = [f"random_{headline}", f"random_{headline}_sd"] * (headline in MEASURES)
    rows = [
        [
            row["label"],
            f"{row['finished']} of {row['runs']}",
            "–" if pd.isna(row["mean_rank"]) else f"{row['mean_rank']:.2f}",
            *(_text(key, row[key]) for key in keys),
            *(
                [" ± ".join(_text(key, row[key]) for key in chance).replace("– ± ", "")]
                if chance
                else []
            ),
        ]
        for row in ranking.to_dict("records")
    ]
    caption = (
        f"Each method's means over all cases, ranked within each by {HEADINGS[headline]}; one that "
        "did not finish ranks last. The best value in a column is bold."
    )
    if chance:
        control = [_text(key, ranking.get(f"neighbours_{key}", [None])[0]) for key in keys]
        rows.append([NEIGHBOURS, "", "", *control, ""])
        caption += (
            " Random NMI is its mean and standard deviation over ten draws of random "
            "connected groups of the method's sizes. The control finds nothing, but makes so many "
            "groups that it does well by any measure that does not charge for surplus."
        )
    if min_size:
        caption += f" Groups of under {min_size} nodes, and repeated ones, are left out."
    best = [(row, 2) for row in ranking.index[ranking["best"]]]
    for column, key in enumerate(keys, 3):
        if key in (*MEASURES, "modularity") and ranking["best"].any():
            best += [(row, column) for row in ranking.index[ranking[key] == ranking[key].max()]]
    headings = ["Method", "Finished", "Mean rank", *(HEADINGS[key] for key in keys)]
    return Typeset("Ranking", caption, headings + ["Random NMI"] * bool(chance), rows, best)


def _summary(found: Scores) -> Typeset:
    labels, headline = found.ranking["label"].tolist(), found.headline
    rows: dict[str, list[str]] = {}
    best = []
    for row in found.summary[found.summary["label"].isin(labels)].to_dict("records"):
        measure = row["ranked_by"]
        case = row["case"] + " (modularity)" * (measure != headline)
        line = rows.setdefault(case, [case, *["–"] * len(labels)])
        half, column = row[f"{measure}_high"] - row[measure], 1 + labels.index(row["label"])
        line[column] = _text(measure, row[measure]) + ("" if pd.isna(half) else f" ± {half:.3f}")
        if row["best"]:
            best.append((len(rows) - 1, column))
    caption = (
        f"{HEADINGS[headline]} in each case: the mean over the seeds, ± its 95% interval if there "
        f"are several. The best is bold, from {NEGLIGIBLE} on. The TSV file has every measure."
    )
    if (found.summary["ranked_by"] != headline).any():
        caption += " A case without known groups shows the overlapping modularity instead."
    return Typeset("Scores by case", caption, ["Case", *labels], list(rows.values()), best)


def _agreement(found: Scores) -> Typeset:
    between = {frozenset(row[:2]): row[2] for row in found.agreement.to_numpy().tolist()}
    labels = [each for each in found.ranking["label"] if any(each in pair for pair in between)]
    rows = [
        [one, *(_text("", between.get(frozenset((one, other)))) for other in labels)]
        for one in labels
    ]
    caption = "How alike the methods' groups are: their mean overlapping NMI with each other."
    return Typeset("Agreement between methods", caption, ["Method", *labels], rows)
