from egozones.study.experiments.figures import plot_scores
from egozones.workflow.job import run

run(plot_scores, snakemake)
