from egozones.study.steps.explorer import write_explorer
from egozones.workflow.job import run

run(write_explorer, snakemake)
