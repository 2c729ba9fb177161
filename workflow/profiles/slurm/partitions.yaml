# Your site's partitions, for `slurm-partition-config` in profile.yaml. Times are in minutes.
partitions:
  my-partition:
    max_runtime: 2880
  my-gpu-partition:
    max_runtime: 2880
    max_gpu: 1
