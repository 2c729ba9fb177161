rule fetch_encoder:
    """Copy the pretrained encoder into the run. That may need the network."""
    output:
        folder=directory(layout.PRETRAINED),
    log:
        "logs/fetch_encoder/all.log",
    benchmark:
        "benchmarks/fetch_encoder/all.tsv"
    priority: 10  # A wrong name shows before any long work.
    localrule: True
    conda:
        ENV
    resources:
        mem_mb=scaled(4000),
        runtime=scaled(30),
    params:
        stage=stage("pronouns.encoder.pretrained:fetch_encoder", encoders.fetch_settings),
        launch=launcher(PYTHON, encoders.origin),
    shell:
        JOB


rule train_encoder:
    """Tune the encoder for one more snapshot, so that finished ones are never lost."""
    input:
        unpack(encoders.snapshot_inputs),
        pretrained=rules.fetch_encoder.output.folder,
    output:
        snapshot=layout.ENCODER,
        state=layout.ENCODER_STATE,
    log:
        "logs/train_encoder/{encoder}.seed-{seed}.snapshot-{snapshot}.log",
    benchmark:
        "benchmarks/train_encoder/{encoder}.seed-{seed}.snapshot-{snapshot}.tsv"
    conda:
        ENV
    threads: 4
    resources:
        mem_mb=scaled(2000, per_mb=5),
        runtime=scaled(encoders.training_minutes(), per_mb=0.01),
        gpu=int(plan.config["gpu"]),
    params:
        stage=stage("pronouns.encoder.training:train_encoder", encoders.snapshot_settings),
        launch=launch,
    shell:
        JOB


rule apply_encoder:
    """A snapshot's posteriors for an evaluation set."""
    input:
        pretrained=rules.fetch_encoder.output.folder,
        snapshot=encoders.snapshot,
        corpora=pronouns.split_corpora,
    output:
        table=layout.ENCODER_TABLE,
    log:
        "logs/apply_encoder/{pair}.seed-{seed}.snapshot-{snapshot}.{split}.log",
    benchmark:
        "benchmarks/apply_encoder/{pair}.seed-{seed}.snapshot-{snapshot}.{split}.tsv"
    conda:
        ENV
    threads: 4
    resources:
        mem_mb=scaled(2000, per_mb=4),
        runtime=scaled(10, per_mb=10, size=lambda wildcards, input: size_mb(input.corpora)),
    params:
        stage=stage("pronouns.encoder.prediction:apply_encoder", encoders.pair),
        launch=launch,
    shell:
        JOB
