"""What the config's `translation` means, and the faults in it that the schema cannot express."""

from collections.abc import Callable, Iterator
from typing import Any

Settings = dict[str, Any]
BASELINE = "baseline"
LAYERS_OF_FORMATS = {"trees": {"pos", "ltag"}, "pmb": {"ccg"}, "stagged": {"pos", "ccg"}}
_ROUNDS = {"risk": 4, "mert": 12, "none": 0}
_OWN_KEYS = {
    "risk": ("held_out", "nbest", "penalty"),
    "mert": ("held_out", "nbest", "restarts"),
    "none": (),
}


def tuning_of(translation: Settings, own: Settings) -> Settings:
    """Only the settings that the tuner uses, so that no other reruns it."""
    given = translation["tuning"] | own
    tuner = given["tuner"]
    rounds = given.get("rounds", _ROUNDS[tuner])
    return {"tuner": tuner, "rounds": rounds} | {key: given[key] for key in _OWN_KEYS[tuner]}


def held_out_for(translation: Settings, experiment: str) -> int:
    own = translation["experiments"][experiment].get("tuning", {})
    return int(tuning_of(translation, own).get("held_out", 0))


def preparation_of(translation: Settings) -> Settings:
    keys = ("languages", "tokenised", "factors", "chinese_script")
    return {key: translation[key] for key in keys if key in translation}


def layers_to_tag(translation: Settings, experiment: str) -> set[str]:
    """Those of an experiment's context or lexicon that do not come with the text."""
    own = translation["experiments"][experiment]
    context = own.get("context", {})
    layers = context.keys() - {"word", "pair"} | ({"ccg", "ltag"} if "pair" in context else set())
    layers |= set(own.get("lexicon", {}).get("tags", []))
    return set(layers) - set(translation["factors"])


def translation_faults(
    translation: Settings, corpus_fault: Callable[[Settings, str], str | None]
) -> Iterator[str]:
    tokenised = translation["tokenised"]
    if "dev" not in translation["evaluation"]:
        yield "missing key 'translation.evaluation.dev', on which the weights are tuned"
    if translation["factors"] and not tokenised:
        yield "'translation.factors' needs 'tokenised: true'"
    if "chinese_script" in translation and tokenised:
        yield "'translation.chinese_script' does not go with 'tokenised: true'"
    for role in ("train", "evaluation"):
        for name, entry in translation[role].items():
            key = f"'translation.{role}.{name}'"
            if fault := corpus_fault(entry, "'source' and 'target', 'tsv' or 'synthetic'"):
                yield f"{key}: {fault}"
            if "alignments" in entry and not tokenised:
                yield f"{key}: 'alignments' needs 'tokenised: true'"
            if role == "train" and isinstance(entry.get("target"), list):
                yield f"{key}: only an evaluation set has several targets"
    yield from _experiment_faults(translation)


def _experiment_faults(translation: Settings) -> Iterator[str]:
    treebanks = translation["tagger"]["treebanks"]
    for name, own in treebanks.items():
        files = own.keys() & {"train", "dev", "test"}
        if (files or own["format"] == "pmb") if "synthetic" in own else "train" not in files:
            yield (
                f"'translation.tagger.treebanks.{name}': give 'train', "
                "or else 'synthetic' with the format trees or stagged"
            )
    learnt = set().union(*(LAYERS_OF_FORMATS[own["format"]] for own in treebanks.values()))
    for name, own in translation["experiments"].items():
        key = f"'translation.experiments.{name}'"
        if name == BASELINE and (own.get("context") or "lexicon" in own):
            yield f"{key} has no context; give this experiment another name"
        if own.get("context") and "lexicon" in own:
            yield f"{key}: give 'context' or 'lexicon', and not both"
        if "tables" in translation and held_out_for(translation, name):
            yield f"{key}: 'tuning.held_out' cannot take pairs out of your own 'tables'"
        if "classifier" in own and not own.get("context"):
            yield f"{key}: 'classifier' needs a 'context'"
        for layer in sorted(layers_to_tag(translation, name) - learnt):
            forms = " or ".join(form for form, has in LAYERS_OF_FORMATS.items() if layer in has)
            yield (
                f"{key} needs {layer} tags: name them in 'factors', "
                f"or add a treebank of the format {forms} to 'tagger.treebanks'"
            )
