from egozones.study.experiments.tables import write_scores
from egozones.workflow.job import run

run(write_scores, snakemake)
