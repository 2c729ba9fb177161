"""The faults of a config that involve several keys, or the file system."""

import os
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path

from lexchoice.bundle import bundled_pairs, review_pairs
from lexchoice.config.pronouns import BEST, COMBINED, DEV, LM, NETWORKS, SYSTEMS
from lexchoice.config.review import REVIEW
from lexchoice.config.root import Config
from lexchoice.config.translation import BASELINE, Translation
from lexchoice.errors import choices
from lexchoice.plan.translation import TRANSLATION
from lexchoice.pronouns.members.kinds import KINDS
from lexchoice.urls import looks_like_url

_LAYERS_OF_FORMATS = {"trees": {"pos", "ltag"}, "pmb": {"ccg"}, "stagged": {"pos", "ccg"}}


def faults_of(config: Config) -> Iterator[str]:
    pronouns = config.pronouns
    yield from _taken("pronouns.networks", pronouns.networks, [LM, *KINDS])
    model = Path(pronouns.encoder.model)
    needed = any(BEST in config.selected_systems(pair) for pair in pronouns.pairs)
    if needed and model.is_absolute() and not model.is_dir():
        yield f"'pronouns.encoder.model': there is no folder {model}"
    for name, pair in pronouns.pairs.items():
        if not pair.release:  # Or this run leaves the pair out, and its files are not here.
            yield from _pair_faults(config, name)
    if config.translation:
        yield from _taken("pronouns.pairs", pronouns.pairs, [TRANSLATION])
        yield from _text_faults(config.translation)
        yield from _experiment_faults(config.translation)
    if config.review:
        taken = [REVIEW, *(f"{REVIEW}-{pair}" for pair in config.review.pairs)]
        yield from _taken("pronouns.pairs", pronouns.pairs, taken)
        yield from _unknown("review.pairs", config.review.pairs, review_pairs())


def mistyped_urls(config: Config, folder: Path) -> Iterator[str]:
    """Taken for a path, one would be shown and stored with its secrets."""
    data = folder / os.path.expanduser(config.data)
    for key, text in _texts(config.model_dump(exclude={"description", "get_data", "variants"})):
        if key.endswith(".url") or not looks_like_url(text):
            continue
        if not any(os.path.exists(start / os.path.expanduser(text)) for start in (folder, data)):
            yield (
                f"'{key}': this looks like a URL, and no file has its name. Only a corpus's "
                "files can be URLs, which start with their scheme and two slashes, as in https://"
            )


def _texts(settings: object, key: str = "") -> Iterator[tuple[str, str]]:
    if isinstance(settings, str):
        yield key.removeprefix("."), settings
    elif isinstance(settings, dict):
        for name, inner in settings.items():
            yield from _texts(inner, f"{key}.{name}")
    elif isinstance(settings, list):
        for inner in settings:
            yield from _texts(inner, key)


def _unknown(key: str, names: Iterable[str] | None, known: Collection[str]) -> list[str]:
    return [f"'{key}': no '{x}' here; {choices(x, known)}" for x in names or [] if x not in known]


def _taken(key: str, names: Iterable[str], taken: Collection[str]) -> list[str]:
    return [
        f"'{key}': the name '{name}' is taken; choose another" for name in names if name in taken
    ]


def selection_faults(config: Config) -> list[str]:
    """It is enough that one variant has a pair or a system."""
    pairs, systems, selected = list[str](), list[str](), list[str]()
    for own in config.with_variants().values():
        for pair in own.pronouns.pairs:
            pairs.append(pair)
            systems += [*SYSTEMS, *own.pronouns.systems_of(pair)]
            selected += own.selected_systems(pair)
        if own.translation:
            pairs.append(own.translation.pair)
            systems += own.translation.experiments
        if own.review:
            pairs.append(REVIEW)
            systems += own.review.encoders
        selected += own.selected_experiments() + own.selected_reviewers()
    if not pairs:
        return ["missing key 'pronouns.pairs' or 'translation'"]
    faults = _unknown("--pair", config.only_pairs, dict.fromkeys(pairs))
    faults += _unknown("--system", config.only_systems, dict.fromkeys(systems))
    if not faults and not selected:
        return ["no pair of '--pair' has a system of '--system'"]
    return faults


