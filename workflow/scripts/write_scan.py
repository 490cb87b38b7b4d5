from egozones.study.steps.cliques import write_scan
from egozones.workflow.job import run

run(write_scan, snakemake)
