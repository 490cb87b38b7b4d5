from egozones.study.steps.louvain import partition_network
from egozones.workflow.job import run

run(partition_network, snakemake)
