"""The claims about how zones match the communities that the Louvain method finds."""

from egozones.paper import measures as m
from egozones.paper.checks import (
    ALMOST_ALL,
    CLOSE,
    DOZENS,
    HUNDREDS,
    MOST,
    enough,
    every,
    higher,
    lower,
    named,
)
from egozones.paper.evidence import Measure
from egozones.paper.kinds import COMMUNICATION, REAL
from egozones.paper.verdicts import Claim, numbers


def _ratio(name: str, key: str, other: str) -> Measure:
    return Measure(f"the ratio of {name}", lambda r: r[key] / r[other], louvain=True)


# fmt: off
AT, FACEBOOK, POWER = "Community structure", named("facebook"), named("power")
TINY = ("The mean gives every community the same weight, and tiny communities match a zone almost "
        "perfectly. How many of them remain depends on the Louvain program, which the paper does "
        "not name. Table 16 adds a mean that is weighted by size.")
TENS_OF_THOUSANDS, UNDER_A_THOUSAND = 20_000, (DOZENS[0], HUNDREDS[1])

BEST = Measure("the largest MCC", "max_louvain_mcc", louvain=True)
LARGEST = Measure("the size of the largest community", "max_louvain_size", louvain=True)
MEAN = Measure("the mean community size", "mean_louvain_size", louvain=True)
LARGEST_MATCH = Measure("the size of the largest matched zone", "max_louvain_zone", louvain=True)
BY_LARGEST, BY_MEAN = (
    _ratio(f"the {word} community size to the {word} size of their zones",
           f"{key}_louvain_size", f"{key}_louvain_zone")
    for word, key in (("largest", "max"), ("mean", "mean")))
BY_EMBEDDEDNESS = _ratio("the communities' mean embeddedness to that of their zones",
                         "louvain_embeddedness", "louvain_zone_embeddedness")

CLAIMS = [
    Claim(AT, "Except in facebook, communities are larger than the zones that match them",
          every(BY_LARGEST, REAL.without(FACEBOOK), "over", 1)
          & every(BY_MEAN, REAL.without(FACEBOOK), "over", 1)),
    Claim(AT, "In facebook, communities are smaller than the zones that match them",
          every(BY_LARGEST, FACEBOOK, "under", 1) & every(BY_MEAN, FACEBOOK, "under", 1)),
    Claim(AT, "Some real networks have a community of tens of thousands of nodes",
          enough(0, LARGEST, REAL, "at least", TENS_OF_THOUSANDS), rewired=True),
    Claim(AT, "The largest zones have dozens to hundreds of nodes",
          every(LARGEST_MATCH, REAL, "from", UNDER_A_THOUSAND),
          others={"If it is said only of the networks with such large communities":
                  every(LARGEST_MATCH, REAL.having(LARGEST, "at least", TENS_OF_THOUSANDS),
                        "from", UNDER_A_THOUSAND)}),
    Claim(AT, "Louvain's communities are predominantly large",
          enough(MOST, MEAN, REAL, "at least", DOZENS[0]), rewired=True),
    Claim(AT, "Almost all real networks have a community that equals a zone",
          enough(ALMOST_ALL, BEST, REAL, "at least", 1),
          reason="The communities that equal a zone are mostly tiny. Whether any of them remain "
          "depends on the Louvain program, which the paper does not name."),
    *numbers(AT, m.LOUVAIN_MCC, {"power": "0.339", "Brightkite": "0.856", "anobii": "0.879",
                                 "facebook": "0.727", "com-dblp": "0.716"}, reason=TINY),
    Claim(AT, "Email-Enron's mean MCC with Louvain is over 0.8",
          every(m.LOUVAIN_MCC, named("Email-Enron"), "over", 0.8), reason=TINY),
    Claim(AT, "power has the lowest mean MCC with Louvain",
          lower(m.LOUVAIN_MCC, POWER, REAL.without(POWER)), reason=TINY),
    Claim(f"{AT}; Ground truth", "Zones match Louvain's communities best in communication networks",
          higher(m.LOUVAIN_MCC, COMMUNICATION, REAL.without(COMMUNICATION)), reason=TINY),
    Claim(AT, "In general, communities are more embedded than the zones that match them",
          enough(MOST, BY_EMBEDDEDNESS, REAL, "over", 1), rewired=True),
    Claim(AT, "In most networks, communities are not much more embedded than their zones",
          enough(MOST, BY_EMBEDDEDNESS, REAL, "at most", CLOSE)),
]
