def corpus_of(job):
    """`job.pair` is a pronoun pair, `translation`, or such as `review-en-de`."""
    return plan.parts[job.pair].corpora[job.corpus]


def corpus_files(job):
    return corpus_of(job).files


def origin(job):
    """What a corpus comes from, beside the files that are on disk already."""
    if not corpus_of(job).synthetic:
        return {}
    if job.pair != TRANSLATION:
        return made.generate_corpus(job)
    text = made.generate_bitext(text=job.corpus)
    return {"source": text.source, "target": text.target}


def text_settings(job):
    """Its `languages`, and the limits on training pairs."""
    if job.pair in plan.pairs:
        return plan.pairs[job.pair].rules
    return plan.config.translation if job.pair == TRANSLATION else plan.parts[job.pair]


def each_shard(maker, pair, corpora):
    return [
        maker(pair=pair, corpus=corpus.name, shard=shard).sentences
        for corpus in corpora
        for shard in range(corpus.shards)
    ]


def unaligned(pair, corpus, shard):
    """A task file that only trains the aligner has its lemmas already."""
    wanted = pair != TRANSLATION and plan.pairs[pair].rules.target == "lemma"
    lemmatised = wanted and plan.pairs[pair].corpora[corpus].is_plain
    maker = made.lemmatise_shard if lemmatised else made.tokenise_shard
    return maker(pair=pair, corpus=corpus, shard=shard)


def aligned(pair, corpus, shard):
    """Evaluation text gets its links later, from itself alone."""
    own = plan.parts[pair].corpora[corpus]
    maker = made.align_shard if own.role == "train" and not own.has_links else unaligned
    return maker(pair=pair, corpus=corpus, shard=shard)
