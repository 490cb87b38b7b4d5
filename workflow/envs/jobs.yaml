# The jobs' environment under `snakemake --software-deployment-method conda`, run in a checkout.
# Otherwise jobs use the Python that runs Snakemake.
channels:
  - conda-forge
dependencies:
  - python=3.11
  - pip
  - pip:
      - -r ../../requirements.lock
      - -e ../..
