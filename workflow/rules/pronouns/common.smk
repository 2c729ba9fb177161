def pronouns(job):
    return plan_of(job).config.pronouns


def pair_of(job):
    return plan_of(job).pairs[job.pair]


def arrays(job, corpora):
    return [made.read_corpus(job, corpus=corpus.name).corpus for corpus in corpora]


def without_repeats(job, use, whole, shortened):
    pair = pair_of(job)
    names = (corpus.name for corpus in pair.training(use))
    return [(shortened if x in pair.repeats() else whole)(job, corpus=x).corpus for x in names]


def training_text(job, use="all"):
    return without_repeats(job, use, made.read_corpus, made.remove_repeats)


removing_repeats = Stage(
    "pronouns.task.cutting:remove_repeats",
    repeats=lambda job: pair_of(job).repeats()[job.corpus],
    name=lambda job: job.corpus,
)


def evaluation_text(job, split=None):
    return arrays(job, pair_of(job).evaluation(split or job.split))


def task_file(job):
    if corpus_of(job).is_plain:
        prepared = made.extract_examples(job)
        return {"file": prepared.file, "doc_ids": prepared.doc_ids}
    if corpus_of(job).portion:
        return {"file": made.cut_task_file(job).part, "doc_ids": made.cut_task_file(job).ids}
    return origin(job)


def task_file_on_disk(job):
    return {} if corpus_of(job).is_rewritten else corpus_files(job)


def official_check(job):
    return {"survey": made.survey_data(job).survey} if pair_of(job).settings.official else {}


def resumed(maker, job, counter, *outputs):
    """Of the training job before, by the wildcard `counter`. The first job has none."""
    if not (before := int(job.get(counter)) - 1):
        return {}
    return {f"last_{name}": maker(job, **{counter: before})[name] for name in outputs}


def epoch_group(job):
    """An epoch on the in-domain corpus is shorter than a wait in a cluster's queue.

    A group has at most 20, since Snakemake's time to plan one grows with the square of its size.
    """
    if pronouns(job).networks[job.model].corpus == "in_domain":
        return f"epochs_from_{(int(job.epoch) - 1) // 20 * 20 + 1}"
    return None


def encoder_text(job):
    pair = plan_of(job).encoders[job.encoder]
    job = within(job, pair=pair.name)
    if pair.classes == pair.encoder_classes:
        return training_text(job)
    return without_repeats(job, "all", made.read_for_encoder, made.remove_for_encoder)


def encoder_minutes(wildcards, input, attempt):
    """At so many words a minute on a GPU, or on two slow cores."""
    minutes = pronouns(wildcards).encoder.words / (100_000 if gpus(wildcards) else 4000)
    return scaled(10 + minutes, per_mb=0.01)(wildcards, input, attempt)


def system_of(job):
    return pair_of(job).systems[job.system]


def seeded(job):
    return within(job, seed=system_of(job).seed)


def member_names(job):
    return [member.name for member in system_of(job).members]


def member_file(job, member):
    if member.kind == NGRAM:
        return made.train_lm(job).file
    if member.kind == CNN:
        return made.train_epoch(job, model=member.model, epoch=member.epoch).snapshot
    if member.kind == ENCODER:
        # In rising order, which keeps the recursion shallow.
        for snapshot in range(1, pair_of(job).settings.encoder_snapshots + 1):
            trained = made.train_encoder(job, encoder=pair_of(job).encoder, snapshot=snapshot)
        return trained.snapshot
    return made.train_member(job, model=member.model).file


def trained_members(job, members):
    """Each member's file, and what members of their kinds share."""
    inputs = {"files": [member_file(job, member) for member in members]}
    if any(member.kind == CNN for member in members):
        inputs["vocabulary"] = made.build_vocabulary(job).vocabulary
    if any(member.kind == ENCODER for member in members):
        inputs["pretrained"] = made.fetch_encoder(job).folder
    return inputs


def finer_pair(job):
    return plan_of(job).applies_encoder(pair_of(job), job.split)


def member_table(job, member):
    if member.kind == NGRAM:
        return made.apply_lm(job).table
    if member.kind == OWN:
        return made.read_member(job, model=member.model).table
    maker = made.apply_members
    if member.kind == ENCODER:
        maker = made.apply_encoder if finer_pair(job).name == job.pair else made.merge_classes
    return maker(job, model=member.model).tables


def member_tables(job, split=None):
    own = within(seeded(job), split=split or job.split)
    return [member_table(own, member) for member in system_of(job).members]


def own_tables(job):
    return [
        made.read_member(job, pair=pair.name, model=name, split=split).table
        for pair in plan_of(job).selected_pairs
        for name, tables in pair.own_tables.items()
        for split in tables
    ]


def combination(job):
    """How the system's members are put together, if it has several."""
    if system_of(job).kind in (NETWORKS, PAPER):
        return {"weights": made.fit_weights(job).weights}
    if system_of(job).kind in (BEST, COMBINED):
        return {"pool": made.fit_pool(job).pool}
    return {}


def predicted(job):
    """A system's posterior table and predictions."""
    kind = system_of(job).kind
    makers = {LM: made.apply_lm, NETWORKS: made.apply_ensemble, PAPER: made.apply_ensemble}
    makers |= {BEST: made.apply_pool, COMBINED: made.apply_pool}
    return makers.get(kind, made.read_member)(job, model=kind)


def members_of(job):
    return pair_of(job).members_of(job.model)


def own_table(job):
    return {"file": pair_of(job).own_tables[job.model][job.split]}


def applying_members(device):
    return Stage(
        "pronouns.members.built_in:apply_members",
        of_kind=lambda job: members_of(job)[0].kind,
        kind=lambda job: members_of(job)[0].kind,
        names=lambda job: [member.name for member in members_of(job)],
        pair=lambda job: pair_of(job).classes,
        device=device,
    )


def preparation(job):
    """What a model folder needs for plain text."""
    return {"preparation": made.bundle_preparation(job).folder} if pair_of(job).rules else {}
