"""The publications that a shipped study reproduces. Such a study gets a verdict on each claim."""

from collections.abc import Callable
from dataclasses import dataclass

from egozones.paper import contents
from egozones.study.config import NetworkEntry, Study
from egozones.study.figures.plans import FigurePlan
from egozones.study.loading import shipped
from egozones.study.tables.kinds import TablePlan

PAPER = "paper"


@dataclass(frozen=True)
class Publication:
    """`claims` is the "module:name" of its lists of claims by topic.

    Its own `tables` and `figures` take the place of those that describe a study's zones.
    """

    citation: dict[str, str]
    claims: str
    tables: list[TablePlan] | None = None
    figures: list[FigurePlan] | None = None
    on_tables: str = ""  # what its report says above them
    louvain_seeds: Callable[[NetworkEntry], int] = lambda _: 1


PUBLICATIONS = {  # by the name of the study, which is also that of its file in config/
    PAPER: Publication(
        contents.SOURCE,
        "egozones.paper.claims:TOPICS",
        contents.tables(),
        contents.figures(),
        "Tables 1 to 18 are numbered as in the paper. The bodies of its own tables were not "
        "available, so these are recomputed, but compared only where its text quotes a value.",
        contents.louvain_seeds,
    ),
}


def publication_of(study: Study) -> Publication | None:
    """A study must have both the name and the networks of the shipped one."""
    if study.name not in PUBLICATIONS:
        return None
    entries = shipped(study.name)["networks"]
    names = [entry if isinstance(entry, str) else entry["name"] for entry in entries]
    return PUBLICATIONS[study.name] if names == [entry.name for entry in study.networks] else None


def preamble(publication: Publication, study: Study) -> dict[str, object]:
    """Return what a report says of the publication, and of the rules for the verdicts."""
    changed = {str(entry.threshold) for entry in study.networks} - {str(contents.THRESHOLD)}
    rules = {"verdicts": contents.VERDICTS, "bases": contents.BASES, "seeds": contents.SEEDS}
    about = {"on_tables": publication.on_tables, "other_thresholds": sorted(changed)}
    return {**publication.citation, **rules, **about}
