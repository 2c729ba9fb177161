rule read_treebank:
    """Check a treebank, and extract its words' tags."""
    input:
        unpack(bitexts.generated_treebank),
    output:
        treebank=paths.TREEBANK,
    log:
        "logs/read_treebank/{treebank}.log",
    benchmark:
        "benchmarks/read_treebank/{treebank}.tsv"
    priority: 10
    conda:
        ENV
    resources:
        mem_mb=scaled(1500),
        runtime=scaled(10),
    params:
        stage=stage("translation.supertags.treebanks:read_treebank", bitexts.treebank_settings),
        launch=launcher(PYTHON, bitexts.given_treebank),
    shell:
        JOB


rule train_tagger:
    """Learn parts of speech and supertags. One thread keeps the model the same for any --cores."""
    input:
        treebanks=bitexts.treebanks,
    output:
        tagger=paths.TAGGER,
    log:
        "logs/train_tagger/all.log",
    benchmark:
        "benchmarks/train_tagger/all.tsv"
    priority: 5  # It takes long, and much waits for it.
    conda:
        ENV
    resources:
        mem_mb=scaled(1500, per_mb=20),
        runtime=scaled(20, per_mb=2),
    params:
        stage=stage("translation.supertags.training:train_tagger", bitexts.tagger_settings),
        launch=launch,
    shell:
        JOB


rule evaluate_tagger:
    """Measure the tagger on the treebanks' held-out text."""
    input:
        tagger=paths.TAGGER,
        treebanks=bitexts.treebanks,
    output:
        accuracy=paths.ACCURACY,
    log:
        "logs/evaluate_tagger/all.log",
    benchmark:
        "benchmarks/evaluate_tagger/all.tsv"
    conda:
        ENV
    resources:
        mem_mb=scaled(1500),
        runtime=scaled(10),
    params:
        stage=stage("translation.supertags.training:evaluate_tagger", bitexts.treebank_names),
        launch=launch,
    shell:
        JOB


rule tag_text:
    """Tag a source text."""
    input:
        tagger=paths.TAGGER,
        bitext=paths.BITEXT,
    output:
        tags=paths.TAGS,
    log:
        "logs/tag_text/{bitext}.log",
    benchmark:
        "benchmarks/tag_text/{bitext}.tsv"
    conda:
        ENV
    resources:
        mem_mb=scaled(1000, per_mb=5),
        runtime=scaled(10, per_mb=0.2),
    params:
        stage=stage("translation.supertags.tagger:tag_text"),
        launch=launch,
    shell:
        JOB


rule locate_instances:
    """Tie the training text's phrase occurrences to the table's entries."""
    input:
        bitext=paths.TRAINING,
        occurrences=paths.OCCURRENCES,
        table=paths.TABLE,
    output:
        instances=paths.INSTANCES,
    log:
        "logs/locate_instances/all.log",
    benchmark:
        "benchmarks/locate_instances/all.tsv"
    conda:
        ENV
    resources:
        mem_mb=scaled(500, per_mb=6),
        runtime=scaled(5, per_mb=0.01),
    params:
        stage=stage("translation.context.memory:locate_instances"),
        launch=launch,
    shell:
        JOB


rule build_memory:
    """Weigh an experiment's context features, and store its instances."""
    input:
        unpack(experiments.training_text),
        instances=paths.INSTANCES,
    output:
        memory=paths.MEMORY,
    log:
        "logs/build_memory/{experiment}.log",
    benchmark:
        "benchmarks/build_memory/{experiment}.tsv"
    conda:
        ENV
    resources:
        mem_mb=scaled(500, per_mb=8),
        runtime=scaled(5, per_mb=0.02),
    params:
        stage=stage("translation.context.memory:build_memory", experiments.memory_settings),
        launch=launch,
    shell:
        JOB


rule train_lexicon:
    """Learn what becomes of each source word. One thread keeps it the same for any --cores."""
    input:
        unpack(experiments.training_text),
    output:
        lexicon=paths.LEXICON,
    log:
        "logs/train_lexicon/{experiment}.log",
    benchmark:
        "benchmarks/train_lexicon/{experiment}.tsv"
    priority: 5  # Like the tagger, it takes long.
    conda:
        ENV
    resources:
        mem_mb=scaled(1500, per_mb=25),
        runtime=scaled(20, per_mb=4),
    params:
        stage=stage("translation.lexicon.training:train_lexicon", experiments.lexicon_settings),
        launch=launch,
    shell:
        JOB
