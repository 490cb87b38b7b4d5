"""What is done with groups once they are found: scores, chance, enrichment, removal."""

SWEEP = (0.2, 0.3, 0.35, 0.4, 0.45, 0.5, 0.55, 0.6, 0.7, 0.8)  # a sweep's thresholds, by default
