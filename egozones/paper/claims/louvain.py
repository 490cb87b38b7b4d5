"""The claims about how zones match the communities that the Louvain method finds."""

from egozones.paper import measures as m
from egozones.paper.checks import ALMOST_ALL, MOST, enough, every, higher, lower
from egozones.paper.kinds import COMMUNICATION, REAL, named
from egozones.paper.verdicts import Claim, numbers

AT = "Community structure"
TINY = (
    "The mean gives every community the same weight, and tiny communities match a zone almost "
    "perfectly. How many of them remain depends on the Louvain program, which the paper does not "
    "name. Table 16 adds a mean that is weighted by size."
)


def _ratio(name: str, key: str, other: str) -> m.Measure:
    return m.Measure(name, lambda record: record[key] / record[other], "louvain", louvain=True)


BEST = m.Measure("the largest MCC", "max_louvain_mcc", "louvain", louvain=True)
LARGEST = m.Measure("the size of the largest community", "max_louvain_size", "louvain", True)
BY_LARGEST, BY_MEAN = (
    _ratio(
        f"the ratio of the {word} community size to the {word} size of their zones",
        f"{key}_louvain_size",
        f"{key}_louvain_zone",
    )
    for word, key in (("largest", "max"), ("mean", "mean"))
)
BY_EMBEDDEDNESS = _ratio(
    "the ratio of the communities' mean embeddedness to that of their zones",
    "louvain_embeddedness",
    "louvain_zone_embeddedness",
)

CLAIMS = [
    Claim(
        AT,
        "Except in facebook, communities are larger than the zones that match them",
        every(BY_LARGEST, REAL.without("facebook"), "over", 1)
        & every(BY_MEAN, REAL.without("facebook"), "over", 1),
    ),
    Claim(
        AT,
        "In facebook, communities are smaller than the zones that match them",
        every(BY_LARGEST, named("facebook"), "under", 1)
        & every(BY_MEAN, named("facebook"), "under", 1),
    ),
    Claim(
        AT,
        "Some real networks have a community of tens of thousands of nodes",
        enough(0, LARGEST, REAL, "at least", 20_000),
    ),
    Claim(
        AT,
        "Almost all real networks have a community that equals a zone",
        enough(ALMOST_ALL, BEST, REAL, "at least", 1),
        reason="The communities that equal a zone are mostly tiny. Whether any of them remain "
        "depends on the Louvain program, which the paper does not name.",
    ),
    *numbers(
        AT,
        m.LOUVAIN_MCC,
        {
            "power": "0.339",
            "Brightkite": "0.856",
            "anobii": "0.879",
            "facebook": "0.727",
            "com-dblp": "0.716",
        },
        reason=TINY,
    ),
    Claim(
        AT,
        "Email-Enron's mean MCC with Louvain is over 0.8",
        every(m.LOUVAIN_MCC, named("Email-Enron"), "over", 0.8),
        reason=TINY,
    ),
    Claim(
        AT,
        "power has the lowest mean MCC with Louvain",
        lower(m.LOUVAIN_MCC, named("power"), REAL.without("power")),
        reason=TINY,
    ),
    Claim(
        AT,
        "Zones match Louvain's communities best in communication networks",
        higher(m.LOUVAIN_MCC, COMMUNICATION, REAL.without(*COMMUNICATION.names)),
        reason=TINY,
    ),
    Claim(
        AT,
        "In general, communities are more embedded than the zones that match them",
        enough(MOST, BY_EMBEDDEDNESS, REAL, "over", 1),
    ),
]
