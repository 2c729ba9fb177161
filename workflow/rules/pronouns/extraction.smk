# From aligned text to task files.


use rule spacy_job as lemmatise_shard with:
    """Lemmas and parts of speech for the target."""
    input:
        shard=lambda job: made.tokenise_shard(job).sentences,
    output:
        **artifact("lemmatise_shard/{pair}.{corpus}.shard-{shard}", sentences="lemmas.jsonl.gz"),
    resources:
        mem_mb=scaled(2500),
        runtime=scaled(10, per_mb=3),
    params:
        stage=Stage(
            "corpus.tagging:lemmatise_shard",
            language=lambda job: pair_of(job).rules.languages[1],
            model=lambda job: pair_of(job).spacy_models["target"],
        ),


use rule spacy_job as find_triggers with:
    """Mark the source pronouns that count, and the verbs without a subject."""
    input:
        shard=lambda job: aligned(job).sentences,
    output:
        **artifact("find_triggers/{pair}.{corpus}.shard-{shard}", sentences="triggers.jsonl.gz"),
    group:
        "shard"
    resources:
        mem_mb=scaled(2500),
        runtime=scaled(15, per_mb=3),
    params:
        stage=Stage(
            "pronouns.extraction.triggers:find_triggers",
            rules=lambda job: pair_of(job).rules.only(
                "languages", "triggers", "null_subjects", "subject_filter"
            ),
            model=lambda job: pair_of(job).spacy_models.get("source"),
        ),


use rule job as extract_examples with:
    """Write a corpus in the official format."""
    input:
        shards=lambda job: each_shard(made.find_triggers, job, [corpus_of(job)]),
    output:
        **artifact(
            "extract_examples/{pair}.{corpus}",
            file="text.data.gz",
            doc_ids="text.doc-ids",
            faults="faults.json",
        ),
    resources:
        mem_mb=scaled(500),
        runtime=scaled(5, per_mb=0.1),
    params:
        stage=Stage(
            "pronouns.extraction.writing:extract_examples",
            pair=lambda job: pair_of(job).classes,
            rules=lambda job: pair_of(job).rules,
            training=lambda job: corpus_of(job).role == "train",
        ),


use rule spacy_job as bundle_preparation with:
    """Gather what a model folder needs to prepare new text."""
    input:
        forward=lambda job: made.train_aligner(job, direction="forward").aligner,
        backward=lambda job: made.train_aligner(job, direction="backward").aligner,
    output:
        **artifact("bundle_preparation/{pair}", folder="preparation/"),
    localrule: True
    params:
        stage=Stage(
            "pronouns.extraction.preparer:bundle_preparation",
            languages=lambda job: pair_of(job).rules.languages,
            models=lambda job: pair_of(job).spacy_models,
        ),
