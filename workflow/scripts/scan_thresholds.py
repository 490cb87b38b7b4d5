from egozones.study.steps.cliques import scan_thresholds
from egozones.workflow.job import run

run(scan_thresholds, snakemake)
