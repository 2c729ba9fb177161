rule build_vocabulary:
    """Choose the words that the networks know."""
    input:
        corpora=pronouns.vocabulary_corpora,
    output:
        vocabulary=layout.VOCABULARY,
    log:
        "logs/build_vocabulary/{pair}.log",
    benchmark:
        "benchmarks/build_vocabulary/{pair}.tsv"
    conda:
        ENV
    resources:
        mem_mb=scaled(500, per_mb=4),
        runtime=scaled(5, per_mb=0.01),
    params:
        stage=stage("pronouns.vocabulary:build_vocabulary", min_count=plan.pronouns["min_count"]),
        launch=launch,
    shell:
        JOB


rule train_epoch:
    """Train a network for one more epoch, so that finished epochs are never lost."""
    input:
        unpack(pronouns.epoch_inputs),
        vocabulary=rules.build_vocabulary.output.vocabulary,
    output:
        snapshot=layout.SNAPSHOT,
        state=layout.STATE,
    log:
        "logs/train_epoch/{pair}.{network}.seed-{seed}.epoch-{epoch}.log",
    benchmark:
        "benchmarks/train_epoch/{pair}.{network}.seed-{seed}.epoch-{epoch}.tsv"
    group:
        pronouns.epoch_group
    conda:
        ENV
    resources:
        mem_mb=scaled(1500, per_mb=6),
        runtime=scaled(2, per_mb=0.03),
        gpu=pronouns.epoch_gpus,
    params:
        stage=stage("pronouns.cnn.training:train_epoch", pronouns.epoch_settings),
        launch=launch,
    shell:
        JOB


rule apply_cnn:
    """A snapshot's posteriors for an evaluation set."""
    input:
        snapshot=rules.train_epoch.output.snapshot,
        vocabulary=rules.build_vocabulary.output.vocabulary,
        corpora=pronouns.split_corpora,
    output:
        table=layout.SNAPSHOT_TABLE,
    log:
        "logs/apply_cnn/{pair}.{network}.seed-{seed}.epoch-{epoch}.{split}.log",
    benchmark:
        "benchmarks/apply_cnn/{pair}.{network}.seed-{seed}.epoch-{epoch}.{split}.tsv"
    group:
        "short"
    conda:
        ENV
    resources:
        mem_mb=scaled(700, per_mb=4),
        runtime=scaled(1, per_mb=0.01),
    params:
        stage=stage("pronouns.cnn.prediction:apply_cnn"),
        launch=launch,
    shell:
        JOB
