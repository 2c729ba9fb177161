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
            pair=lambda job: pairs[job.pair].classes,
        ),


use rule read_corpus as read_for_encoder with:
    """The same with the finer classes of `encoder_classes`."""
    output:
        **artifact("read_for_encoder/{pair}.{corpus}", corpus="corpus.safetensors"),
    params:
        stage=Stage(
            "pronouns.task.taskfile:read_corpus",
            files=task_file_on_disk,
            pair=lambda job: pairs[job.pair].encoder_classes,
        ),


use rule job as survey_data with:
    """Count a pair's classes, and find evaluation text that is also training text."""
    input:
        corpora=lambda job: arrays(job.pair, pairs[job.pair].corpora.values()),
        faults=lambda job: [
            made.extract_examples(job, corpus=name).faults
            for name, corpus in pairs[job.pair].corpora.items()
            if corpus.is_plain
        ],
        after=checked,
    output:
        **artifact("survey_data/{pair}", survey="data.json"),
    params:
        stage=Stage(
            "pronouns.task.survey:survey_data",
            pair=lambda job: job.pair,
            parts=lambda job: [
                {"role": corpus.role, "name": corpus.title, "prepared": corpus.is_plain}
                for corpus in pairs[job.pair].corpora.values()
            ],
        ),
