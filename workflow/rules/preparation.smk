rule split_text:
    """Validate plain parallel text, and cut it into shards."""
    input:
        unpack(corpus_files),
    output:
        shards=directory(layout.SHARDS),
    log:
        "logs/split_text/{text}.log",
    benchmark:
        "benchmarks/split_text/{text}.tsv"
    priority: 10
    conda:
        ENV
    resources:
        mem_mb=scaled(500),
        runtime=scaled(10, per_mb=0.2, size=corpora.size),
    params:
        stage=stage("pronouns.extraction.splitting:split_text", corpora.splitting_settings),
        launch=launcher(PYTHON, corpora.given_files),
    shell:
        JOB


rule tokenise_shard:
    """Give raw and tokenised text the same tokens."""
    input:
        shards=rules.split_text.output.shards,
    output:
        sentences=layout.TOKENS,
    log:
        "logs/tokenise_shard/{text}.{shard}.log",
    benchmark:
        "benchmarks/tokenise_shard/{text}.{shard}.tsv"
    conda:
        ENV
    resources:
        mem_mb=scaled(500),
        runtime=scaled(15),
    params:
        stage=stage("corpus.tokens:tokenise_shard", corpora.tokenising_settings),
        launch=launch,
    shell:
        JOB


rule lemmatise_shard:
    """Lemmas and parts of speech for the target."""
    input:
        shard=rules.tokenise_shard.output.sentences,
    output:
        sentences=layout.LEMMAS,
    log:
        "logs/lemmatise_shard/{pair}.{text}.{shard}.log",
    benchmark:
        "benchmarks/lemmatise_shard/{pair}.{text}.{shard}.tsv"
    conda:
        SPACY_ENV
    resources:
        mem_mb=scaled(2500),
        runtime=scaled(10, per_mb=3),
    params:
        stage=stage("corpus.tagging:lemmatise_shard", corpora.lemmatising_settings),
        launch=launch,
    shell:
        JOB


rule train_aligner:
    """Learn one direction of word alignment from a pair's training text."""
    input:
        shards=corpora.aligner_shards,
    output:
        aligner=directory(layout.ALIGNER),
    log:
        "logs/train_aligner/{pair}.{direction}.log",
    benchmark:
        "benchmarks/train_aligner/{pair}.{direction}.tsv"
    conda:
        ENV
    resources:
        mem_mb=scaled(700, per_mb=25, most=4000),
        runtime=scaled(15, per_mb=0.2),
    params:
        stage=stage("corpus.alignment:train_aligner", corpora.aligner_settings),
        launch=launch,
    shell:
        JOB


rule align_shard:
    """Link the words in both directions, and join the links by grow-diag-final-and."""
    input:
        unpack(corpora.aligners),
        shard=corpora.unaligned_shard,
    output:
        sentences=layout.LINKS,
    log:
        "logs/align_shard/{pair}.{text}.{shard}.log",
    benchmark:
        "benchmarks/align_shard/{pair}.{text}.{shard}.tsv"
    group:
        "shard"
    conda:
        ENV
    resources:
        mem_mb=scaled(700, per_mb=10),
        runtime=scaled(5, per_mb=0.5),
    params:
        stage=stage("corpus.alignment:align_shard"),
        launch=launch,
    shell:
        JOB


rule find_triggers:
    """Mark the source pronouns that count, and the verbs without a subject."""
    input:
        shard=corpora.aligned_shard,
    output:
        sentences=layout.TRIGGERS,
    log:
        "logs/find_triggers/{pair}.{text}.{shard}.log",
    benchmark:
        "benchmarks/find_triggers/{pair}.{text}.{shard}.tsv"
    group:
        "shard"
    conda:
        SPACY_ENV
    resources:
        mem_mb=scaled(2500),
        runtime=scaled(15, per_mb=3),
    params:
        stage=stage("pronouns.extraction.triggers:find_triggers", corpora.trigger_settings),
        launch=launch,
    shell:
        JOB


rule extract_examples:
    """Write a corpus in the official format."""
    input:
        shards=corpora.extraction_shards,
    output:
        text=layout.PREPARED,
        doc_ids=layout.PREPARED_IDS,
        faults=layout.FAULTS,
    log:
        "logs/extract_examples/{pair}.{corpus}.log",
    benchmark:
        "benchmarks/extract_examples/{pair}.{corpus}.tsv"
    conda:
        ENV
    resources:
        mem_mb=scaled(500),
        runtime=scaled(5, per_mb=0.1),
    params:
        stage=stage("pronouns.extraction.writing:extract_examples", corpora.extraction_settings),
        launch=launch,
    shell:
        JOB


rule bundle_preparation:
    """Gather what a model folder needs to prepare new text."""
    input:
        unpack(corpora.aligners),
    output:
        folder=directory(layout.PREPARATION),
    log:
        "logs/bundle_preparation/{pair}.log",
    benchmark:
        "benchmarks/bundle_preparation/{pair}.tsv"
    localrule: True
    conda:
        SPACY_ENV
    resources:
        mem_mb=scaled(300),
        runtime=scaled(5),
    params:
        stage=stage("pronouns.extraction.preparer:bundle_preparation", corpora.spacy_models),
        launch=launch,
    shell:
        JOB


rule prepare:
    """Only the task files of the plain corpora."""
    input:
        plan.prepared(),
