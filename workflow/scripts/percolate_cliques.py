from egozones.study.steps.cliques import percolate_cliques
from egozones.workflow.job import run

run(percolate_cliques, snakemake)
