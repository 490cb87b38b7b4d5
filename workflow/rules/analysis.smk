"""Analyse one network. Each rule leaves a record: its figures, or why there are none."""


rule partition_network:
    """Partition it by the Louvain method."""
    input:
        network=f"{WORK}/network.zip",
        settings=settings("louvain"),
    output:
        record=f"{WORK}/louvain.zip",
    log:
        f"{LOGS}/{{network}}/partition_network.log",
    benchmark:
        f"{BENCHMARKS}/{{network}}/partition_network.txt"
    resources:
        **sized("usual"),
    conda:
        "../envs/jobs.yaml"
    script:
        "../scripts/partition_network.py"


rule measure_zones:
    """Find its zones, and measure them and their overlaps."""
    input:
        network=f"{WORK}/network.zip",
        louvain=f"{WORK}/louvain.zip",
        settings=settings("zones"),
    output:
        record=f"{WORK}/zones.zip",
    log:
        f"{LOGS}/{{network}}/measure_zones.log",
    benchmark:
        f"{BENCHMARKS}/{{network}}/measure_zones.txt"
    threads: by_size
    resources:
        **sized("usual"),
    conda:
        "../envs/jobs.yaml"
    script:
        "../scripts/measure_zones.py"


rule percolate_cliques:
    """Find and describe its clique communities."""
    input:
        network=f"{WORK}/network.zip",
        settings=settings("cliques"),
    output:
        record=f"{WORK}/cliques.zip",
    log:
        f"{LOGS}/{{network}}/percolate_cliques.log",
    benchmark:
        f"{BENCHMARKS}/{{network}}/percolate_cliques.txt"
    wildcard_constraints:
        network=networks("cliques"),
    threads: by_size
    resources:
        **sized("heavy"),
    conda:
        "../envs/jobs.yaml"
    script:
        "../scripts/percolate_cliques.py"


rule scan_thresholds:
    """Scan its weight thresholds for clique percolation."""
    input:
        network=f"{WORK}/network.zip",
        settings=settings("scan"),
    output:
        record=f"{WORK}/scan.zip",
    log:
        f"{LOGS}/{{network}}/scan_thresholds.log",
    benchmark:
        f"{BENCHMARKS}/{{network}}/scan_thresholds.txt"
    wildcard_constraints:
        network=networks("scan"),
    resources:
        **sized("heavy"),
    conda:
        "../envs/jobs.yaml"
    script:
        "../scripts/scan_thresholds.py"


rule compare_methods:
    """Score zones, clique communities and Louvain against its ground truth."""
    input:
        unpack(cliques_if_any),
        network=f"{WORK}/network.zip",
        louvain=f"{WORK}/louvain.zip",
        settings=settings("methods"),
    output:
        record=f"{WORK}/methods.zip",
    log:
        f"{LOGS}/{{network}}/compare_methods.log",
    benchmark:
        f"{BENCHMARKS}/{{network}}/compare_methods.txt"
    wildcard_constraints:
        network=networks("methods"),
    threads: by_size
    resources:
        **sized("usual"),
    conda:
        "../envs/jobs.yaml"
    script:
        "../scripts/compare_methods.py"


rule rewire_network:
    """Set its zones beside those of random networks with the same degrees."""
    input:
        network=f"{WORK}/network.zip",
        settings=settings("chance"),
    output:
        record=f"{WORK}/chance.zip",
    log:
        f"{LOGS}/{{network}}/rewire_network.log",
    benchmark:
        f"{BENCHMARKS}/{{network}}/rewire_network.txt"
    wildcard_constraints:
        network=networks("chance"),
    threads: by_size
    resources:
        **sized("heavy"),
    conda:
        "../envs/jobs.yaml"
    script:
        "../scripts/rewire_network.py"


rule sweep_threshold:
    """Measure its zones at other thresholds."""
    input:
        network=f"{WORK}/network.zip",
        settings=settings("sweep"),
    output:
        record=f"{WORK}/sweep.zip",
    log:
        f"{LOGS}/{{network}}/sweep_threshold.log",
    benchmark:
        f"{BENCHMARKS}/{{network}}/sweep_threshold.txt"
    wildcard_constraints:
        network=networks("sweep"),
    threads: by_size
    resources:
        **sized("heavy"),
    conda:
        "../envs/jobs.yaml"
    script:
        "../scripts/sweep_threshold.py"


rule unite_zones:
    """Build its communities from a few zones each."""
    input:
        network=f"{WORK}/network.zip",
        louvain=f"{WORK}/louvain.zip",
        settings=settings("unions"),
    output:
        record=f"{WORK}/unions.zip",
    log:
        f"{LOGS}/{{network}}/unite_zones.log",
    benchmark:
        f"{BENCHMARKS}/{{network}}/unite_zones.txt"
    wildcard_constraints:
        network=networks("unions"),
    threads: by_size
    resources:
        **sized("heavy"),
    conda:
        "../envs/jobs.yaml"
    script:
        "../scripts/unite_zones.py"
