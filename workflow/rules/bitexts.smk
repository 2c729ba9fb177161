rule generate_bitext:
    """Synthetic English and Chinese for the demo, with its treebanks."""
    output:
        **paths.SYNTHETIC,
    log:
        "logs/generate_bitext/{text}.log",
    benchmark:
        "benchmarks/generate_bitext/{text}.tsv"
    localrule: True
    conda:
        ENV
    resources:
        mem_mb=scaled(300),
        runtime=scaled(5),
    params:
        stage=stage("translation.synthetic:generate_bitext", bitexts.recipe),
        launch=launch,
    shell:
        JOB


rule tokenise_bitext:
    """Tokenise and segment raw text, or take the factors off tokenised text."""
    input:
        shards=rules.split_text.output.shards,
    output:
        sentences=paths.TOKENS,
    log:
        "logs/tokenise_bitext/{text}.{shard}.log",
    benchmark:
        "benchmarks/tokenise_bitext/{text}.{shard}.tsv"
    priority: 10
    conda:
        ENV
    resources:
        mem_mb=scaled(500),
        runtime=scaled(15),
    params:
        stage=stage("translation.bitext:tokenise_bitext", bitexts.tokenising_settings),
        launch=launcher(PYTHON, bitexts.source_name),
    shell:
        JOB


rule train_bitext_aligner:
    """Learn one direction of word alignment from the training text."""
    input:
        shards=bitexts.tokenised_shards,
    output:
        aligner=directory(paths.ALIGNER),
    log:
        "logs/train_bitext_aligner/{direction}.log",
    benchmark:
        "benchmarks/train_bitext_aligner/{direction}.tsv"
    conda:
        ENV
    resources:
        mem_mb=scaled(700, per_mb=25, most=4000),
        runtime=scaled(15, per_mb=0.2),
    params:
        stage=stage("corpus.alignment:train_aligner", bitexts.aligner_settings),
        launch=launch,
    shell:
        JOB


rule align_bitext:
    """Link the words of a shard that came without links."""
    input:
        shard=rules.tokenise_bitext.output.sentences,
        forward=paths.ALIGNER.format(direction="forward"),
        backward=paths.ALIGNER.format(direction="backward"),
    output:
        sentences=paths.LINKS,
    log:
        "logs/align_bitext/{text}.{shard}.log",
    benchmark:
        "benchmarks/align_bitext/{text}.{shard}.tsv"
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


rule store_training_text:
    """Keep the pairs that are fit for training, as arrays."""
    input:
        shards=bitexts.aligned_shards,
    output:
        bitext=paths.TRAINING,
    log:
        "logs/store_training_text/all.log",
    benchmark:
        "benchmarks/store_training_text/all.tsv"
    conda:
        ENV
    resources:
        mem_mb=scaled(500, per_mb=20),
        runtime=scaled(5, per_mb=0.1),
    params:
        stage=stage(
            "translation.bitext:store_training_text", bitexts.settings("max_tokens", "max_ratio")
        ),
        launch=launch,
    shell:
        JOB


rule store_evaluation_text:
    """Keep every line of an evaluation set, with all its references."""
    input:
        shards=bitexts.evaluation_shards,
    output:
        bitext=paths.EVALUATION,
    log:
        "logs/store_evaluation_text/{split}.log",
    benchmark:
        "benchmarks/store_evaluation_text/{split}.tsv"
    priority: 10
    conda:
        ENV
    resources:
        mem_mb=scaled(500, per_mb=20),
        runtime=scaled(5),
    params:
        stage=stage("translation.bitext:store_evaluation_text", bitexts.shard_counts),
        launch=launcher(PYTHON, bitexts.source_name),
    shell:
        JOB


rule describe_set:
    """Note an evaluation set's text, and which of its lines are in the training text."""
    input:
        bitext=paths.EVALUATION,
        training=paths.TRAINING,
    output:
        description=paths.SET,
    log:
        "logs/describe_set/{split}.log",
    benchmark:
        "benchmarks/describe_set/{split}.tsv"
    conda:
        ENV
    resources:
        mem_mb=scaled(500, per_mb=3),
        runtime=scaled(5, per_mb=0.01),
    params:
        stage=stage("translation.evaluation:describe_set", lambda job: {"split": job.split}),
        launch=launch,
    shell:
        JOB
