import shutil
import subprocess
from pathlib import Path

import pandas as pd
import pytest


@pytest.mark.slurm
def test_a_cluster_gives_the_tables_of_a_local_run(lab):
    planted = {"model": "lfr", "n": 300, "mean_degree": 8, "max_degree": 25}
    grid = {"name": "grid", "generate": planted | {"mu": [0.1, 0.3]}, "repeats": 2}
    lab.configure("lesmis", {"name": "it's planted", "generate": planted, "cliques": 3}, grid)

    def results():
        tables = {path: text for path, text in lab.files().items() if "scores" not in path.name}
        scores = pd.read_csv(lab.results / "tables/scores.tsv", sep="\t")
        return tables, scores.drop(columns="seconds").to_csv()

    lab.run()
    local = results()
    shutil.rmtree(lab.results)

    cluster = ["unshare", "--net", "--mount", "--pid", "--fork", "--mount-proc", "--kill-child"]
    cluster += ["bash", Path(__file__).with_name("slurm.sh"), lab.folder / "slurm"]
    options = ["--profile", "slurm", "--slurm-no-account", "--slurm-status-command", "squeue"]
    options += ["--slurm-init-seconds-before-status-checks", "5"]
    subprocess.run(
        cluster + lab.command(*options),
        cwd=lab.folder,
        env=lab.environment,
        check=True,
        timeout=1500,
    )
    assert (lab.folder / "slurm" / "controller.log").read_text().count("_job_complete") > 10
    assert results() == local
