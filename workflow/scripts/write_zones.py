from egozones.study.steps.zones import write_zones
from egozones.workflow.job import run

run(write_zones, snakemake)
