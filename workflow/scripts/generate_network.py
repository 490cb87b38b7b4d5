from egozones.study.steps.generation import generate_network
from egozones.workflow.job import run

run(generate_network, snakemake)
