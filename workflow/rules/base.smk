rule job:
    """Call the library function of `params.stage`. All rules inherit from this one."""
    conda:
        str(bundle.ENVS / "lexchoice.yaml")
    resources:
        mem_mb=scaled(500, per_mb=10),
        runtime=scaled(10, per_mb=0.05),
    params:
        command=this_run.command,
    shell:
        "exec {params.command:q} --log {log:q} --threads {threads} --memory-mb {resources.mem_mb} "
        "--scratch {resources.tmpdir:q} <<< {params.stage:q}"


use rule job as spacy_job with:
    conda:
        str(bundle.ENVS / "spacy.yaml")
