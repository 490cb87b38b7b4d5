from egozones.study.steps.history_figures import plot_history
from egozones.workflow.job import run

run(plot_history, snakemake)
