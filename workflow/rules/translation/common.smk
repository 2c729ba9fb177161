def texts(job):
    return plan_of(job).translation


def translation(job):
    return plan_of(job).config.translation


def recipe_of(job):
    role, _, name = job.text.partition(".")
    if role == "treebank":
        return translation(job).tagger.treebanks[name].synthetic
    return texts(job).corpora[job.text].synthetic


def treebank_origin(job):
    own = translation(job).tagger.treebanks[job.treebank]
    if own.synthetic:
        return {"train": made.generate_bitext(job, text=f"treebank.{job.treebank}")[own.format]}
    return {}


def treebanks(job):
    return [made.read_treebank(job, treebank=name).treebank for name in texts(job).treebanks]


def translation_shards(maker, job, corpora):
    return each_shard(maker, within(job, pair=TRANSLATION), corpora)


def bitext(job, name="train"):
    """`train`, or `evaluation.` and the name of a set."""
    if name == "train":
        return made.store_training_text(job).bitext
    return made.store_evaluation_text(job, split=name.removeprefix("evaluation.")).bitext


def checked_texts(job):
    """Once these are made, the translation's input has no fault that would stop later work."""
    if not texts(job) or not texts(job).selected:
        return []
    shards = translation_shards(made.tokenise_shard, job, texts(job).training())
    sets = [bitext(job, f"evaluation.{split}") for split in translation(job).evaluation]
    return [*shards, *sets, *(treebanks(job) if texts(job).needs_tagger else [])]


def experiment_of(job):
    return translation(job).experiments[job.experiment]


def tagged(job, name):
    """A bitext, with the tags that the experiment needs."""
    inputs = {"bitext": bitext(job, name)}
    if translation(job).layers_to_tag(job.experiment):
        inputs["tags"] = made.tag_text(job, bitext=name).tags
    return inputs


def baseline_parts(job):
    return {"table": made.compile_table(job).table, "lm": made.train_target_lm(job).lm}


def system_parts(job):
    parts = baseline_parts(job)
    if experiment_of(job).context:
        parts["memory"] = made.build_memory(job).memory
        parts["instances"] = made.locate_instances(job).instances
    if experiment_of(job).neural:
        parts["neural"] = made.train_neural(job).neural
    return parts


def model_parts(job):
    """All that it takes to translate a line."""
    tagger = made.train_tagger(job) if translation(job).layers_to_tag(job.experiment) else {}
    return {**system_parts(job), **tagger, **made.tune_weights(job)}


def first_seed(job):
    return plan_of(job).config.seeds[0]


def held_out(job):
    """The training text, and the parts of a system that has not seen the pairs to tune on."""
    if not (pairs := experiment_of(job).tuning.pairs):
        return {}
    inputs = {**made.hold_out_pairs(job, pairs=pairs), **tagged(job, "train")}
    return {f"held_{name}": path for name, path in inputs.items()}
