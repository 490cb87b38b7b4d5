"""Write one network's own tables, page and figures. These rules fail if it has no result."""


rule write_zones:
    """Write its zones, nodes, memberships and matches."""
    input:
        network=f"{WORK}/network.zip",
        louvain=f"{WORK}/louvain.zip",
        zones=f"{WORK}/zones.zip",
        settings=settings("write_zones"),
    output:
        nodes=f"{NETWORK}/nodes.tsv",
        groups=f"{NETWORK}/zones.tsv",
        memberships=f"{NETWORK}/memberships.tsv",
        matches=f"{NETWORK}/matches.tsv",
        summary=f"{NETWORK}/summary.json",
    log:
        f"{LOGS}/{{network}}/write_zones.log",
    benchmark:
        f"{BENCHMARKS}/{{network}}/write_zones.txt"
    threads: by_size
    resources:
        **sized("usual"),
    conda:
        "../envs/jobs.yaml"
    script:
        "../scripts/write_zones.py"


rule write_cliques:
    """Write its clique communities."""
    input:
        network=f"{WORK}/network.zip",
        cliques=f"{WORK}/cliques.zip",
        settings=settings("write_cliques"),
    output:
        groups=f"{NETWORK}/communities.tsv",
        memberships=f"{NETWORK}/community_memberships.tsv",
        summary=f"{NETWORK}/cliques.json",
    log:
        f"{LOGS}/{{network}}/write_cliques.log",
    benchmark:
        f"{BENCHMARKS}/{{network}}/write_cliques.txt"
    wildcard_constraints:
        network=networks("cliques"),
    threads: by_size
    resources:
        **sized("heavy"),
    conda:
        "../envs/jobs.yaml"
    script:
        "../scripts/write_cliques.py"


rule write_scan:
    """Write its scan of weight thresholds."""
    input:
        scan=f"{WORK}/scan.zip",
        settings=settings("write_scan"),
    output:
        table=f"{NETWORK}/scan.tsv",
    log:
        f"{LOGS}/{{network}}/write_scan.log",
    benchmark:
        f"{BENCHMARKS}/{{network}}/write_scan.txt"
    wildcard_constraints:
        network=networks("scan"),
    resources:
        **sized("light"),
    conda:
        "../envs/jobs.yaml"
    script:
        "../scripts/write_scan.py"


rule write_predictions:
    """Predict functions from its annotations."""
    input:
        unpack(cliques_if_any),
        network=f"{WORK}/network.zip",
        louvain=f"{WORK}/louvain.zip",
        settings=settings("write_predictions"),
    output:
        terms=f"{NETWORK}/enriched_terms.tsv",
        predictions=f"{NETWORK}/predictions.tsv",
    log:
        f"{LOGS}/{{network}}/write_predictions.log",
    benchmark:
        f"{BENCHMARKS}/{{network}}/write_predictions.txt"
    wildcard_constraints:
        network=networks("write_predictions"),
    threads: by_size
    resources:
        **sized("usual"),
    conda:
        "../envs/jobs.yaml"
    script:
        "../scripts/write_predictions.py"


rule write_explorer:
    """Write its page for exploring."""
    input:
        network=f"{WORK}/network.zip",
        settings=settings("write_explorer"),
    output:
        page=f"{NETWORK}/explore.html",
    log:
        f"{LOGS}/{{network}}/write_explorer.log",
    benchmark:
        f"{BENCHMARKS}/{{network}}/write_explorer.txt"
    wildcard_constraints:
        network=networks("write_explorer"),
    threads: by_size
    resources:
        **sized("usual"),
    conda:
        "../envs/jobs.yaml"
    script:
        "../scripts/write_explorer.py"


rule plot_profile:
    """Plot its zones' distributions, and draw it."""
    input:
        records=records("plot_profile"),
        settings=settings("plot_profile"),
    output:
        png=report([f"{FIGURE}_profile.png", f"{FIGURE}_drawing.png"], category="Figures"),
        pdf=[f"{FIGURE}_profile.pdf", f"{FIGURE}_drawing.pdf"],
    log:
        f"{LOGS}/{{network}}/plot_profile.log",
    benchmark:
        f"{BENCHMARKS}/{{network}}/plot_profile.txt"
    wildcard_constraints:
        network=networks("plot_profile"),
    resources:
        **sized("light"),
    conda:
        "../envs/jobs.yaml"
    script:
        "../scripts/plot_network.py"


rule plot_question:
    """Plot its sweep, its unions, its scan, or the communities around a node."""
    input:
        records=records("plot_{figure}"),
        settings=settings("plot_{figure}"),
    output:
        png=report([f"{FIGURE}_{{figure}}.png"], category="Figures"),
        pdf=[f"{FIGURE}_{{figure}}.pdf"],
    log:
        f"{LOGS}/{{network}}/plot_{{figure}}.log",
    benchmark:
        f"{BENCHMARKS}/{{network}}/plot_{{figure}}.txt"
    wildcard_constraints:
        figure=r"sweep|unions|scan|around\d+",
    resources:
        **sized("light"),
    conda:
        "../envs/jobs.yaml"
    script:
        "../scripts/plot_network.py"
