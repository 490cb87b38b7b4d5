from egozones.study.report.page import write_report
from egozones.workflow.job import run

run(write_report, snakemake)