def _pair_faults(config: Config, name: str) -> Iterator[str]:
    key, pair = f"pronouns.pairs.{name}", config.pronouns.pairs[name]
    if not pair.train:
        yield f"missing key '{key}.train'"
    if not pair.evaluation:
        yield f"missing key '{key}.evaluation'"
    elif DEV not in pair.evaluation and set(config.selected_systems(name)) - {LM}:
        yield f"missing key '{key}.evaluation.{DEV}', on which the weights are fitted"
    if NETWORKS in config.selected_systems(name) and not any(pair.epochs.values()):
        yield f"'{key}.epochs': the system {NETWORKS} needs a network"
    for own, named in (("definition", pair.definition), ("encoder_classes", pair.encoder_classes)):
        if named and named not in bundled_pairs() and not Path(named).is_file():
            yield (
                f"'{key}.{own}': give one of {', '.join(bundled_pairs())} or a pair's YAML "
                f"file; there is no file {named}"
            )
    yield from _unknown(f"{key}.in_domain", pair.in_domain, pair.train)
    yield from _unknown(f"{key}.vocabulary", pair.vocabulary, pair.train)
    yield from _unknown(f"{key}.epochs", pair.epochs, config.pronouns.networks)
    yield from _taken(f"{key}.members", pair.members, [*SYSTEMS, COMBINED, *KINDS, *pair.epochs])
    for member, tables in pair.members.items():
        yield from _unknown(f"{key}.members.{member}", tables, pair.evaluation)
        if DEV not in tables:
            yield f"missing key '{key}.members.{member}.{DEV}', on which its weight is fitted"


def _text_faults(translation: Translation) -> Iterator[str]:
    if DEV not in translation.evaluation:
        yield f"missing key 'translation.evaluation.{DEV}', on which the weights are tuned"
    if translation.factors and not translation.tokenised:
        yield "'translation.factors' needs 'tokenised: true'"
    if translation.chinese_script and translation.tokenised:
        yield "'translation.chinese_script' does not go with 'tokenised: true'"
    for role, corpora in (("train", translation.train), ("evaluation", translation.evaluation)):
        for name, corpus in corpora.items():
            key = f"'translation.{role}.{name}'"
            if corpus.alignments and not translation.tokenised:
                yield f"{key}: 'alignments' needs 'tokenised: true'"
            if role == "train" and len(corpus.target or []) > 1:
                yield f"{key}: only an evaluation set has several targets"


def _experiment_faults(translation: Translation) -> Iterator[str]:
    treebanks = translation.tagger.treebanks.values()
    learnt = {layer for treebank in treebanks for layer in _LAYERS_OF_FORMATS[treebank.format]}
    for name, own in translation.experiments.items():
        key = f"'translation.experiments.{name}'"
        if name == BASELINE and (own.context or own.neural):
            yield f"{key} has no context; give this experiment another name"
        if own.context and own.neural:
            yield f"{key}: give only one of 'context' and 'neural'"
        if translation.tables and own.tuning.pairs:
            yield f"{key}: 'tuning.held_out' cannot take pairs out of your own 'tables'"
        if own.classifier and not own.context:
            yield f"{key}: 'classifier' needs a 'context'"
        for layer in sorted(translation.layers_to_tag(name) - learnt):
            forms = " or ".join(form for form, has in _LAYERS_OF_FORMATS.items() if layer in has)
            yield (
                f"{key} needs {layer} tags: name them in 'factors', "
                f"or add a treebank of the format {forms} to 'tagger.treebanks'"
            )
