from egozones.study.steps.history import write_history
from egozones.workflow.job import run

run(write_history, snakemake)
