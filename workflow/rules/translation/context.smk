use rule job as read_treebank with:
    """Check a treebank, and extract its words' tags."""
    input:
        unpack(treebank_origin),
    output:
        **artifact("read_treebank/{treebank}", treebank="treebank.json"),
    priority: 10
    resources:
        mem_mb=scaled(1500),
        runtime=scaled(10),
    params:
        stage=Stage(
            "translation.supertags.treebanks:read_treebank",
            files=lambda job: texts(job).treebanks[job.treebank],
            form=lambda job: translation(job).tagger.treebanks[job.treebank].format,
        ),


use rule job as train_tagger with:
    """Learn parts of speech and supertags. One thread keeps the model the same for any --cores."""
    input:
        treebanks=treebanks,
        after=checked,
    output:
        **artifact("train_tagger/all", tagger="tagger.safetensors"),
    priority: 5  # It takes long, and much waits for it.
    resources:
        mem_mb=scaled(1500, per_mb=20),
        runtime=scaled(20, per_mb=2),
    params:
        stage=Stage(
            "translation.supertags.training:train_tagger",
            repeats=lambda job: [
                translation(job).tagger.treebanks[x].repeats for x in texts(job).treebanks
            ],
            epochs=lambda job: translation(job).tagger.epochs,
            size=lambda job: translation(job).tagger.size,
        ),


use rule job as tag_text with:
    """Tag a source text."""
    input:
        tagger=lambda job: made.train_tagger(job).tagger,
        bitext=lambda job: bitext(job, job.bitext),
    output:
        **artifact("tag_text/{bitext}", tags="tags.safetensors"),
    resources:
        mem_mb=scaled(1500, per_mb=5),
        runtime=scaled(10, per_mb=0.2),
    params:
        stage=Stage("translation.supertags.tagger:tag_text"),


use rule tag_text as evaluate_tagger with:
    """Measure the tagger on the treebanks' held-out text."""
    input:
        tagger=lambda job: made.train_tagger(job).tagger,
        treebanks=treebanks,
    output:
        **artifact("evaluate_tagger/all", accuracy="accuracy.json"),
    params:
        stage=Stage(
            "translation.supertags.training:evaluate_tagger",
            names=lambda job: list(texts(job).treebanks),
        ),


use rule job as locate_instances with:
    """Tie the training text's phrase occurrences to the table's entries."""
    input:
        bitext=lambda job: bitext(job),
        occurrences=lambda job: made.extract_phrases(job).occurrences,
        table=lambda job: made.compile_table(job).table,
    output:
        **artifact("locate_instances/all", instances="instances.safetensors"),
    params:
        stage=Stage("translation.context.memory:locate_instances"),


use rule job as build_memory with:
    """Weigh an experiment's context features, and store its instances."""
    input:
        unpack(lambda job: tagged(job, "train")),
        instances=lambda job: made.locate_instances(job).instances,
    output:
        **artifact("build_memory/{experiment}", memory="memory.safetensors"),
    params:
        stage=Stage(
            "translation.context.memory:build_memory",
            context=lambda job: experiment_of(job).context,
            weighting=lambda job: experiment_of(job).classifier.weighting,
        ),


use rule job as train_neural with:
    """Train an encoder-decoder for each seed. A killed job goes on from its last epoch."""
    input:
        unpack(lambda job: tagged(job, "train")),
        after=checked,
    output:
        **artifact("train_neural/{experiment}.seed-{seed}", neural="neural.safetensors"),
    priority: 5  # Like the tagger, it takes long.
    resources:
        mem_mb=scaled(2000, per_mb=25),
        runtime=scaled(20, per_mb=8),
    params:
        stage=Stage(
            "translation.neural.training:train_neural",
            settings=lambda job: experiment_of(job).neural,
            held_out=lambda job: experiment_of(job).tuning.pairs,
            phrase_length=lambda job: translation(job).phrase_length,
            seed=lambda job: job.seed,
        ),
