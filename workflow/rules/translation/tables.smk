use rule job as find_repeats with:
    """Find the training pairs that repeat evaluation text."""
    input:
        training=lambda job: translation_shards(made.tokenise_shard, job, texts(job).training()),
        evaluation=lambda job: translation_shards(
            made.tokenise_shard,
            job,
            [texts(job).evaluation(x)[0] for x in sorted(translation(job).evaluation)],
        ),
        after=checked,
    output:
        **artifact("find_repeats/all", repeats="repeats.json", summary="overlap.json"),
    params:
        stage=Stage(
            "translation.text.repeats:find_repeats", removes=lambda job: texts(job).removes_overlap
        ),


use rule job as store_training_text with:
    """Keep the pairs that are fit for training, as arrays."""
    input:
        shards=lambda job: translation_shards(aligned, job, texts(job).training()),
        after=checked,
    output:
        **artifact("store_training_text/all", bitext="text.safetensors"),
    resources:
        mem_mb=scaled(500, per_mb=20),
        runtime=scaled(5, per_mb=0.1),
    params:
        stage=Stage(
            "translation.text.bitext:store_training_text",
            max_tokens=lambda job: translation(job).max_tokens,
            max_ratio=lambda job: translation(job).max_ratio,
            repeats=lambda job: texts(job).repeats().get(TRAINING),
        ),


use rule job as store_evaluation_text with:
    """Keep every line of an evaluation set, with all its references."""
    input:
        shards=lambda job: translation_shards(
            made.tokenise_shard, job, texts(job).evaluation(job.split)
        ),
    output:
        **artifact("store_evaluation_text/{split}", bitext="text.safetensors"),
    priority: 10
    params:
        stage=Stage(
            "translation.text.bitext:store_evaluation_text",
            counts=lambda job: [corpus.shards for corpus in texts(job).evaluation(job.split)],
            place=lambda job: texts(job).evaluation(job.split)[0].place,
        ),


use rule job as export_alignments with:
    """Write the training text's tokens and word links."""
    input:
        bitext=lambda job: bitext(job),
    output:
        **artifact("export_alignments/all", source="source", target="target", alignments="links"),
    params:
        stage=Stage("translation.moses:export_alignments"),


use rule job as store_lines with:
    """Keep an evaluation set as it was written."""
    input:
        texts=lambda job: [
            made.split_text(job, pair=TRANSLATION, corpus=corpus.name).shards
            for corpus in texts(job).evaluation(job.split)
        ],
        after=checked,
    output:
        **artifact("store_lines/{split}", lines="lines.json"),
    params:
        stage=Stage(
            "translation.scoring.evaluation:store_lines",
            preparation=lambda job: texts(job).preparation,
        ),


use rule job as describe_set with:
    """Note an evaluation set's text, and which of its lines are in the training text."""
    input:
        bitext=lambda job: bitext(job, f"evaluation.{job.split}"),
        lines=lambda job: made.store_lines(job).lines,
        training=lambda job: bitext(job),
    output:
        **artifact("describe_set/{split}", description="set.json"),
    params:
        stage=Stage("translation.scoring.evaluation:describe_set", split=lambda job: job.split),


use rule job as extract_phrases with:
    """Find every phrase pair that agrees with the word links."""
    input:
        bitext=lambda job: bitext(job),
        after=checked,
    output:
        **artifact("extract_phrases/all", occurrences="occurrences.safetensors"),
    resources:
        mem_mb=scaled(500, per_mb=25),
        runtime=scaled(5, per_mb=0.01),
    params:
        stage=Stage(
            "translation.phrases.extraction:extract_phrases",
            phrase_length=lambda job: translation(job).phrase_length,
        ),


use rule job as score_phrases with:
    """Write the phrase table and the reordering table in Moses' formats."""
    input:
        bitext=lambda job: bitext(job),
        occurrences=lambda job: made.extract_phrases(job).occurrences,
    output:
        **artifact("score_phrases/all", phrases="phrase-table.gz", reordering="reordering-table.gz"),
    resources:
        mem_mb=scaled(500, per_mb=30),
        runtime=scaled(5, per_mb=0.03),
    params:
        stage=Stage("translation.phrases.scoring:score_phrases"),


use rule job as train_target_lm with:
    """Estimate the target's n-gram model."""
    input:
        bitext=lambda job: bitext(job),
        after=checked,
    output:
        **artifact("train_target_lm/all", arpa="lm.arpa", lm="lm.safetensors"),
    resources:
        mem_mb=scaled(1000, per_mb=15),
        runtime=scaled(10, per_mb=0.05),
    params:
        stage=Stage(
            "translation.decoder.language_model:train_target_lm",
            lm_order=lambda job: translation(job).lm_order,
        ),


use rule job as compile_table with:
    """Turn our tables, or the user's, into arrays that load at once."""
    input:
        unpack(lambda job: {} if texts(job).tables else made.score_phrases(job)),
        lm=lambda job: made.train_target_lm(job).lm,
    output:
        **artifact("compile_table/all", table="table.safetensors"),
    resources:
        mem_mb=scaled(1000, per_mb=20, files=lambda job: texts(job).tables),
        runtime=scaled(10, per_mb=0.03, files=lambda job: texts(job).tables),
    params:
        stage=Stage("translation.decoder.table:compile_table", files=lambda job: texts(job).tables),
