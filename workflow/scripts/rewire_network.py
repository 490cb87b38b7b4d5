from egozones.study.steps.robustness import rewire_network
from egozones.workflow.job import run

run(rewire_network, snakemake)
