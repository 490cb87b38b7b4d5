from egozones.study.steps.robustness import sweep_threshold
from egozones.workflow.job import run

run(sweep_threshold, snakemake)
