"""The publications that a shipped study reproduces. Such a study gets a verdict on each claim."""

from collections.abc import Callable
from dataclasses import dataclass

from egozones.paper import contents
from egozones.paper.slides import contents as slides
from egozones.study.config import NetworkEntry, Study
from egozones.study.figures.plans import FigurePlan
from egozones.study.loading import shipped
from egozones.study.tables.kinds import TablePlan

PAPER, SLIDES = "paper", "slides"


@dataclass(frozen=True)
class Publication:
    """`claims` is the "module:name" of its lists of claims by topic, which are about a `method`.

    Its own `tables` and `figures` take the place of those that describe a study's zones.
    """

    noun: str
    citation: dict[str, str]
    method: str
    claims: str
    tables: list[TablePlan]
    figures: list[FigurePlan]
    on_tables: str  # what its report says above them
    louvain_seeds: Callable[[NetworkEntry], int]


PUBLICATIONS = {  # by the name of the study, which is also that of its file in config/
    PAPER: Publication(
        "the paper",
        contents.SOURCE,
        "zones",
        "egozones.paper.claims:TOPICS",
        contents.tables(),
        contents.figures(),
        "Tables 1 to 18 are numbered as in the paper. The bodies of its own tables were not "
        "available, so these are recomputed, but compared only where its text quotes a value.",
        contents.louvain_seeds,
    ),
    SLIDES: Publication(
        "the slides",
        slides.SOURCE,
        "cliques",
        "egozones.paper.slides.claims:TOPICS",
        slides.tables(),
        slides.figures(),
        "The network “words” is cut at w* = 0.025, as in the slides' pictures. “words, weighted” "
        "is cut where their rule says, and the claims about statistics are tested on it.",
        slides.louvain_seeds,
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
    thresholds = {str(entry.threshold) for entry in study.networks if publication.method == "zones"}
    rules = {"verdicts": contents.VERDICTS, "bases": contents.BASES, "noun": publication.noun}
    changed = sorted(thresholds - {str(contents.THRESHOLD)})
    return {
        **publication.citation,
        **rules,
        "seeds": contents.SEEDS,
        "on_tables": publication.on_tables,
        "other_thresholds": changed,
    }
