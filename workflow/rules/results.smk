rule fit_threshold:
    """Set how unlikely a pronoun must be for `review` to flag it."""
    input:
        unpack(pronouns.threshold_inputs),
    output:
        threshold=layout.THRESHOLD,
    log:
        "logs/fit_threshold/{pair}.{run}.log",
    benchmark:
        "benchmarks/fit_threshold/{pair}.{run}.tsv"
    group:
        "short"
    conda:
        ENV
    resources:
        mem_mb=scaled(500, per_mb=2),
        runtime=scaled(5, per_mb=0.01),
    params:
        stage=stage("pronouns.review.agreement:fit_threshold", pronouns.agreement),
        launch=launch,
    shell:
        JOB


rule export_model:
    """Gather a system in a folder that works anywhere."""
    input:
        unpack(pronouns.model_inputs),
        ngram=rules.train_lm.output.ngram,
    output:
        folder=directory(layout.MODEL),
    log:
        "logs/export_model/{pair}.{run}.log",
    benchmark:
        "benchmarks/export_model/{pair}.{run}.tsv"
    group:
        "short"
    conda:
        ENV
    resources:
        mem_mb=scaled(300),
        runtime=scaled(5, per_mb=0.002),
    params:
        stage=stage("pronouns.folder:export_model", pronouns.model_settings),
        launch=launch,
    shell:
        JOB


rule evaluate_system:
    """Score a system on an evaluation set, and list its errors."""
    input:
        unpack(pronouns.evaluation_inputs),
        predictions=layout.PREDICTIONS,
        table=layout.TABLE,
    output:
        details=layout.DETAILS,
    log:
        "logs/evaluate_system/{pair}.{run}.{split}.log",
    benchmark:
        "benchmarks/evaluate_system/{pair}.{run}.{split}.tsv"
    group:
        "short"
    conda:
        ENV
    resources:
        mem_mb=scaled(500, per_mb=4),
        runtime=scaled(5, per_mb=0.01),
    params:
        stage=stage("pronouns.evaluation:evaluate_system", pronouns.evaluation_settings),
        launch=launch,
    shell:
        JOB


rule tabulate_scores:
    """Collect all scores in one table."""
    input:
        details=after_check(plan.details()),
    output:
        scores=report(layout.SCORES, category="Results"),
    log:
        "logs/tabulate_scores/all.log",
    benchmark:
        "benchmarks/tabulate_scores/all.tsv"
    localrule: True
    conda:
        ENV
    resources:
        mem_mb=scaled(500, per_mb=10),
        runtime=scaled(5),
    params:
        stage=stage("reporting.scores:tabulate_scores", earlier=plan.earlier_details),
        launch=launch,
    shell:
        JOB
