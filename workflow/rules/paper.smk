"""The rules that only the paper's study has."""


rule replicate_networks:
    """Generate and measure the random networks under further seeds."""
    input:
        settings=settings("replicate_networks"),
    output:
        record=f"{RESULTS}/work/{STUDY}/replicates.zip",
    priority: 1
    log:
        f"{LOGS}/replicate_networks.log",
    benchmark:
        f"{BENCHMARKS}/replicate_networks.txt"
    resources:
        **sized("light", "replicate_networks"),
    conda:
        "../envs/jobs.yaml"
    script:
        "../scripts/replicate_networks.py"


rule judge_claims:
    """Give a verdict on each of the paper's claims."""
    input:
        records=records("judge_claims"),
        replicates=f"{RESULTS}/work/{STUDY}/replicates.zip",
        settings=settings("judge_claims"),
    output:
        reproduction=report(f"{RESULTS}/reproduction.tsv", category="Report"),
    log:
        f"{LOGS}/judge_claims.log",
    benchmark:
        f"{BENCHMARKS}/judge_claims.txt"
    resources:
        **sized("light", "judge_claims"),
    conda:
        "../envs/jobs.yaml"
    script:
        "../scripts/judge_claims.py"


for part in ("drawings", "generated", "real", "appendix"):

    rule:
        """Draw some of the paper's figures. They share a job, to share its start."""
        name:
            f"plot_{part}"
        input:
            records=records(f"plot_{part}"),
            settings=settings(f"plot_{part}"),
        output:
            png=report(outputs(f"plot_{part}", "png"), category="Figures"),
            pdf=outputs(f"plot_{part}", "pdf"),
        log:
            f"{LOGS}/plot_{part}.log",
        benchmark:
            f"{BENCHMARKS}/plot_{part}.txt"
        resources:
            **sized("light", f"plot_{part}"),
        conda:
            "../envs/jobs.yaml"
        script:
            "../scripts/plot_paper.py"
