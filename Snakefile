"""Regenerate the ego-zones paper, or with --configfile run a study of your own networks."""

from snakemake.utils import min_version

min_version("9.27")


include: "workflow/rules/common.smk"


wildcard_constraints:
    network=networks(),


rule all:
    default_target: True
    input:
        study_results(),
        network_results,


include: "workflow/rules/networks.smk"
include: "workflow/rules/analysis.smk"
include: "workflow/rules/network_results.smk"
include: "workflow/rules/history.smk"
include: "workflow/rules/batches.smk"
include: "workflow/rules/experiments.smk"
include: "workflow/rules/study_results.smk"


if study.name == "paper":

    include: "workflow/rules/paper.smk"
