# Snakemake's settings for every run of this workflow. Options on the command line win.
keep-going: true
rerun-incomplete: true
scheduler: greedy
scheduler-subsample: 32  # weighing every ready job each time would outlast the jobs
# Settings and code are an input of each job, and the study has a lock that a kill releases.
rerun-triggers: mtime
nolock: true
