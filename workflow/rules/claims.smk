"""The rules of a study that reproduces a publication."""

from egozones.paper.publications import SLIDES
from egozones.paper.slides.contents import ANNOTATIONS, ONTOLOGY, PROTEINS

evidence = all_records(cases.values())
evidence += [record(case, "replicates") for case in cases.values() if case.models]


rule replicate_network:
    """Generate and measure a random network under further seeds."""
    input: step=step("{network}/replicates", "paper.replicates:replicate_network", entry=entry)
    output: record=f"{WORK}/replicates.zip"
    log: f"{LOGS}/{{network}}/replicate_network.log"
    resources: **sized("light")
    run: job(input, output, log, threads)


if study.name == SLIDES:
    evidence.append(record(cases[PROTEINS], "functions"))

    rule annotate_proteins:
        """Name the protein communities by the Gene Ontology, and predict Ycr072c's function."""
        input:
            network=record(cases[PROTEINS], "network"),
            cover=record(cases[PROTEINS], "cover-cliques"),
            step=step(
                f"{PROTEINS}/functions",
                "paper.slides.functions:annotate_proteins",
                places=[ANNOTATIONS, ONTOLOGY],
            ),
        output: record=evidence[-1]
        log: f"{LOGS}/{PROTEINS}/annotate_proteins.log"
        resources: **sized("light")
        run: job(input, output, log, threads)


rule judge_claims:
    """Give a verdict on each of its claims, and list the numbers that no table has."""
    input:
        records=evidence,
        step=step(
            ".study/claims",
            "paper.reproduction:judge_claims",
            networks=[each.name for each in study.networks],
            claims=plan.publication.claims,
            method=plan.publication.method,
            tables=list(plan.tables.values()),
            figures=list(plan.figures.values()),
        ),
    output:
        reproduction=report(f"{RESULTS}/reproduction.tsv", category="Report"),
        measures=f"{TABLES}/further_measures.tsv",
    log: f"{LOGS}/judge_claims.log"
    resources: **sized("light")
    run: job(input, output, log, threads)
