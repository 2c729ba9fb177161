use rule job as hold_out_pairs with:
    """Build the table and the language model again, without the pairs that serve for tuning."""
    input:
        bitext=lambda job: bitext(job),
        after=checked,
    output:
        **artifact(
            "hold_out_pairs/{pairs}",
            table="table.safetensors",
            lm="lm.safetensors",
            instances="instances.safetensors",
        ),
    resources:
        mem_mb=scaled(1000, per_mb=80),
        runtime=scaled(20, per_mb=0.3),
    params:
        stage=Stage(
            "translation.tuning.held_out:hold_out_pairs",
            pairs=lambda job: job.pairs,
            phrase_length=lambda job: translation(job).phrase_length,
            lm_order=lambda job: translation(job).lm_order,
        ),


use rule job as tune_weights with:
    """Tune an experiment's weights. A killed job goes on from its last round."""
    input:
        unpack(system_parts),
        unpack(lambda job: tagged(job, "evaluation.dev")),
        unpack(held_out),
    output:
        **artifact("tune_weights/{experiment}.seed-{seed}", weights="weights.json"),
    threads: lambda job: 2 if experiment_of(job).tuning.tuner == "mert" else 1
    resources:
        mem_mb=scaled(3000, per_mb=4),
        runtime=scaled(60),
    params:
        stage=Stage(
            "translation.tuning.rounds:tune_weights",
            system=lambda job: texts(job).decoding(job.experiment),
            tuning=lambda job: experiment_of(job).tuning.in_use(),
            seed=lambda job: job.seed,
        ),


use rule tune_weights as tune_fold with:
    """Tune the baseline on the development set alone, without one of its folds."""
    input:
        unpack(baseline_parts),
        bitext=lambda job: bitext(job, "evaluation.dev"),
    output:
        **artifact("tune_fold/{tuner}.fold-{fold}", weights="weights.json"),
    threads: lambda job: 2 if job.tuner == "mert" else 1
    params:
        stage=Stage(
            "translation.tuning.rounds:tune_weights",
            system=lambda job: texts(job).decoding(BASELINE),
            tuning=lambda job: translation(job).tuning.on_dev_with(job.tuner),
            seed=first_seed,
            fold=lambda job: (job.fold, translation(job).compare_tuners),
        ),


use rule job as translate_set with:
    """Translate an evaluation set, and score each sentence."""
    input:
        unpack(model_parts),
        lines=lambda job: made.store_lines(job).lines,
    output:
        **artifact(
            "translate_set/{experiment}.seed-{seed}.{split}",
            translation="translation.txt",
            details="details.json",
        ),
    resources:
        mem_mb=scaled(2000, per_mb=4),
        runtime=scaled(15),
    params:
        stage=Stage(
            "translation.scoring.evaluation:translate_set",
            split=lambda job: job.split,
            preparation=lambda job: texts(job).preparation,
            description=lambda job: texts(job).describe(job.experiment, job.seed, job.split),
        ),


use rule translate_set as cross_validate with:
    """Score a tuner on the folds that it did not see."""
    input:
        unpack(baseline_parts),
        bitext=lambda job: bitext(job, "evaluation.dev"),
        lines=lambda job: made.store_lines(job, split=DEV).lines,
        weights=lambda job: [
            made.tune_fold(job, fold=fold + 1).weights
            for fold in range(translation(job).compare_tuners)
        ],
    output:
        **artifact("cross_validate/{tuner}", result="result.json"),
    params:
        stage=Stage(
            "translation.scoring.evaluation:cross_validate",
            preparation=lambda job: texts(job).preparation,
            system=lambda job: texts(job).decoding(BASELINE),
            tuner=lambda job: job.tuner,
        ),


use rule job as export_translator with:
    """Gather an experiment with its first seed's weights in a folder that works anywhere."""
    input:
        unpack(lambda job: model_parts(within(job, seed=first_seed(job)))),
    output:
        **artifact("export_translator/{experiment}", folder="model/"),
    localrule: True
    resources:
        mem_mb=scaled(500),
        runtime=scaled(5, per_mb=0.002),
    params:
        stage=Stage(
            "translation.stored.model:export_translator",
            description=lambda job: texts(job).describe(job.experiment, first_seed(job)),
            preparation=lambda job: texts(job).preparation,
            corpora=lambda job: [corpus.checksums for corpus in texts(job).training()],
        ),


use rule job as configure_moses with:
    """Write a moses.ini with the baseline's first weights."""
    input:
        weights=lambda job: made.tune_weights(
            job, experiment=BASELINE, seed=first_seed(job)
        ).weights,
    output:
        **artifact("configure_moses/all", ini="moses.ini"),
    localrule: True
    params:
        stage=Stage(
            "translation.moses:write_configuration",
            search=lambda job: translation(job).search,
            lm_order=lambda job: translation(job).lm_order,
        ),
