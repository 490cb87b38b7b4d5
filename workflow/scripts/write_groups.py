from egozones.study.experiments.keeping import write_groups
from egozones.workflow.job import run

run(write_groups, snakemake)
