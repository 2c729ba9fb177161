# The rules below read `translation` only in their functions, since a config may have none.
texts, translation = plan.translation, plan.config.translation


def recipe_of(job):
    role, _, name = job.text.partition(".")
    if role == "treebank":
        return translation.tagger.treebanks[name].synthetic
    return texts.corpora[job.text].synthetic


def treebank_origin(job):
    own = translation.tagger.treebanks[job.treebank]
    if own.synthetic:
        return {"train": made.generate_bitext(text=f"treebank.{job.treebank}")[own.format]}
    return {}


def treebanks(job=None):
    return [made.read_treebank(treebank=name).treebank for name in texts.treebanks]


def bitext(name="train"):
    """`train`, or `evaluation.` and the name of a set."""
    if name == "train":
        return made.store_training_text().bitext
    return made.store_evaluation_text(split=name.removeprefix("evaluation.")).bitext


def checked_texts():
    """Once these are made, the translation's input has no fault that would stop later work."""
    if not texts or not texts.selected:
        return []
    shards = each_shard(made.tokenise_shard, TRANSLATION, texts.training())
    sets = [bitext(f"evaluation.{split}") for split in translation.evaluation]
    return [*shards, *sets, *(treebanks() if texts.needs_tagger else [])]


def experiment_of(job):
    return translation.experiments[job.experiment]


def tagged(experiment, name):
    """A bitext, with the tags that the experiment needs."""
    inputs = {"bitext": bitext(name)}
    if translation.layers_to_tag(experiment):
        inputs["tags"] = made.tag_text(bitext=name).tags
    return inputs


def system_parts(experiment, seed=None):
    own = translation.experiments[experiment]
    parts = {"table": made.compile_table().table, "lm": made.train_target_lm().lm}
    if own.context:
        parts["memory"] = made.build_memory(experiment=experiment).memory
        parts["instances"] = made.locate_instances().instances
    if own.neural:
        parts["neural"] = made.train_neural(experiment=experiment, seed=seed).neural
    return parts


def model_parts(experiment, seed):
    """All that it takes to translate a line."""
    tagger = made.train_tagger() if translation.layers_to_tag(experiment) else {}
    tuned = made.tune_weights(experiment=experiment, seed=seed)
    return {**system_parts(experiment, seed), **tagger, **tuned}


def held_out(job):
    """The training text, and the parts of a system that has not seen the pairs to tune on."""
    if not (pairs := experiment_of(job).tuning.pairs):
        return {}
    inputs = {**made.hold_out_pairs(pairs=pairs), **tagged(job.experiment, "train")}
    return {f"held_{name}": path for name, path in inputs.items()}
