pairs, pronouns = plan.pairs, plan.config.pronouns
ENCODER_DEVICE = CUDA if plan.config.gpu else CPU


def arrays(pair, corpora):
    return [made.read_corpus(pair=pair, corpus=corpus.name).corpus for corpus in corpora]


def training_text(job, use="all"):
    return arrays(job.pair, pairs[job.pair].training(use))


def evaluation_text(job, split=None):
    return arrays(job.pair, pairs[job.pair].evaluation(split or job.split))


def task_file(job):
    if not corpus_of(job).is_plain:
        return origin(job)
    prepared = made.extract_examples(job)
    return {"file": prepared.file, "doc_ids": prepared.doc_ids}


def task_file_on_disk(job):
    return {} if corpus_of(job).is_plain else corpus_files(job)


def resumed(maker, job, counter, *outputs):
    """Of the training job before, by the wildcard `counter`. The first job has none."""
    if not (before := int(job.get(counter)) - 1):
        return {}
    return {f"last_{name}": maker(job, **{counter: before})[name] for name in outputs}


def epoch_group(job):
    """An epoch on the in-domain corpus is shorter than a wait in a cluster's queue.

    A group has at most 20, since Snakemake's time to plan one grows with the square of its size.
    """
    if pronouns.networks[job.model].corpus == "in_domain":
        return f"epochs_from_{(int(job.epoch) - 1) // 20 * 20 + 1}"
    return None


def encoder_text(job):
    pair = plan.encoders[job.encoder]
    maker = made.read_corpus if pair.classes == pair.encoder_classes else made.read_for_encoder
    return [maker(pair=pair.name, corpus=corpus.name).corpus for corpus in pair.training()]


def system_of(job):
    return pairs[job.pair].systems[job.system]


def member_names(job):
    return [member.name for member in system_of(job).members]


def member_file(pair, member, seed):
    if member.kind == NGRAM:
        return made.train_lm(pair=pair).file
    if member.kind == CNN:
        return made.train_epoch(
            pair=pair, model=member.model, seed=seed, epoch=member.epoch
        ).snapshot
    if member.kind == ENCODER:
        # In rising order, which keeps the recursion shallow.
        for snapshot in range(1, pairs[pair].settings.encoder_snapshots + 1):
            trained = made.train_encoder(encoder=pairs[pair].encoder, seed=seed, snapshot=snapshot)
        return trained.snapshot
    return made.train_member(pair=pair, model=member.model, seed=seed).file


def trained_members(pair, members, seed):
    """Each member's file, and what members of their kinds share."""
    inputs = {"files": [member_file(pair, member, seed) for member in members]}
    if any(member.kind == CNN for member in members):
        inputs["vocabulary"] = made.build_vocabulary(pair=pair).vocabulary
    if any(member.kind == ENCODER for member in members):
        inputs["pretrained"] = made.fetch_encoder().folder
    return inputs


def finer_pair(pair, split):
    return plan.applies_encoder(pairs[pair], split)


def member_table(pair, member, seed, split):
    if member.kind == NGRAM:
        return made.apply_lm(pair=pair, split=split).table
    if member.kind == OWN:
        return made.read_member(pair=pair, model=member.model, split=split).table
    maker = made.apply_members
    if member.kind == ENCODER:
        shared = finer_pair(pair, split).name != pair
        maker = made.merge_classes if shared else made.apply_encoder
    return maker(pair=pair, model=member.model, seed=seed, split=split).tables


def member_tables(job, split=None):
    system = system_of(job)
    return [member_table(job.pair, x, system.seed, split or job.split) for x in system.members]


def own_tables():
    return [
        made.read_member(pair=pair.name, model=name, split=split).table
        for pair in plan.selected_pairs
        for name, tables in pair.own_tables.items()
        for split in tables
    ]


def combination(job):
    """How the system's members are put together, if it has several."""
    if system_of(job).kind == PAPER:
        return {"weights": made.fit_weights(job).weights}
    if system_of(job).kind in (BEST, COMBINED):
        return {"pool": made.fit_pool(job).pool}
    return {}


def predicted(pair, system, split):
    """A system's posterior table and predictions."""
    kind = pairs[pair].systems[system].kind
    makers = {LM: made.apply_lm, PAPER: made.apply_ensemble}
    makers |= {BEST: made.apply_pool, COMBINED: made.apply_pool}
    return makers.get(kind, made.read_member)(pair=pair, system=system, model=kind, split=split)


def members_of(job):
    return pairs[job.pair].members_of(job.model)


def own_table(job):
    return {"file": pairs[job.pair].own_tables[job.model][job.split]}


def applying_members(device):
    return Stage(
        "pronouns.members.built_in:apply_members",
        of_kind=lambda job: members_of(job)[0].kind,
        kind=lambda job: members_of(job)[0].kind,
        names=lambda job: [member.name for member in members_of(job)],
        pair=lambda job: pairs[job.pair].classes,
        device=device,
    )


def preparation(job):
    """What a model folder needs for plain text."""
    return {"preparation": made.bundle_preparation(job).folder} if pairs[job.pair].rules else {}
