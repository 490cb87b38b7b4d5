"""Store each network and its cover under each method, and measure those.

Each rule leaves a record: its result, or why there is none.
"""


wildcard_constraints:
    network=among(cases),
    method="[^/]+",


# What has to be downloaded stays on a cluster's login node.
for verb, remote in (("read", False), ("retrieve", True)):

    rule:
        """Read a network."""
        name: f"{verb}_network"
        input:
            step=step(
                "{network}/network",
                "study.networks:read_network",
                places=lambda w: entry(w).files,
                paths=lambda w: entry(w).paths,
                snapshots=lambda w: entry(w).snapshots,
                timing=lambda w: entry(w).timing,
                dataset=lambda w: entry(w).dataset and entry(w).dataset.model_dump(),
                reading=lambda w: entry(w).reading,
                obtain=lambda w: entry(w).obtain,
                **PLACES,
            ),
        output: record=f"{WORK}/network.zip"
        log: f"{LOGS}/{{network}}/{verb}_network.log"
        wildcard_constraints:
            network=cases_where(lambda c: not c.models and c.entry.is_remote == remote),
        localrule: remote
        threads: by_size
        resources: **sized("light")
        run: job(input, output, log, threads)

    known = cases_where(lambda c: any(map(is_url, c.entry.known_files)) == remote)

    rule:
        """Read a network's annotations, its table of nodes and its hits."""
        name: f"{verb}_knowledge"
        input:
            network=f"{WORK}/network.zip",
            step=step(
                "{network}/knowledge",
                "study.knowledge:read_knowledge",
                places=lambda w: list(entry(w).knowledge.files.values()),
                sources=lambda w: entry(w).knowledge,
                **PLACES,
            ),
        output: record=f"{WORK}/knowledge.zip"
        log: f"{LOGS}/{{network}}/{verb}_knowledge.log"
        wildcard_constraints: network=known
        localrule: remote
        resources: **sized("light")
        run: job(input, output, log, threads)

    rule:
        """Read a network's known groups."""
        name: f"{verb}_truth"
        input:
            network=f"{WORK}/network.zip",
            knowledge=knowledge,
            step=step(
                "{network}/truth",
                "study.knowledge:read_truth",
                places=lambda w: entry(w).ground_truth.paths,
                source=lambda w: entry(w).ground_truth,
                **PLACES,
            ),
        output: record=f"{WORK}/truth.zip"
        log: f"{LOGS}/{{network}}/{verb}_truth.log"
        wildcard_constraints: network=known
        localrule: remote
        resources: **sized("light")
        run: job(input, output, log, threads)


rule generate_network:
    """Generate a network under each seed."""
    input:
        step=step(
            "{network}/network",
            "study.networks:generate_network",
            models=lambda w: case(w).models,
            reading=lambda w: entry(w).reading,
        ),
    output: record=f"{WORK}/network.zip"
    log: f"{LOGS}/{{network}}/generate_network.log"
    wildcard_constraints: network=cases_where(lambda c: c.models)
    resources: **sized("light")
    run: job(input, output, log, threads)


rule find_cover:
    """Run a method on a network under each seed, or on each of its snapshots."""
    input:
        network=f"{WORK}/network.zip",
        step=step(
            "{network}/{series}-{method}",
            "study.covers:find_cover",
            places=lambda w: method_files(case(w), method(w), study.folder),
            always=lambda w: method(w).is_opaque,
            method=method,
            series=lambda w: {"cover": "runs"}.get(w.series, w.series),
            values=lambda w: values_of(case(w), method(w)),
            folder=study.folder,
            timed=study.is_experiment,
        ),
    output: record=f"{WORK}/{{series}}-{{method}}.zip"
    log: f"{LOGS}/{{network}}/find_{{series}}-{{method}}.log"
    wildcard_constraints: series="cover|snapshots"
    threads: by_size
    resources: **sized("heavy")
    run: job(input, output, log, threads)


rule measure_support:
    """Run a method again on thinned copies of a network, and see which groups come back."""
    input:
        network=f"{WORK}/network.zip",
        cover=f"{WORK}/cover-{{method}}.zip",
        step=step(
            "{network}/support-{method}",
            "study.covers:measure_support",
            method=method,
            values=lambda w: values_of(case(w), method(w)),
            folder=study.folder,
        ),
    output: record=f"{WORK}/support-{{method}}.zip"
    log: f"{LOGS}/{{network}}/measure_support-{{method}}.log"
    threads: by_size
    resources: **sized("repeated")
    run: job(input, output, log, threads)


rule analyse_network:
    """Measure a network's zones or cliques, or ask one of the questions that it switches on."""
    input:
        network=f"{WORK}/network.zip",
        covers=lambda w: [record(case(w), f"cover-{key}") for key in ANALYSES[w.analysis]],
        truth=truth,
        step=step(
            "{network}/{analysis}",
            "study.analyses:analyse_network",
            name=lambda w: w.analysis,
            entry=entry,
        ),
    output: record=f"{WORK}/{{analysis}}.zip"
    log: f"{LOGS}/{{network}}/analyse_{{analysis}}.log"
    wildcard_constraints: analysis=among(ANALYSES)
    threads: by_size
    resources: **sized("heavy")
    run: job(input, output, log, threads)


rule score_methods:
    """Score a network's covers against its known groups and each other."""
    input:
        network=f"{WORK}/network.zip",
        covers=lambda w: [record(case(w), each.record) for each in case(w).scored],
        truth=truth,
        step=step(
            "{network}/scores", "study.scores.scoring:score_methods", case=case, **study.scoring
        ),
    output: record=f"{WORK}/scores.zip"
    log: f"{LOGS}/{{network}}/score_methods.log"
    threads: by_size
    resources: **sized("heavy")
    run: job(input, output, log, threads)
