usage:
  mandatory-flags:
    desc: >-
      The rules need their library. Install the same version of this repository with pip into the
      environment that has Snakemake.
  software-stack-deployment:
    conda: true
    apptainer: false
    apptainer+conda: false
  report: true
