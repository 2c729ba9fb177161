use rule job as cut_task_file with:
    """The part of a task file that `split` gives to training, `dev` or `test`."""
    input:
        unpack(origin),
    output:
        **artifact("cut_task_file/{pair}.{corpus}", part="text.data.gz", ids="text.doc-ids"),
    priority: 10
    resources:
        mem_mb=scaled(500, per_mb=40, most=14000, files=corpus_files),
        runtime=scaled(10, per_mb=0.4, files=corpus_files),
    params:
        stage=Stage(
            "pronouns.task.cutting:cut_task_file",
            files=corpus_files,
            pair=lambda job: pair_of(job).classes,
            portion=lambda job: corpus_of(job).portion,
        ),


use rule job as read_corpus with:
    """Validate a task file and store it as arrays."""
    input:
        unpack(task_file),
    output:
        **artifact("read_corpus/{pair}.{corpus}", corpus="corpus.safetensors"),
    priority: 10
    resources:
        mem_mb=scaled(500, per_mb=20, most=7000, files=task_file_on_disk),
        runtime=scaled(10, per_mb=0.2, files=task_file_on_disk),
    params:
        stage=Stage(
            "pronouns.task.taskfile:read_corpus",
            files=task_file_on_disk,
            pair=lambda job: pair_of(job).classes,
        ),


use rule read_corpus as read_for_encoder with:
    """The same with the finer classes of `encoder_classes`."""
    output:
        **artifact("read_for_encoder/{pair}.{corpus}", corpus="corpus.safetensors"),
    params:
        stage=Stage(
            "pronouns.task.taskfile:read_corpus",
            files=task_file_on_disk,
            pair=lambda job: pair_of(job).encoder_classes,
        ),


use rule job as survey_data with:
    """Count a pair's classes, and find evaluation text that is also training text."""
    input:
        corpora=lambda job: arrays(job, pair_of(job).corpora.values()),
        faults=lambda job: [
            made.extract_examples(job, corpus=name).faults
            for name, corpus in pair_of(job).corpora.items()
            if corpus.is_plain
        ],
        after=checked,
    output:
        **artifact("survey_data/{pair}", survey="data.json", repeats="repeats.json"),
    params:
        stage=Stage(
            "pronouns.task.survey:survey_data",
            plan=lambda job: pair_of(job).to_survey(),
            in_domain=lambda job: pair_of(job).settings.in_domain,
            published=lambda job: pair_of(job).published_sizes,
        ),


use rule job as remove_repeats with:
    """A training corpus without the lines that repeat evaluation text."""
    input:
        whole=lambda job: made.read_corpus(job).corpus,
        after=repeats_file,
    output:
        **artifact("remove_repeats/{pair}.{corpus}", corpus="corpus.safetensors"),
    params:
        stage=removing_repeats,


use rule remove_repeats as remove_for_encoder with:
    input:
        whole=lambda job: made.read_for_encoder(job).corpus,
        after=repeats_file,
    output:
        **artifact("remove_for_encoder/{pair}.{corpus}", corpus="corpus.safetensors"),
