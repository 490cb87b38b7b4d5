from egozones.paper.panels import plot_paper
from egozones.workflow.job import run

run(plot_paper, snakemake)
