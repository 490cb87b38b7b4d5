"""Gather the networks' records into the study's tables, figures and report."""

from egozones.study.report.provenance import command

REGENERATE = (
    "snakemake --cores all"
    if session.is_module
    else command(workflow.config_settings.configfiles, workflow.config_settings.config, study.folder)
)


rule write_table:
    """Write a table as TSV, Markdown and LaTeX. A network without results is marked in it."""
    input:
        records=lambda w: records(plan.tables[w.table].needs()),
        step=step(
            ".study/table-{table}",
            "study.tables.rows:write_plan",
            plan=lambda w: plan.tables[w.table],
        ),
    output:
        tsv=report(f"{TABLES}/{{table}}.tsv", category="Tables"),
        md=f"{TABLES}/{{table}}.md",
        tex=f"{TABLES}/{{table}}.tex",
    log: f"{LOGS}/tables/{{table}}.log"
    wildcard_constraints: table=among(plan.tables)
    localrule: True
    run: job(input, output, log, threads)


rule plot_figure:
    """Draw a figure of one network, which must have its results, or of several."""
    input:
        records=lambda w: records(plan.figures[w.figure].needs()),
        step=step(
            ".study/figure-{figure}",
            "study.figures.draw:plot_figure",
            plan=lambda w: plan.figures[w.figure],
        ),
    output:
        png=report(f"{FIGURES}/{{figure}}.png", category="Figures"),
        pdf=f"{FIGURES}/{{figure}}.pdf",
    log: f"{LOGS}/figures/{{figure}}.log"
    wildcard_constraints: figure=among(plan.figures)
    resources: **sized("light")
    run: job(input, output, log, threads)


if saved:

    rule save_networks:
        """Write the generated networks and their planted groups."""
        input:
            records=[record(case, "network") for case in saved],
            step=step(".study/generated", "study.networks:save_networks", cases=saved),
        output: generated=directory(f"{RESULTS}/generated")
        log: f"{LOGS}/save_networks.log"
        resources: **sized("light")
        run: job(input, output, log, threads)


checkpoint list_faults:
    """List the records that have no result, so that no file is asked for that needs one."""
    input:
        records=all_records(cases.values()),
        step=step(".study/faults", "workflow.faults:list_faults", study=study, cases=cases),
    output: listing=f"{STUDY}/faults.json"
    log: f"{LOGS}/list_faults.log"
    localrule: True
    run: job(input, output, log, threads)


rule write_report:
    """Write the report, and the table of the settings that are in force."""
    input:
        records=all_records(case for case in cases.values() if not case.entry.is_grid),
        pictures=obtainable(r"figures/.*\.png"),
        attached=obtainable(r"tables/(?!settings).*|reproduction\.tsv"),
        leading=obtainable(r"networks/.*/(explore\.html|map\.png|(communities|zones)\.tsv)"),
        sections=sections,
        step=step(
            ".study/report",
            "study.report.page:write_report",
            study=study,
            cases=cases,
            tables=list(plan.tables.values()),
            figures=list(plan.figures.values()),
            libraries=libraries(),
            command=REGENERATE,
            paper=plan.publication and preamble(plan.publication, study),
        ),
    output:
        report=report(f"{RESULTS}/report.html", category="Report"),
        settings=f"{TABLES}/settings.tsv",
    log: f"{LOGS}/write_report.log"
    resources: **sized("light")
    run: job(input, output, log, threads)


rule check_results:
    """Once the rest is written, fail if a network is faulty, or missing though required."""
    input:
        listing=f"{STUDY}/faults.json",
        report=f"{RESULTS}/report.html",
        step=step(".study/passed", "workflow.faults:check_results"),
    output: passed=f"{STUDY}/passed.txt"
    log: f"{LOGS}/check_results.log"
    localrule: True
    run: job(input, output, log, threads)
