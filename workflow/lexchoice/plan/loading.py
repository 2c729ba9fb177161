"""Reading a config, and resolving it so that it means the same from any folder."""

import contextlib
import os
from collections.abc import Mapping
from pathlib import Path

from lexchoice.bundle import CONFIGS, bundled_configs, bundled_pairs
from lexchoice.config.base import refusal, validated
from lexchoice.config.corpora import downloads_in
from lexchoice.config.root import Config
from lexchoice.config.variants import BASE, variant_of
from lexchoice.config.yaml_files import read_yaml
from lexchoice.downloads.pins import Pins
from lexchoice.errors import InputError, LexchoiceError, choices
from lexchoice.languages import base_language
from lexchoice.plan.faults import faults_of, mistyped_urls, selection_faults
from lexchoice.plan.releases import ReleaseFiles


def find_config(name: str) -> Path:
    """A config file by its path, or a bundled one by its name."""
    if Path(name).is_file():
        return Path(name)
    if name in bundled_configs():
        return CONFIGS / f"{name}.yaml"
    known = choices(name, bundled_configs())
    raise LexchoiceError(f"'{name}' is no file or bundled config; {known}")


def read_config(path: Path) -> dict[str, object]:
    written = read_yaml(path)
    if not isinstance(written, dict):
        cause = "expected keys such as 'pronouns' or 'translation'; see `lexchoice init`"
        raise InputError(path, None, cause)
    return written


def load_config(path: Path, overrides: Mapping[str, object]) -> Config:
    return resolve(read_config(path) | dict(overrides), path, path.parent)


def resolve(written: object, origin: Path | str, folder: Path, *, fetch: bool = True) -> Config:
    """Validate, fill in defaults, and anchor paths at `folder`. Doing so twice changes nothing."""
    if isinstance(written, dict) and written.get("variants"):
        validated(Config, variant_of(written, {}), origin)  # Each variant would repeat its faults.
    config = validated(Config, written, origin)
    for name, own in config.with_variants().items():
        if mistyped := list(mistyped_urls(own, folder)):
            raise refusal(_origin_of(name, origin), mistyped)
    for own in config.with_variants().values():
        _fill_in(own, folder)
    if faults := selection_faults(config):
        raise refusal(origin, faults)
    for name, own in config.with_variants().items():
        if faults := list(faults_of(own)):
            raise refusal(_origin_of(name, origin), faults)
    for own in config.with_variants().values():
        _fill_in_checksums(own, folder, fetch)
    return config


def _origin_of(variant: str, config: Path | str) -> Path | str:
    return config if variant == BASE else f"{config}, variant {variant}"


def _fill_in(config: Config, folder: Path) -> None:
    def anchored(path: str) -> str:
        return os.path.realpath(folder / os.path.expanduser(path))

    config.data = anchored(config.data)
    config.spacy = {base_language(code): model for code, model in config.spacy.items()}
    for language, model in config.spacy.items():
        if not model.isidentifier() or (folder / model).is_dir():
            config.spacy[language] = anchored(model)
    reviewers = config.review.encoders.values() if config.review else []
    for encoder in (config.pronouns.encoder, *reviewers):
        if encoder.model.startswith((".", "~")) or (folder / encoder.model).is_dir():
            encoder.model = anchored(encoder.model)
    for name, pair in config.pronouns.pairs.items():
        pair.definition = pair.definition or name
        if pair.definition not in bundled_pairs():
            pair.definition = anchored(pair.definition)
        if pair.encoder_classes and pair.encoder_classes not in bundled_pairs():
            pair.encoder_classes = anchored(pair.encoder_classes)
    _fill_in_releases(config)
    for pair in config.pronouns.pairs.values():
        if pair.train and not pair.release:
            pair.in_domain = pair.in_domain or sorted(pair.train)
            pair.vocabulary = pair.vocabulary or list(pair.in_domain)


def _fill_in_checksums(config: Config, folder: Path, fetch: bool) -> None:
    """Only what this run needs is fetched for that."""
    parts: list[tuple[object, list[str]]] = [
        *((pair, config.selected_systems(name)) for name, pair in config.pronouns.pairs.items()),
        (config.translation, config.selected_experiments()),
        (config.review, config.selected_reviewers()),
    ]
    unpinned = [
        (file, selected)
        for settings, selected in parts
        for file in downloads_in(settings)
        if not file.sha256
    ]
    if unpinned:
        pins = Pins(folder)
        for file, selected in unpinned:
            file.sha256 = pins.pinned(file) if selected and fetch else pins.known(file)


def _fill_in_releases(config: Config) -> None:
    """A pair that this run leaves out needs no files, and keeps its `release` if it has a fault."""
    files = ReleaseFiles(Path(config.data))
    for name, pair in config.pronouns.pairs.items():
        if pair.release and config.selected_systems(name):
            files.fill_in(pair, warn=True)
        elif pair.release:
            with contextlib.suppress(LexchoiceError):
                files.fill_in(pair, warn=False)
