# The weights of `lexchoice review`.


use rule fetch_encoder as fetch_review_encoder with:
    output:
        **artifact("fetch_review_encoder/{model}", folder="pretrained/"),
    params:
        stage=Stage(
            "encoder.pretrained:fetch_encoder",
            model=lambda job: pretrained_place(reviewer_of(job).model),
            revision=lambda job: reviewer_of(job).revision,
        ),


use rule job as tune_reviewer with:
    """Tune an encoder to follow pronouns to their antecedents, for all pairs at once."""
    input:
        pretrained=lambda job: made.fetch_review_encoder(job).folder,
        shards=lambda job: [
            made.split_text(job, pair=part.name, corpus=corpus.name).shards
            for part, corpus in reviewer_texts(job)
        ],
    output:
        **artifact("tune_reviewer/{model}", weights="weights.safetensors"),
    threads: 4
    resources:
        mem_mb=scaled(4000),
        runtime=scaled(120),
        gpu=gpus,
    params:
        stage=Stage(
            "review.tuning.training:tune_reviewer",
            reads=[bundle.REVIEW_LANGUAGES, bundle.REVIEW_PASSAGES],
            pairs_of_shards=lambda job: [part.pair for part, _ in reviewer_texts(job)],
            amounts=lambda job: {part.pair: part.amounts for part in plan_of(job).review},
            settings=reviewer_of,
            seed=first_seed,
            device=device,
        ),
