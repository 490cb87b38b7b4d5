"""In a study of many small networks, one job does the work of the networks' rules for several.

A receipt lists what the job made. It cannot be known beforehand, as a network may be faulty.
"""


rule run_batch:
    """Analyse some small networks, or write their tables and pages, or plot them."""
    input:
        files=batch_files,
        records=records("{batch}"),
        settings=settings("{batch}"),
    output:
        receipt=f"{RESULTS}/work/{STUDY}/{{batch}}.receipt",
    params:
        tasks=batch_tasks,
        force=forced,
    log:
        f"{LOGS}/{{batch}}.log",
    benchmark:
        f"{BENCHMARKS}/{{batch}}.txt"
    resources:
        **sized("heavy", "{batch}"),
    conda:
        "../envs/jobs.yaml"
    script:
        "../scripts/run_batch.py"
