"""Follow the groups of a network that has times."""


rule write_history:
    """Write one method's events, memberships and lives, and their section of the report."""
    input:
        network=f"{WORK}/network.zip",
        settings=settings("history_{method}"),
    output:
        tables=directory(f"{NETWORK}/history/{{method}}"),
        section=f"{WORK}/history_{{method}}.section",
    log:
        f"{LOGS}/{{network}}/write_history_{{method}}.log",
    benchmark:
        f"{BENCHMARKS}/{{network}}/write_history_{{method}}.txt"
    wildcard_constraints:
        method="[^/]+",
    threads: by_size
    resources:
        **sized("heavy"),
    conda:
        "../envs/jobs.yaml"
    script:
        "../scripts/write_history.py"


rule plot_history:
    """Draw one method's groups over time, or the groups of a node that the study follows."""
    input:
        network=f"{WORK}/network.zip",
        settings=settings("plot_{figure}"),
    output:
        png=report([f"{FIGURE}_{{figure}}.png"], category="Figures"),
        pdf=[f"{FIGURE}_{{figure}}.pdf"],
    log:
        f"{LOGS}/{{network}}/plot_{{figure}}.log",
    benchmark:
        f"{BENCHMARKS}/{{network}}/plot_{{figure}}.txt"
    wildcard_constraints:
        figure=r"(history|timeline\d+)_.+",
    threads: by_size
    resources:
        **sized("heavy"),
    conda:
        "../envs/jobs.yaml"
    script:
        "../scripts/plot_history.py"
