"""What the Snakemake rules need: the config, the plan of a run, and the job runner."""
