"""Run every method at every setting on every network and seed, and sum up the scores."""


rule run_trials:
    """Run and score the methods on some networks. A cell that was done before is not run again."""
    input:
        records=records("trials_{pack}"),
        settings=settings("trials_{pack}"),
    output:
        record=f"{RESULTS}/work/{STUDY}/trials_{{pack}}.zip",
    params:
        variants=given("trials_{pack}", "variants"),
        folder=given("trials_{pack}", "folder"),
        force=forced,
    log:
        f"{LOGS}/trials_{{pack}}.log",
    benchmark:
        f"{BENCHMARKS}/trials_{{pack}}.txt"
    resources:
        **sized("heavy", "trials_{pack}"),
    conda:
        "../envs/jobs.yaml"
    script:
        "../scripts/run_trials.py"


rule write_scores:
    """Write every score, and their means, intervals and ranks."""
    input:
        records=records("write_scores"),
        settings=settings("write_scores"),
    output:
        scores=report(f"{RESULTS}/tables/scores.tsv", category="Tables"),
        tsv=report(outputs("write_scores", "tsv"), category="Tables"),
        md=outputs("write_scores", "md"),
        tex=outputs("write_scores", "tex"),
        section=f"{RESULTS}/work/{STUDY}/scores.section",
    log:
        f"{LOGS}/write_scores.log",
    benchmark:
        f"{BENCHMARKS}/write_scores.txt"
    resources:
        **sized("light", "write_scores"),
    conda:
        "../envs/jobs.yaml"
    script:
        "../scripts/write_scores.py"


rule plot_scores:
    """Plot each score, and the time, against what is varied."""
    input:
        records=records("plot_scores"),
        settings=settings("plot_scores"),
    output:
        png=report(outputs("plot_scores", "png"), category="Figures"),
        pdf=outputs("plot_scores", "pdf"),
    log:
        f"{LOGS}/plot_scores.log",
    benchmark:
        f"{BENCHMARKS}/plot_scores.txt"
    resources:
        **sized("light", "plot_scores"),
    conda:
        "../envs/jobs.yaml"
    script:
        "../scripts/plot_scores.py"


rule write_groups:
    """Write the groups that each method found in each network that is no grid."""
    input:
        records=records("write_groups"),
        settings=settings("write_groups"),
    output:
        groups=directory(f"{RESULTS}/groups"),
    log:
        f"{LOGS}/write_groups.log",
    benchmark:
        f"{BENCHMARKS}/write_groups.txt"
    resources:
        **sized("light", "write_groups"),
    conda:
        "../envs/jobs.yaml"
    script:
        "../scripts/write_groups.py"


rule save_networks:
    """Write the generated networks and their planted groups."""
    input:
        records=records("save_networks"),
        settings=settings("save_networks"),
    output:
        generated=directory(f"{RESULTS}/generated"),
    log:
        f"{LOGS}/save_networks.log",
    benchmark:
        f"{BENCHMARKS}/save_networks.txt"
    resources:
        **sized("light", "save_networks"),
    conda:
        "../envs/jobs.yaml"
    script:
        "../scripts/save_networks.py"
