use rule job as train_member with:
    """Train a member of a kind that has no rule of its own."""
    input:
        corpora=training_text,
        after=checked,
    output:
        **artifact("train_member/{pair}.{model}.seed-{seed}", file="member"),
    resources:
        mem_mb=scaled(1000, per_mb=30, most=7000),
        runtime=scaled(10, per_mb=0.1),
    params:
        stage=Stage(
            lambda job: f"{KINDS[job.model].module}:train",
            of_kind=lambda job: job.model,
            seed=lambda job: job.seed,
        ),


use rule train_member as train_lm with:
    """Estimate the source-aware n-gram model."""
    output:
        **artifact("train_lm/{pair}", file="lm.trie"),
    threads: lambda job, input: 2 if size_mb(input) > 200 else 1
    params:
        stage=Stage("pronouns.lm.training:train_lm", order=lambda job: pronouns(job).ngram.order),


use rule job as build_vocabulary with:
    """Choose the words that the networks know."""
    input:
        corpora=lambda job: training_text(job, "vocabulary"),
        after=checked,
    output:
        **artifact("build_vocabulary/{pair}", vocabulary="vocabulary.json"),
    params:
        stage=Stage(
            "pronouns.cnn.vocabulary:build_vocabulary",
            min_count=lambda job: pronouns(job).min_count,
        ),


use rule job as train_epoch with:
    """Train a network for one more epoch, so that finished epochs are never lost."""
    input:
        unpack(lambda job: resumed(made.train_epoch, job, "epoch", "snapshot", "state")),
        corpora=lambda job: training_text(job, pronouns(job).networks[job.model].corpus),
        vocabulary=lambda job: made.build_vocabulary(job).vocabulary,
        after=checked,
    output:
        **artifact(
            "train_epoch/{pair}.{model}.seed-{seed}.epoch-{epoch}",
            snapshot="snapshot.safetensors",
            state="optimiser.safetensors",
        ),
    group:
        epoch_group
    resources:
        mem_mb=scaled(1500, per_mb=6),
        runtime=scaled(2, per_mb=0.03),
        gpu=lambda job: int(pair_of(job).network_device(job.model) == CUDA),
    params:
        stage=Stage(
            "pronouns.cnn.training:train_epoch",
            name=lambda job: job.model,
            seed=lambda job: job.seed,
            epoch=lambda job: job.epoch,
            cnn=lambda job: pronouns(job).cnn,
            settings=lambda job: pronouns(job).networks[job.model],
            device=lambda job: pair_of(job).network_device(job.model),
        ),


use rule job as fetch_encoder with:
    """Copy the pretrained encoder into the run. That may need the network."""
    output:
        **artifact("fetch_encoder/all", folder="pretrained/"),
    priority: 10  # A wrong name shows before any long work.
    localrule: True
    resources:
        mem_mb=scaled(5000),
        runtime=scaled(30),
    params:
        stage=Stage(
            "encoder.pretrained:fetch_encoder",
            model=lambda job: plan_of(job).pretrained,
            revision=lambda job: pronouns(job).encoder.revision,
        ),


use rule job as train_encoder with:
    """Tune the encoder for one more snapshot, so that finished ones are never lost."""
    input:
        unpack(lambda job: resumed(made.train_encoder, job, "snapshot", "state")),
        corpora=encoder_text,
        pretrained=lambda job: made.fetch_encoder(job).folder,
        after=checked,
    output:
        **artifact(
            "train_encoder/{encoder}.seed-{seed}.snapshot-{snapshot}",
            snapshot="snapshot.safetensors",
            state="optimiser.safetensors",
        ),
    threads: 4
    resources:
        mem_mb=scaled(2000, per_mb=5),
        runtime=encoder_minutes,
        gpu=gpus,
    params:
        stage=Stage(
            "pronouns.encoder.training:train_encoder",
            seed=lambda job: job.seed,
            number=lambda job: job.snapshot,
            in_domain=lambda job: plan_of(job).encoders[job.encoder].in_domain,
            spellings=lambda job: plan_of(job).encoders[job.encoder].encoder_classes.spellings(),
            settings=lambda job: pronouns(job).encoder.training(),
            device=device,
        ),
