"""Write one network's own files. These rules fail if a record that they need has no result."""

# study/outputs/files.py lists a cover's files. Each set of them is a rule here.
for name, (written, covers) in plan.outputs.items():

    rule:
        """Write files of one cover, as the method's command does under --out."""
        name: name
        input:
            network=lambda w: record(case(w), "network"),
            cover=lambda w: record(case(w), method(w).record),
            knowledge=knowledge,
            truth=truth,
            support=support,
            zones=summarised if "summary.json" in written.files else [],
            step=step(
                f"{{cover}}/write_{written.name}",
                "study.outputs.steps:write_cover",
                case=case,
                method=method,
                **PLACES,
            ),
        output: files=[f"{NETWORKS}/{{cover}}/{file}" for file in written.files]
        log: f"{LOGS}/{{cover}}/write_{written.name}.log"
        wildcard_constraints: cover=among(covers)
        threads: by_size
        resources: **sized("usual")
        run: job(input, output, log, threads)


rule write_matches:
    """Write the best zone for each known group, or else for each of Louvain's communities."""
    input:
        network=f"{WORK}/network.zip",
        zones=f"{WORK}/cover-zones.zip",
        known=lambda w: record(case(w), matched(case(w))),
        step=step("{network}/write_matches", "study.outputs.steps:write_matches", entry=entry),
    output: table=f"{NETWORKS}/{{network}}/matches.tsv"
    log: f"{LOGS}/{{network}}/write_matches.log"
    threads: by_size
    resources: **sized("usual")
    run: job(input, output, log, threads)


rule write_scan:
    """Write its scan of weight thresholds, beside its clique communities."""
    input:
        scan=lambda w: record(case(w), "scan"),
        step=step("{cover}/write_scan", "study.outputs.steps:write_scan"),
    output: files=[f"{NETWORKS}/{{cover}}/scan.{ending}" for ending in ("tsv", "png")]
    log: f"{LOGS}/{{cover}}/write_scan.log"
    wildcard_constraints:
        cover=among(cliques_folder(case) for case in cases.values() if "scan" in case.records),
    resources: **sized("light")
    run: job(input, output, log, threads)


rule write_explorer:
    """Write the page for exploring its covers."""
    input:
        network=f"{WORK}/network.zip",
        covers=lambda w: [record(case(w), each.record) for each in case(w).shown.values()],
        supports=lambda w: [record(case(w), f"support-{each.key}") for each in case(w).supported],
        knowledge=knowledge,
        truth=lambda w: truth(w) if case(w).lead else [],
        step=step(
            "{network}/write_explorer", "study.outputs.steps:write_explorer", case=case, **PLACES
        ),
    output: page=f"{NETWORKS}/{{network}}/explore.html"
    log: f"{LOGS}/{{network}}/write_explorer.log"
    threads: by_size
    resources: **sized("usual")
    run: job(input, output, log, threads)


# Each node that a network follows adds a figure to the outputs.
for name, count in {history_rule(c): len(c.entry.follow) for c in cases.values()}.items():
    kinds = ["history", *(f"timeline{number + 1}" for number in range(count))]
    stems = [f"{FIGURES}/{{network}}_{kind}_{{method}}" for kind in kinds]

    rule:
        """Follow one method's groups through time, and write their tables and figures."""
        name: name
        input:
            network=f"{WORK}/network.zip",
            covers=lambda w: record(case(w), f"snapshots-{case(w).followed[w.method].key}"),
            step=step(
                "{network}/history-{method}",
                "study.outputs.history:write_history",
                entry=entry,
                method=lambda w: case(w).followed[w.method],
            ),
        output:
            tables=directory(f"{NETWORKS}/{{network}}/history/{{method}}"),
            png=report([f"{stem}.png" for stem in stems], category="Figures"),
            pdf=[f"{stem}.pdf" for stem in stems],
            section=f"{WORK}/history-{{method}}.zip",
        log: f"{LOGS}/{{network}}/write_history-{{method}}.log"
        wildcard_constraints:
            network=cases_where(lambda c: c.followed and history_rule(c) == name),
            method=among(folder for case in cases.values() for folder in case.followed),
        threads: by_size
        resources: **sized("heavy")
        run: job(input, output, log, threads)
