from egozones.study.steps.zones import measure_zones
from egozones.workflow.job import run

run(measure_zones, snakemake)
