"""Reading an experiment's config, and resolving it so that it means the same from any folder."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from lexchoice.bundle import CONFIGS
from lexchoice.errors import InputError, LexchoiceError, choices
from lexchoice.pipeline.releases import Search
from lexchoice.pipeline.translation_config import translation_faults
from lexchoice.pronouns.pair import bundled_pairs
from lexchoice.schema import read_yaml, validated

Config = dict[str, Any]
DEFAULT = "demo"
DEV = "dev"
_DEFINITIONS = ("definition", "encoder_classes")  # The keys that name a pair.
_SYSTEMS = ("lm", "paper", "best")
_ANY_FILES = {"doc_ids", "from_rule", "shards"}
_CORPUS_FORMS = (  # The keys that each form needs, and those that it may have.
    ({"file"}, _ANY_FILES),
    ({"source", "target"}, _ANY_FILES | {"alignments"}),
    ({"tsv"}, _ANY_FILES | {"alignments", "columns"}),
    ({"text_of"}, _ANY_FILES | {"realign"}),
    ({"synthetic"}, set[str]()),
)
_PRONOUN_FORMS = "'file', 'source' and 'target', 'tsv', 'text_of' or 'synthetic'"
_ENCODER_ON_CPU = {"layers": 6, "words": 100_000, "batch_tokens": 640}
_ENCODER_ON_GPU = {"layers": 12, "words": 1_000_000, "batch_tokens": 2560}


def bundled_configs() -> list[str]:
    return sorted(path.stem for path in CONFIGS.glob("*.yaml"))


def find_config(name: str) -> Path:
    """A config file by its path, or a bundled one by its name."""
    if Path(name).is_file():
        return Path(name)
    if name in bundled_configs():
        return CONFIGS / f"{name}.yaml"
    raise LexchoiceError(
        f"'{name}' is no file or bundled config; {choices(name, bundled_configs())}"
    )


def load_config(path: Path, overrides: Config) -> Config:
    written = read_yaml(path)
    if not isinstance(written, dict):
        raise InputError(
            path, None, "expected keys such as 'pronouns' or 'translation'; see `lexchoice init`"
        )
    return resolve(written | overrides, path, path.parent)


def resolve(written: Config, origin: Path | str, folder: Path) -> Config:
    """Validate, fill in defaults, and anchor paths at `folder`. Doing so twice changes nothing."""
    config: Config = validated(written, "config", origin)
    config["data"] = _anchored(folder, config["data"])
    for language, model in config["spacy"].items():
        if not model.isidentifier() or (folder / model).is_dir():
            config["spacy"][language] = _anchored(folder, model)
    encoder = config["pronouns"]["encoder"]
    encoder |= (_ENCODER_ON_GPU if config["gpu"] else _ENCODER_ON_CPU) | encoder
    if encoder["model"].startswith((".", "~")) or (folder / encoder["model"]).is_dir():
        encoder["model"] = _anchored(folder, encoder["model"])
    search = Search(Path(config["data"]))
    for name, pair in config["pronouns"]["pairs"].items():
        pair.setdefault("definition", name)
        for key in filter(pair.__contains__, _DEFINITIONS):
            if pair[key] not in bundled_pairs():
                pair[key] = _anchored(folder, pair[key])
        for role in ("train", "evaluation"):
            written_corpora = pair.get(role, {}).items()
            pair[role] = {k: v if isinstance(v, list) else [v] for k, v in written_corpora}
        if "release" in pair and name in selected_pairs(config):
            _fill_from_release(pair, search)
        if "release" not in pair:
            pair.setdefault("in_domain", sorted(pair["train"]))
            pair.setdefault("vocabulary", list(pair["in_domain"]))
    search.require_files()
    if faults := list(_faults(config)):
        raise InputError(origin, None, "\n  ".join([""] * (len(faults) > 1) + faults))
    return config


def selected_pairs(config: Config) -> list[str]:
    """Of the pronoun systems."""
    pairs = config["pronouns"]["pairs"]
    named = [name for name in config.get("only_pairs", pairs) if name in pairs]
    return named if selected_systems(config) else []


def selected_systems(config: Config) -> list[str]:
    named = config.get("only_systems", config["pronouns"]["systems"])
    return [name for name in named if name in _SYSTEMS]


def selected_experiments(config: Config) -> list[str]:
    """Of the translation system, which `--pair` knows by its languages."""
    if not (translation := config.get("translation")):
        return []
    pair, experiments = "-".join(translation["languages"]), translation["experiments"]
    named = [name for name in config.get("only_systems", experiments) if name in experiments]
    return named if pair in config.get("only_pairs", [pair]) else []


def splits(pair: Config) -> list[str]:
    """The names of a pair's evaluation sets, also before its release has been searched."""
    official = dict.fromkeys([DEV, "test"] if "release" in pair else [])
    return list(official | pair["evaluation"])


