from egozones.study.steps.networks import read_network
from egozones.workflow.job import run

run(read_network, snakemake)
