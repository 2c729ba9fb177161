if AWAITED:

    checkpoint receive_files:
        """The digests need the content of the files that an importing workflow makes."""
        input:
            AWAITED,
        output:
            touch(".lexchoice/received"),


checkpoint await_repeats:
    """Only a corpus that loses lines is trained on anew, so the digests need to know which do."""
    input:
        lambda job: lacking_repeats(),
    output:
        touch(REPEATS_FOUND),
    localrule: True


use rule job as generate_corpus with:
    """Synthetic text for the demo."""
    output:
        **artifact("generate_corpus/{pair}.{corpus}", file="text.data", doc_ids="text.doc-ids"),
    localrule: True
    params:
        stage=Stage(
            "pronouns.task.synthetic:generate_corpus",
            reads=[bundle.PRONOUN_GRAMMAR],
            pair=lambda job: pair_of(job).definition.name,
            documents=lambda job: corpus_of(job).synthetic.documents,
            seed=lambda job: corpus_of(job).synthetic.seed,
        ),


use rule job as generate_bitext with:
    """Synthetic English and Chinese for the demo, with its treebanks."""
    output:
        **artifact(
            "generate_bitext/{text}", source="en", target="zh", trees="trees", stagged="stagged"
        ),
    localrule: True
    params:
        stage=Stage(
            "translation.text.synthetic:generate_bitext",
            reads=[bundle.TRANSLATION_GRAMMAR],
            sentences=lambda job: recipe_of(job).sentences,
            seed=lambda job: recipe_of(job).seed,
        ),


use rule job as provide_kenlm with:
    """Find KenLM's programs, or build them. That needs a package index."""
    output:
        **artifact("provide_kenlm/all", listing="programs.txt"),
    localrule: True
    resources:
        mem_mb=scaled(2000),
        runtime=scaled(20),
    params:
        stage=Stage("ngram.toolkit:provide_kenlm"),


use rule job as check_corpora with:
    """Training waits for this, so that bad input, or an encoder that cannot serve, costs none."""
    input:
        corpora=lambda job: [
            made.read_corpus(job, pair=pair, corpus=corpus.name).corpus
            for pair, corpus in plan_of(job).corpora_to_check()
        ],
        own_tables=own_tables,
        texts=checked_texts,
        after=lambda job: [
            *([made.provide_kenlm(job).listing] if plan_of(job).trained_parts else []),
            *([made.fetch_encoder(job).folder] if plan_of(job).uses_encoder else []),
        ],
    output:
        **artifact("check_corpora/all", checked="checked"),
    localrule: True
    resources:
        mem_mb=scaled(300),
        runtime=scaled(5),
    params:
        stage=Stage(
            "pronouns.task.roles:check_corpora",
            places=lambda job: [corpus.place for _, corpus in plan_of(job).corpora_to_check()],
            uses=lambda job: plan_of(job).uses(),
        ),
