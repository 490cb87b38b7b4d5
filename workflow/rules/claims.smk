"""The rules of a study that reproduces a publication."""


rule replicate_network:
    """Generate and measure a random network under further seeds."""
    input: step=step("{network}/replicates", "paper.replicates:replicate_network", entry=entry)
    output: record=f"{WORK}/replicates.zip"
    log: f"{LOGS}/{{network}}/replicate_network.log"
    resources: **sized("light")
    run: job(input, output, log, threads)


rule judge_claims:
    """Give a verdict on each of its claims."""
    input:
        records=[
            *all_records(cases.values()),
            *(record(case, "replicates") for case in cases.values() if case.models),
        ],
        step=step(
            ".study/claims",
            "paper.reproduction:judge_claims",
            study=study,
            claims=plan.publication.claims,
        ),
    output: reproduction=report(f"{RESULTS}/reproduction.tsv", category="Report")
    log: f"{LOGS}/judge_claims.log"
    resources: **sized("light")
    run: job(input, output, log, threads)
