"""What the Snakefile and its scripts need: the tasks, what is out of date, and a quiet run."""

from egozones.study import ROOT

SNAKEFILE = str(ROOT / "Snakefile")  # for Snakemake's `module` statement
