from egozones.study.experiments.trials import run_trials
from egozones.workflow.job import run

run(run_trials, snakemake)
