rule fit_pool:
    """Fit the pool and its decision rule on the development set."""
    input:
        unpack(pronouns.fitting_inputs),
    output:
        pool=layout.POOL,
    log:
        "logs/fit_pool/{pair}.{run}.log",
    benchmark:
        "benchmarks/fit_pool/{pair}.{run}.tsv"
    wildcard_constraints:
        run=POOLED,
    group:
        "short"
    conda:
        ENV
    resources:
        mem_mb=scaled(500, per_mb=2),
        runtime=scaled(5, per_mb=0.1),
    params:
        stage=stage("pronouns.best:fit_pool", pronouns.pool_settings),
        launch=launch,
    shell:
        JOB


rule apply_pool:
    """Predict with the pooled members."""
    input:
        unpack(pronouns.ensemble_inputs),
    output:
        table=layout.TABLE,
        predictions=layout.PREDICTIONS,
    log:
        "logs/apply_pool/{pair}.{run}.{split}.log",
    benchmark:
        "benchmarks/apply_pool/{pair}.{run}.{split}.tsv"
    wildcard_constraints:
        run=POOLED,
    group:
        "short"
    conda:
        ENV
    resources:
        mem_mb=scaled(500, per_mb=2),
        runtime=scaled(5, per_mb=0.01),
    params:
        stage=stage("pronouns.best:apply_pool"),
        launch=launch,
    shell:
        JOB
