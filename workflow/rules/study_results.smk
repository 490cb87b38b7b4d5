"""Gather the networks' records into the study's tables, figures and report."""


rule write_tables:
    """Write each table as TSV, Markdown and LaTeX. A network without results is marked in them."""
    input:
        records=records("write_tables"),
        settings=settings("write_tables"),
    output:
        tsv=report(outputs("write_tables", "tsv"), category="Tables"),
        md=outputs("write_tables", "md"),
        tex=outputs("write_tables", "tex"),
        settings_table=f"{RESULTS}/tables/settings.tsv",
    log:
        f"{LOGS}/write_tables.log",
    benchmark:
        f"{BENCHMARKS}/write_tables.txt"
    resources:
        **sized("light", "write_tables"),
    conda:
        "../envs/jobs.yaml"
    script:
        "../scripts/write_tables.py"


rule plot_overview:
    """Plot the networks side by side."""
    input:
        records=records("plot_overview"),
        settings=settings("plot_overview"),
    output:
        png=report(outputs("plot_overview", "png"), category="Figures"),
        pdf=outputs("plot_overview", "pdf"),
    log:
        f"{LOGS}/plot_overview.log",
    benchmark:
        f"{BENCHMARKS}/plot_overview.txt"
    resources:
        **sized("light", "plot_overview"),
    conda:
        "../envs/jobs.yaml"
    script:
        "../scripts/plot_overview.py"


checkpoint list_faults:
    """List the networks that lack results, so that their own files are not asked for."""
    input:
        records=records("list_faults"),
        settings=settings("list_faults"),
    output:
        faults=f"{RESULTS}/work/{STUDY}/faults.txt",
    localrule: True
    log:
        f"{LOGS}/list_faults.log",
    benchmark:
        f"{BENCHMARKS}/list_faults.txt"
    conda:
        "../envs/jobs.yaml"
    script:
        "../scripts/list_faults.py"


rule write_report:
    """Write the report."""
    input:
        unpack(verdicts_if_any),
        records=records("write_report"),
        pictures=pictures,
        sections=sections,
        attached=in_results(task("write_report").inputs["attached"]),
        settings=settings("write_report"),
    output:
        report=report(f"{RESULTS}/report.html", category="Report"),
    log:
        f"{LOGS}/write_report.log",
    benchmark:
        f"{BENCHMARKS}/write_report.txt"
    resources:
        **sized("light", "write_report"),
    conda:
        "../envs/jobs.yaml"
    script:
        "../scripts/write_report.py"


rule check_results:
    """Once the rest is written, fail if a network is faulty, or missing though required."""
    input:
        faults=f"{RESULTS}/work/{STUDY}/faults.txt",
        report=f"{RESULTS}/report.html",
        settings=settings("check_results"),
    output:
        passed=f"{RESULTS}/work/{STUDY}/passed.txt",
    localrule: True
    log:
        f"{LOGS}/check_results.log",
    benchmark:
        f"{BENCHMARKS}/check_results.txt"
    conda:
        "../envs/jobs.yaml"
    script:
        "../scripts/check_results.py"
