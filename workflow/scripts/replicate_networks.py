from egozones.paper.replicates import replicate_networks
from egozones.workflow.job import run

run(replicate_networks, snakemake)
