rule fit_weights:
    """Fit the members' weights on the development set."""
    input:
        unpack(pronouns.fitting_inputs),
    output:
        weights=layout.WEIGHTS,
    log:
        "logs/fit_weights/{pair}.{run}.log",
    benchmark:
        "benchmarks/fit_weights/{pair}.{run}.tsv"
    wildcard_constraints:
        run=ENSEMBLE,
    group:
        "short"
    conda:
        ENV
    resources:
        mem_mb=scaled(500, per_mb=2),
        runtime=scaled(5, per_mb=0.01),
    params:
        stage=stage("pronouns.interpolation:fit_ensemble", pronouns.members),
        launch=launch,
    shell:
        JOB


rule apply_ensemble:
    """Predict with the weighted members."""
    input:
        unpack(pronouns.ensemble_inputs),
    output:
        table=layout.TABLE,
        predictions=layout.PREDICTIONS,
    log:
        "logs/apply_ensemble/{pair}.{run}.{split}.log",
    benchmark:
        "benchmarks/apply_ensemble/{pair}.{run}.{split}.tsv"
    wildcard_constraints:
        run=ENSEMBLE,
    group:
        "short"
    conda:
        ENV
    resources:
        mem_mb=scaled(500, per_mb=2),
        runtime=scaled(5, per_mb=0.01),
    params:
        stage=stage("pronouns.ensemble:apply_ensemble", pronouns.members),
        launch=launch,
    shell:
        JOB
