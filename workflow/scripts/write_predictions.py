from egozones.study.steps.known_groups import write_predictions
from egozones.workflow.job import run

run(write_predictions, snakemake)
