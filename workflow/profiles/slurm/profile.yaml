# Use it with `lexchoice run --profile slurm`. Copy the folder to set your site's values.
executor: slurm
jobs: 100
# The most cores of one job. A group of short jobs runs this many side by side.
cores: 4
local-cores: 2
# Each retry doubles the job's memory and time.
retries: 2
keep-going: true
latency-wait: 60
# default-resources:
#   slurm_account: my-account
#   tmpdir: "'/local/scratch'"
# Each job goes to a partition that fits it, and to one with GPUs only if it asks for a GPU.
# slurm-partition-config: /path/to/this/folder/partitions.yaml
