def part_of(job):
    """`job.pair` is a pronoun pair, `translation`, or such as `review-en-de`."""
    return plan_of(job).parts[job.pair]


def corpus_of(job):
    return part_of(job).corpora[job.corpus]


def corpus_files(job):
    return corpus_of(job).files


def origin(job):
    """What a corpus comes from, beside the files that are on disk already."""
    if not corpus_of(job).synthetic:
        return {}
    if job.pair != TRANSLATION:
        return made.generate_corpus(job)
    text = made.generate_bitext(job, text=job.corpus)
    return {"source": text.source, "target": text.target}


def text_settings(job):
    """Its `languages`, and the limits on training pairs."""
    if job.pair in plan_of(job).pairs:
        return pair_of(job).rules
    return translation(job) if job.pair == TRANSLATION else part_of(job)


def each_shard(maker, job, corpora):
    return [
        maker(within(job, corpus=corpus.name, shard=shard)).sentences
        for corpus in corpora
        for shard in range(corpus.shards)
    ]


def unaligned(job):
    """A task file that only trains the aligner has its lemmas already."""
    wanted = job.pair != TRANSLATION and pair_of(job).rules.target == "lemma"
    lemmatised = wanted and corpus_of(job).is_plain
    return made.lemmatise_shard(job) if lemmatised else made.tokenise_shard(job)


def aligned(job):
    """Evaluation text gets its links later, from itself alone."""
    corpus = corpus_of(job)
    return (
        made.align_shard(job) if corpus.role == "train" and not corpus.has_links else unaligned(job)
    )


def repeats_file(job):
    maker = made.find_repeats if job.pair == TRANSLATION else made.survey_data
    return maker(job).repeats


def lacking_repeats():
    """The artifacts that must say which training lines go, before the rest can be planned."""
    return [
        part.repeats_file()
        for plan in this_run.plans.values()
        for part in plan.trained_parts.values()
        if part.selected and part.lacks_repeats()
    ]


for variant in this_run.variants:
    for name, part in plan_of(variant).trained_parts.items():
        part.repeats_file = functools.partial(repeats_file, within(variant, pair=name))
AWAITED = [path for plan in this_run.plans.values() for path in plan.awaited]
