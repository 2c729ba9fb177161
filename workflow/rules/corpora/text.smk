# From plain text to aligned tokens, for both systems.


use rule job as split_text with:
    """Validate plain parallel text, and cut it into shards."""
    input:
        unpack(origin),
    output:
        **artifact("split_text/{pair}.{corpus}", shards="shards/"),
    priority: 10  # Bad input shows before any long work.
    resources:
        mem_mb=scaled(500),
        runtime=scaled(10, per_mb=0.2, files=corpus_files),
    params:
        stage=Stage(
            "corpus.splitting:split_text",
            files=corpus_files,
            count=lambda job: corpus_of(job).shards,
            languages=lambda job: text_settings(job).languages,
            segmented=lambda job: texts(job).segmented if job.pair == TRANSLATION else [],
            check_languages=lambda job: corpus_of(job).check_languages,
            columns=lambda job: corpus_of(job).columns,
            system=lambda job: corpus_of(job).system,
            realign=lambda job: corpus_of(job).realign,
            portion=lambda job: corpus_of(job).portion,
        ),


use rule job as tokenise_shard with:
    """Each system has its own tokens."""
    input:
        shards=lambda job: made.split_text(job).shards,
    output:
        **artifact("tokenise_shard/{pair}.{corpus}.shard-{shard}", sentences="tokens.jsonl.gz"),
    resources:
        mem_mb=scaled(500),
        runtime=scaled(15),
    params:
        stage=Stage(
            lambda job: (
                "translation.text.bitext:tokenise_bitext"
                if job.pair == TRANSLATION
                else "corpus.tokens:tokenise_shard"
            ),
            shard=lambda job: job.shard,
            preparation=lambda job: (
                texts(job).preparation if job.pair == TRANSLATION else text_settings(job).languages
            ),
            place=lambda job: corpus_of(job).place,
        ),


use rule job as train_aligner with:
    """Learn one direction of word alignment from the training text."""
    input:
        shards=lambda job: each_shard(unaligned, job, part_of(job).training()),
    output:
        **artifact("train_aligner/{pair}.{direction}", aligner="aligner/"),
    resources:
        mem_mb=scaled(700, per_mb=25, most=4000),
        runtime=scaled(15, per_mb=0.2),
    params:
        stage=Stage(
            "corpus.alignment:train_aligner",
            direction=lambda job: job.direction,
            max_tokens=lambda job: text_settings(job).max_tokens,
            max_ratio=lambda job: text_settings(job).max_ratio,
            aligner_lines=lambda job: text_settings(job).aligner_lines,
        ),


use rule job as align_shard with:
    """Link the words in both directions, and join the links by grow-diag-final-and."""
    input:
        shard=lambda job: unaligned(job).sentences,
        forward=lambda job: made.train_aligner(job, direction="forward").aligner,
        backward=lambda job: made.train_aligner(job, direction="backward").aligner,
    output:
        **artifact("align_shard/{pair}.{corpus}.shard-{shard}", sentences="links.jsonl.gz"),
    group:
        "shard"
    resources:
        mem_mb=scaled(700, per_mb=10),
        runtime=scaled(5, per_mb=0.5),
    params:
        stage=Stage("corpus.alignment:align_shard"),
