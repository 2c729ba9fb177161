use rule job as short_job with:
    """On a cluster, those of one pair go into one job."""
    group:
        "short"
    resources:
        mem_mb=scaled(500, per_mb=4),
        runtime=scaled(5, per_mb=0.1),


use rule short_job as fit_weights with:
    """Fit the members' weights on the development set."""
    input:
        tables=lambda job: member_tables(job, DEV),
        corpora=lambda job: evaluation_text(job, DEV),
    output:
        **artifact("fit_weights/{pair}.{system}", weights="weights.json"),
    params:
        stage=Stage("pronouns.ensemble.interpolation:fit_ensemble", members=member_names),


use rule short_job as apply_ensemble with:
    """Predict with the weighted members."""
    input:
        tables=member_tables,
        weights=lambda job: made.fit_weights(job).weights,
        corpora=evaluation_text,
    output:
        **artifact(
            "apply_ensemble/{pair}.{system}.{split}",
            table="table.tsv",
            predictions="predictions.txt",
        ),
    params:
        stage=Stage("pronouns.ensemble.interpolation:apply_ensemble", members=member_names),


use rule short_job as fit_pool with:
    """Fit the pool and its decision rule on the development set."""
    input:
        tables=lambda job: member_tables(job, DEV),
        corpora=lambda job: evaluation_text(job, DEV),
    output:
        **artifact("fit_pool/{pair}.{system}", pool="pool.json"),
    params:
        stage=Stage(
            "pronouns.ensemble.best:fit_pool",
            members=member_names,
            metric=lambda job: pair_of(job).settings.metric or pair_of(job).definition.metric,
            interchangeable=lambda job: pair_of(job).interchangeable,
            anchor=lambda job: ENCODER if system_of(job).kind == BEST else None,
        ),


use rule short_job as apply_pool with:
    """Predict with the pooled members."""
    input:
        tables=member_tables,
        pool=lambda job: made.fit_pool(job).pool,
        corpora=evaluation_text,
    output:
        **artifact(
            "apply_pool/{pair}.{system}.{split}", table="table.tsv", predictions="predictions.txt"
        ),
    params:
        stage=Stage("pronouns.ensemble.best:apply_pool", members=member_names),


use rule short_job as export_model with:
    """Gather a system in a folder that works anywhere."""
    input:
        unpack(lambda job: trained_members(seeded(job), system_of(job).members)),
        unpack(combination),
        unpack(preparation),
        corpus=lambda job: training_text(job)[0],
    output:
        **artifact("export_model/{pair}.{system}", folder="model/"),
    resources:
        mem_mb=scaled(300),
        runtime=scaled(5, per_mb=0.002),
    params:
        stage=Stage(
            "pronouns.stored.folder:export_model",
            members=lambda job: [(member.name, member.kind) for member in system_of(job).members],
            posteriors=lambda job: pronouns(job).ngram.posteriors,
            description=lambda job: pair_of(job).describe(system_of(job)),
        ),


use rule short_job as evaluate_system with:
    """Score a system and its members on an evaluation set, and list its errors."""
    input:
        unpack(predicted),
        unpack(official_check),
        unpack(combination),
        tables=member_tables,
        corpora=evaluation_text,
    output:
        **artifact("evaluate_system/{pair}.{system}.{split}", details="details.json"),
    params:
        stage=Stage(
            "pronouns.scoring.evaluation:evaluate_system",
            pair=lambda job: pair_of(job).definition,
            members=member_names,
            identity=lambda job: pair_of(job).identify(system_of(job), job.split),
        ),