def _fill_from_release(pair: Config, search: Search) -> None:
    """The pair's own corpora come on top of the release's."""
    release = pair.pop("release")
    found = search.corpora(release, Path(pair["definition"]).stem)
    if not pair["train"] and not pair["evaluation"].keys() & found["evaluation"].keys():
        pair["official"] = release
    pair.setdefault("in_domain", found["in_domain"])
    for role in ("train", "evaluation"):
        pair[role] = found[role] | pair[role]


def _anchored(folder: Path, path: str) -> str:
    return os.path.realpath(folder / os.path.expanduser(path))


def _unknown(key: str, names: Iterable[str], known: Iterable[str]) -> Iterator[str]:
    return (
        f"'{key}': no '{name}' here; {choices(name, known)}" for name in names if name not in known
    )


def _selection_faults(config: Config) -> Iterator[str]:
    pairs = list(config["pronouns"]["pairs"])
    systems = list(_SYSTEMS if pairs else ())
    if translation := config.get("translation"):
        pairs.append("-".join(translation["languages"]))
        systems += translation["experiments"]
    unknown = [
        *_unknown("--pair", config.get("only_pairs", []), pairs),
        *_unknown("--system", config.get("only_systems", []), systems),
    ]
    if not pairs:
        yield "missing key 'pronouns.pairs' or 'translation'"
    elif unknown:
        yield from unknown
    elif not (selected_pairs(config) or selected_experiments(config)):
        yield "no pair of '--pair' has a system of '--system'"


def _faults(config: Config) -> Iterator[str]:
    """What the schema cannot express."""
    pronouns = config["pronouns"]
    yield from _selection_faults(config)
    if "translation" in config:
        yield from translation_faults(config["translation"], _corpus_fault)
    model = Path(pronouns["encoder"]["model"])
    needed = selected_pairs(config) and "best" in selected_systems(config)
    if needed and model.is_absolute() and not model.is_dir():
        yield f"'pronouns.encoder.model': there is no folder {model}"
    for name, pair in pronouns["pairs"].items():
        key = f"pronouns.pairs.{name}"
        if "release" in pair:
            continue  # This run leaves the pair out.
        for role in ("train", "evaluation"):
            if not pair[role]:
                yield f"missing key '{key}.{role}'"
        for naming in filter(pair.__contains__, _DEFINITIONS):
            if pair[naming] not in bundled_pairs() and not Path(pair[naming]).is_file():
                yield (
                    f"'{key}.{naming}': give one of {', '.join(bundled_pairs())} or a pair's YAML "
                    f"file; there is no file {pair[naming]}"
                )
        for role in ("in_domain", "vocabulary"):
            yield from _unknown(f"{key}.{role}", pair[role], pair["train"])
        yield from _unknown(f"{key}.epochs", pair["epochs"], pronouns["networks"])
        if DEV not in pair["evaluation"] and set(selected_systems(config)) - {"lm"}:
            yield f"missing key '{key}.evaluation.{DEV}', on which the weights are fitted"
        for role in ("train", "evaluation"):
            for corpus, parts in pair[role].items():
                for fault in filter(None, map(_corpus_fault, parts)):
                    yield f"'{key}.{role}.{corpus}': {fault}"


def _corpus_fault(entry: Config, forms: str = _PRONOUN_FORMS) -> str | None:
    for needed, optional in _CORPUS_FORMS:
        if needed <= set(entry):
            extra = sorted(set(entry) - needed - optional)
            return f"'{extra[0]}' does not go with '{min(needed)}'" if extra else None
    return f"give {forms}"
