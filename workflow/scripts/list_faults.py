from egozones.workflow.faults import list_faults
from egozones.workflow.job import run

run(list_faults, snakemake)
