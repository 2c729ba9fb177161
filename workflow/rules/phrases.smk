rule extract_phrases:
    """Find every phrase pair that agrees with the word links."""
    input:
        bitext=paths.TRAINING,
    output:
        occurrences=paths.OCCURRENCES,
    log:
        "logs/extract_phrases/all.log",
    benchmark:
        "benchmarks/extract_phrases/all.tsv"
    conda:
        ENV
    resources:
        mem_mb=scaled(500, per_mb=25),
        runtime=scaled(5, per_mb=0.01),
    params:
        stage=stage(
            "translation.phrases.extraction:extract_phrases", bitexts.settings("phrase_length")
        ),
        launch=launch,
    shell:
        JOB


rule score_phrases:
    """Write the phrase table and the reordering table in Moses' formats."""
    input:
        bitext=paths.TRAINING,
        occurrences=paths.OCCURRENCES,
    output:
        phrases=paths.PHRASES,
        reordering=paths.REORDERING,
    log:
        "logs/score_phrases/all.log",
    benchmark:
        "benchmarks/score_phrases/all.tsv"
    conda:
        ENV
    resources:
        mem_mb=scaled(500, per_mb=30),
        runtime=scaled(5, per_mb=0.03),
    params:
        stage=stage("translation.phrases.scoring:score_phrases"),
        launch=launch,
    shell:
        JOB


rule train_target_lm:
    """Estimate the target's n-gram model."""
    input:
        bitext=paths.TRAINING,
    output:
        arpa=paths.ARPA,
        lm=paths.LM,
    log:
        "logs/train_target_lm/all.log",
    benchmark:
        "benchmarks/train_target_lm/all.tsv"
    conda:
        ENV
    resources:
        mem_mb=scaled(1000, per_mb=15),
        runtime=scaled(10, per_mb=0.05),
    params:
        stage=stage(
            "translation.decoder.language_model:train_target_lm", bitexts.settings("lm_order")
        ),
        launch=launch,
    shell:
        JOB


rule compile_table:
    """Turn the tables into arrays that load at once."""
    input:
        unpack(bitexts.generated_tables),
        lm=paths.LM,
    output:
        table=paths.TABLE,
    log:
        "logs/compile_table/all.log",
    benchmark:
        "benchmarks/compile_table/all.tsv"
    conda:
        ENV
    resources:
        mem_mb=scaled(1000, per_mb=20, size=bitexts.table_size),
        runtime=scaled(10, per_mb=0.03, size=bitexts.table_size),
    params:
        stage=stage("translation.decoder.table:compile_table", bitexts.table_settings),
        launch=launcher(PYTHON, bitexts.given_tables),
    shell:
        JOB
