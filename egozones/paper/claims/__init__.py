"""What the paper says in its prose and captions, with a check for each statement and number."""

from egozones.paper.claims import (
    generated,
    ground_truth,
    lfr,
    louvain,
    overlaps,
    real,
    small,
    teaching,
)

TOPICS = {
    "The teaching examples": teaching.CLAIMS,
    "The three small networks": small.CLAIMS,
    "Generated networks and football": generated.CLAIMS,
    "Real networks": real.CLAIMS,
    "LFR networks": lfr.CLAIMS,
    "Overlaps": overlaps.CLAIMS,
    "Zones and Louvain's communities": louvain.CLAIMS,
    "Zones and known communities": ground_truth.CLAIMS,
}
