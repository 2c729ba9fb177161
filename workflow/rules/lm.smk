rule train_lm:
    """Estimate the source-aware n-gram model."""
    input:
        corpora=pronouns.training_corpora,
    output:
        ngram=layout.NGRAM,
    log:
        "logs/train_lm/{pair}.log",
    benchmark:
        "benchmarks/train_lm/{pair}.tsv"
    conda:
        ENV
    threads: threads_above(200)
    resources:
        mem_mb=scaled(1000, per_mb=30, most=7000),
        runtime=scaled(10, per_mb=0.1),
    params:
        stage=stage("pronouns.lm.training:train_lm", order=plan.pronouns["ngram"]["order"]),
        launch=launch,
    shell:
        JOB


rule apply_lm:
    """Fill an evaluation set's placeholders with the n-gram model."""
    input:
        ngram=rules.train_lm.output.ngram,
        corpora=pronouns.split_corpora,
    output:
        table=layout.TABLE.replace("{run}", "lm"),
        predictions=layout.PREDICTIONS.replace("{run}", "lm"),
    log:
        "logs/apply_lm/{pair}.{split}.log",
    benchmark:
        "benchmarks/apply_lm/{pair}.{split}.tsv"
    group:
        "short"
    conda:
        ENV
    resources:
        mem_mb=scaled(500, per_mb=1),
        runtime=scaled(10, per_mb=0.01),
    params:
        stage=stage(
            "pronouns.lm.prediction:apply_lm", posteriors=plan.pronouns["ngram"]["posteriors"]
        ),
        launch=launch,
    shell:
        JOB
