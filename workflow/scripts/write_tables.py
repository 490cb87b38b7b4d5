from egozones.study.tables.rows import write_tables
from egozones.workflow.job import run

run(write_tables, snakemake)
