from egozones.paper.reproduction import judge_claims
from egozones.workflow.job import run

run(judge_claims, snakemake)
