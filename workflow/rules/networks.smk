"""Bring in each network, with its known groups, in the form that the other rules read."""


rule read_network:
    """Read a network from the user's files."""
    input:
        unpack(own_files),
        settings=settings("network"),
    output:
        record=f"{WORK}/network.zip",
    log:
        f"{LOGS}/{{network}}/read_network.log",
    benchmark:
        f"{BENCHMARKS}/{{network}}/read_network.txt"
    wildcard_constraints:
        network=networks(function="read_network"),
    threads: by_size
    resources:
        **sized("light"),
    conda:
        "../envs/jobs.yaml"
    script:
        "../scripts/read_network.py"


rule retrieve_network:
    """Download a network and read it. This stays on a cluster's login node."""
    input:
        unpack(own_files),
        settings=settings("network"),
    output:
        download=directory(f"{WORK}/download"),
        record=f"{WORK}/network.zip",
    params:
        urls=given("network", "urls"),
        store=str(session.store),
    localrule: True
    log:
        f"{LOGS}/{{network}}/retrieve_network.log",
    benchmark:
        f"{BENCHMARKS}/{{network}}/retrieve_network.txt"
    wildcard_constraints:
        network=networks(function="retrieve_network"),
    threads: by_size
    resources:
        **sized("light"),
    conda:
        "../envs/jobs.yaml"
    script:
        "../scripts/retrieve_network.py"


rule generate_network:
    """Generate a network."""
    input:
        settings=settings("network"),
    output:
        record=f"{WORK}/network.zip",
    log:
        f"{LOGS}/{{network}}/generate_network.log",
    benchmark:
        f"{BENCHMARKS}/{{network}}/generate_network.txt"
    wildcard_constraints:
        network=networks(function="generate_network"),
    resources:
        **sized("light"),
    conda:
        "../envs/jobs.yaml"
    script:
        "../scripts/generate_network.py"
