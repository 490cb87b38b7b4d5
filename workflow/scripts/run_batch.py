from egozones.workflow.batches import run_batch
from egozones.workflow.job import run

run(run_batch, snakemake)
