from egozones.study.steps.known_groups import compare_methods
from egozones.workflow.job import run

run(compare_methods, snakemake)
