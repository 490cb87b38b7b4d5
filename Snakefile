"""Regenerate the ego-zones paper, or with --configfile run a study of your own networks."""

from snakemake.utils import min_version

min_version("9.27")


include: "workflow/rules/common.smk"


rule all:
    default_target: True
    input:
        unconditional_results,
        obtainable(),
        f"{STUDY}/passed.txt",


include: "workflow/rules/covers.smk"
include: "workflow/rules/networks.smk"
include: "workflow/rules/study.smk"


if study.is_experiment:

    include: "workflow/rules/scores.smk"


if plan.publication:

    include: "workflow/rules/claims.smk"
