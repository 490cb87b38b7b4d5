from egozones.study.experiments.keeping import save_networks
from egozones.workflow.job import run

run(save_networks, snakemake)
