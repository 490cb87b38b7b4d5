from egozones.study.figures.draw import plot_overview
from egozones.workflow.job import run

run(plot_overview, snakemake)
