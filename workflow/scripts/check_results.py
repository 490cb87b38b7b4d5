from egozones.workflow.faults import check_results
from egozones.workflow.job import run

run(check_results, snakemake)
