from egozones.study.steps.known_groups import unite_zones
from egozones.workflow.job import run

run(unite_zones, snakemake)
