from egozones.study.steps.cliques import write_cliques
from egozones.workflow.job import run

run(write_cliques, snakemake)
