rule hold_out_pairs:
    """Build the table and the language model again, without the pairs that serve for tuning."""
    input:
        bitext=paths.TRAINING,
    output:
        **paths.HELD_OUT,
    log:
        "logs/hold_out_pairs/{pairs}.log",
    benchmark:
        "benchmarks/hold_out_pairs/{pairs}.tsv"
    conda:
        ENV
    resources:
        mem_mb=scaled(1000, per_mb=80),
        runtime=scaled(20, per_mb=0.3),
    params:
        stage=stage("translation.tuning.held_out:hold_out_pairs", experiments.held_out_settings),
        launch=launch,
    shell:
        JOB


rule tune_weights:
    """Tune an experiment's weights. A killed job goes on from its last round."""
    input:
        unpack(experiments.tuning_inputs),
    output:
        weights=paths.WEIGHTS,
    log:
        "logs/tune_weights/{experiment}.seed-{seed}.log",
    benchmark:
        "benchmarks/tune_weights/{experiment}.seed-{seed}.tsv"
    conda:
        ENV
    threads: experiments.tuning_threads
    resources:
        mem_mb=scaled(3000, per_mb=4),
        runtime=scaled(60),
    params:
        stage=stage("translation.tuning.rounds:tune_weights", experiments.tuning_settings),
        launch=launch,
    shell:
        JOB


rule tune_fold:
    """Tune the baseline without one fold of the development set."""
    input:
        unpack(experiments.system_inputs),
    output:
        weights=paths.FOLD_WEIGHTS,
    log:
        "logs/tune_fold/{tuner}.{fold}.log",
    benchmark:
        "benchmarks/tune_fold/{tuner}.{fold}.tsv"
    conda:
        ENV
    threads: experiments.tuning_threads
    resources:
        mem_mb=scaled(3000, per_mb=4),
        runtime=scaled(60),
    params:
        stage=stage("translation.tuning.rounds:tune_weights", experiments.tuning_settings),
        launch=launch,
    shell:
        JOB


rule cross_validate:
    """Score a tuner on the folds that it did not see."""
    input:
        unpack(experiments.system_inputs),
        weights=experiments.fold_weights,
    output:
        result=paths.CROSS_VALIDATION,
    log:
        "logs/cross_validate/{tuner}.log",
    benchmark:
        "benchmarks/cross_validate/{tuner}.tsv"
    conda:
        ENV
    resources:
        mem_mb=scaled(1500, per_mb=4),
        runtime=scaled(15),
    params:
        stage=stage("translation.evaluation:cross_validate", experiments.validation_settings),
        launch=launch,
    shell:
        JOB


rule translate_set:
    """Translate an evaluation set, and score each sentence."""
    input:
        unpack(experiments.system_inputs),
        weights=paths.WEIGHTS,
    output:
        translation=paths.OUTPUT,
        details=paths.DETAILS,
    log:
        "logs/translate_set/{experiment}.seed-{seed}.{split}.log",
    benchmark:
        "benchmarks/translate_set/{experiment}.seed-{seed}.{split}.tsv"
    conda:
        ENV
    resources:
        mem_mb=scaled(1500, per_mb=4),
        runtime=scaled(15),
    params:
        stage=stage("translation.evaluation:translate_set", experiments.translation_settings),
        launch=launch,
    shell:
        JOB


rule export_translator:
    """Gather an experiment's first run in a folder that works anywhere."""
    input:
        unpack(experiments.model_inputs),
    output:
        folder=directory(paths.MODEL),
    log:
        "logs/export_translator/{experiment}.log",
    benchmark:
        "benchmarks/export_translator/{experiment}.tsv"
    localrule: True
    conda:
        ENV
    resources:
        mem_mb=scaled(500),
        runtime=scaled(5, per_mb=0.002),
    params:
        stage=stage("translation.model:export_translator", experiments.model_settings),
        launch=launch,
    shell:
        JOB


rule tabulate_translations:
    """Collect all translation scores in one table."""
    input:
        results=after_check(plan.translation.results()),
    output:
        scores=report(paths.SCORES, category="Results"),
    log:
        "logs/tabulate_translations/all.log",
    benchmark:
        "benchmarks/tabulate_translations/all.tsv"
    localrule: True
    conda:
        ENV
    resources:
        mem_mb=scaled(500, per_mb=10),
        runtime=scaled(5),
    params:
        stage=stage(
            "reporting.translation_results:tabulate_translations",
            earlier=plan.translation.earlier_results(),
        ),
        launch=launch,
    shell:
        JOB
