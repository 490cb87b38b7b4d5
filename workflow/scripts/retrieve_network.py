from egozones.study.steps.networks import retrieve_network
from egozones.workflow.job import run

run(retrieve_network, snakemake)
