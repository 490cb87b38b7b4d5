"""The rules of an experiment, which sum up the cases' scores."""

SCORES = [record(case, "scores") for case in cases.values()]
RANKINGS = [f"{TABLES}/scores_{name}" for name in ("ranking", "summary", "agreement")]


rule write_scores:
    """Write every score, and their means, intervals and ranks."""
    input:
        records=SCORES,
        step=step(
            ".study/ranking",
            "study.scores.tables:write_scores",
            cases=cases,
            figures=list(plan.score_figures.values()),
            min_size=study.min_size,
        ),
    output:
        scores=report(f"{TABLES}/scores.tsv", category="Tables"),
        tsv=report([f"{stem}.tsv" for stem in RANKINGS], category="Tables"),
        md=[f"{stem}.md" for stem in RANKINGS],
        tex=[f"{stem}.tex" for stem in RANKINGS],
        section=f"{STUDY}/ranking.zip",
    log: f"{LOGS}/write_scores.log"
    resources: **sized("light")
    run: job(input, output, log, threads)


rule plot_scores:
    """Plot each score, and the time, against something that is varied."""
    input:
        records=SCORES,
        step=step(
            ".study/figure-{figure}",
            "study.scores.figures:plot_scores",
            cases=cases,
            plan=lambda w: plan.score_figures[w.figure],
        ),
    output:
        png=report(f"{FIGURES}/{{figure}}.png", category="Figures"),
        pdf=f"{FIGURES}/{{figure}}.pdf",
    log: f"{LOGS}/figures/{{figure}}.log"
    wildcard_constraints: figure=among(plan.score_figures)
    resources: **sized("light")
    run: job(input, output, log, threads)
