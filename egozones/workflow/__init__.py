"""What the rules need beside the study: its plan, the jobs' settings files, and a quiet run."""

from egozones.study import ROOT

SNAKEFILE = str(ROOT / "Snakefile")  # for Snakemake's `module` statement
