rule download_corpus:
    """Fetch a corpus once. A file that is already here matches no rule, and needs no network."""
    input:
        fetched=lambda wildcards: storage(corpora.download_url(wildcards)),
    output:
        file=layout.DOWNLOAD,
    log:
        "logs/download_corpus/{download}.log",
    benchmark:
        "benchmarks/download_corpus/{download}.tsv"
    wildcard_constraints:
        download="|".join(map(re.escape, plan.catalogue.locator.downloads)) or "(?!)",
    localrule: True
    conda:
        ENV
    resources:
        mem_mb=scaled(300),
        runtime=scaled(10),
    params:
        stage=stage("pipeline.downloads:keep_download", corpora.download_settings),
        launch=launch,
    shell:
        JOB


rule generate_corpus:
    """Synthetic text for the demo."""
    output:
        **layout.SYNTHETIC,
    log:
        "logs/generate_corpus/{text}.log",
    benchmark:
        "benchmarks/generate_corpus/{text}.tsv"
    localrule: True
    conda:
        ENV
    resources:
        mem_mb=scaled(300),
        runtime=scaled(5),
    params:
        stage=stage("pronouns.synthetic:generate_corpus", corpora.recipe),
        launch=launch,
    shell:
        JOB


rule read_corpus:
    """Validate a task file and store it as arrays."""
    input:
        unpack(corpus_files),
    output:
        corpus=layout.ARRAYS,
    log:
        "logs/read_corpus/{part}.log",
    benchmark:
        "benchmarks/read_corpus/{part}.tsv"
    priority: 10  # Bad input shows before any long work.
    conda:
        ENV
    resources:
        mem_mb=scaled(500, per_mb=20, most=7000, size=corpora.size),
        runtime=scaled(10, per_mb=0.2, size=corpora.size),
    params:
        stage=stage("pipeline.intake:read_corpus", corpora.reading_settings),
        launch=launcher(PYTHON, corpora.given_files),
    shell:
        JOB


rule provide_kenlm:
    """Find KenLM's programs, or build them. That needs a package index."""
    output:
        listing=layout.KENLM,
    log:
        "logs/provide_kenlm/all.log",
    benchmark:
        "benchmarks/provide_kenlm/all.tsv"
    localrule: True
    conda:
        ENV
    resources:
        mem_mb=scaled(2000),
        runtime=scaled(20),
    params:
        stage=stage("ngram.toolkit:provide_kenlm"),
        launch=launch,
    shell:
        JOB


checkpoint check_corpora:
    """The rest is planned only after this, so that bad input costs no training."""
    input:
        corpora=[part.arrays for part in plan.catalogue.parts.values()],
        after_bitexts=bitexts.checked_files(),
        after_kenlm=rules.provide_kenlm.output.listing,
    output:
        checked=layout.CHECKED,
    log:
        "logs/check_corpora/all.log",
    benchmark:
        "benchmarks/check_corpora/all.tsv"
    localrule: True
    conda:
        ENV
    resources:
        mem_mb=scaled(300),
        runtime=scaled(5),
    params:
        stage=stage("pipeline.roles:check_corpora", **plan.uses()),
        launch=launch,
    shell:
        JOB


rule survey_data:
    """Count a pair's classes, and find evaluation text that is also training text."""
    input:
        unpack(corpora.survey_inputs),
    output:
        survey=layout.SURVEY,
    log:
        "logs/survey_data/{pair}.log",
    benchmark:
        "benchmarks/survey_data/{pair}.tsv"
    conda:
        ENV
    resources:
        mem_mb=scaled(500, per_mb=4),
        runtime=scaled(5, per_mb=0.01),
    params:
        stage=stage("pronouns.survey:survey_data", corpora.survey_settings),
        launch=launch,
    shell:
        JOB
