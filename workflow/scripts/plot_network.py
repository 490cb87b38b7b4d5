from egozones.study.figures.draw import plot_network
from egozones.workflow.job import run

run(plot_network, snakemake)
