# Each member's posterior table for an evaluation set.


use rule job as apply_lm with:
    """The n-gram model also makes predictions of its own."""
    input:
        ngram=lambda job: made.train_lm(job).file,
        corpora=evaluation_text,
        after=checked,
    output:
        **artifact("apply_lm/{pair}.{split}", table="table.tsv", predictions="predictions.txt"),
    group:
        "short"
    resources:
        mem_mb=scaled(500, per_mb=1),
        runtime=scaled(10, per_mb=0.01),
    params:
        stage=Stage(
            "pronouns.lm.prediction:apply_lm",
            posteriors=lambda job: pronouns(job).ngram.posteriors,
        ),


use rule job as apply_members with:
    """All snapshots of a network, or a member of another kind."""
    input:
        unpack(lambda job: trained_members(job, members_of(job))),
        corpora=evaluation_text,
        after=checked,
    output:
        **artifact("apply_members/{pair}.{model}.seed-{seed}.{split}", tables="tables/"),
    group:
        "short"
    resources:
        mem_mb=scaled(1000, per_mb=4, most=4000),
        runtime=scaled(5, per_mb=0.01),
    params:
        stage=applying_members(CPU),


use rule apply_members as apply_encoder with:
    """The encoder's last snapshot."""
    output:
        **artifact("apply_encoder/{pair}.{model}.seed-{seed}.{split}", tables="tables/"),
    group:
        lambda job: None
    threads: 4
    resources:
        mem_mb=scaled(2000, per_mb=4),
        runtime=lambda job, input, attempt: attempt * int(10 + 10 * size_mb(input.corpora)),
        gpu=gpus,
    params:
        stage=applying_members(device),


use rule job as merge_classes with:
    """The encoder's table, from that of a pair with finer classes and the same text."""
    input:
        finer_tables=lambda job: made.apply_encoder(job, pair=finer_pair(job).name).tables,
    output:
        **artifact("merge_classes/{pair}.{model}.seed-{seed}.{split}", tables="tables/"),
    localrule: True
    params:
        stage=Stage(
            "pronouns.members.built_in:merge_classes",
            name=lambda job: job.model,
            finer=lambda job: pair_of(job).encoder_classes,
            pair=lambda job: pair_of(job).classes,
        ),


use rule job as read_member with:
    """Check a table of the user's own against its evaluation set."""
    input:
        corpora=evaluation_text,
    output:
        **artifact(
            "read_member/{pair}.{model}.{split}", table="table.tsv", predictions="predictions.txt"
        ),
    priority: 10
    localrule: True
    params:
        stage=Stage(
            "pronouns.members.own:read_member",
            files=own_table,
            pair=lambda job: pair_of(job).classes,
            split=lambda job: job.split,
        ),
