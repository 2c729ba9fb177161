"""Finding the files of an official release, wherever it lies, packed or not."""

import contextlib
import functools
import os
import re
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from lexchoice.bundle import RESOURCES
from lexchoice.config.base import Section
from lexchoice.config.corpora import PronounCorpus
from lexchoice.config.pronouns import DEV, PairSettings
from lexchoice.config.yaml_files import read_yaml
from lexchoice.corpus.archives import SUFFIXES
from lexchoice.downloads.cache import files_in_tree
from lexchoice.errors import LexchoiceError, choices
from lexchoice.plan.release_archives import unpacked_release
from lexchoice.progress import progress_log
from lexchoice.pronouns.gold import labelled_copy
from lexchoice.pronouns.pair import load_pair
from lexchoice.storage import sha256

_TRAINING = ("Europarl", "IWSLT15", "NCv9")
_IN_DOMAIN = "IWSLT15"
_COMPRESSIONS = (".gz", "", ".xz", ".bz2")


class _ReleasedPair(Section):
    filtered: bool
    optional: list[str] = []


class _Release(Section):
    title: str
    address: str
    test: list[str]
    pairs: dict[str, _ReleasedPair]


class MissingFilesError(LexchoiceError):
    def __init__(self, release: str, names: list[str]) -> None:
        super().__init__(release, names)
        self.release, self.names = release, names


class Search:
    """Looks for pairs' corpora under a folder."""

    def __init__(self, data: Path) -> None:
        self._data = data
        self._files: dict[str, list[Path]] = defaultdict(list)
        self._has_read_archives = False

    @functools.cached_property
    def _archives(self) -> list[Path]:
        """Finding them also notes all other files."""
        return self._note([self._data] if self._data.is_file() else files_in_tree(self._data))

    def _note(self, paths: Iterable[Path]) -> list[Path]:
        archives = []
        for path in paths:
            self._files[path.name].append(path)
            if path.name.lower().endswith(SUFFIXES):
                archives.append(path)
        return archives

    def fill_in(self, settings: PairSettings, *, quiet: bool) -> None:
        """Put the corpora of the pair's `release` in its place. The pair's own come on top.

        Archives are unpacked only if something is missing without them.
        """
        if self._archives and not self._has_read_archives:
            with contextlib.suppress(MissingFilesError):
                return self._fill_in(settings, quiet=quiet, needs_labels=True)
            self._has_read_archives = True
            for archive in self._archives:
                for inner in self._note(unpacked_release(archive)):
                    self._note(unpacked_release(inner))
        self._fill_in(settings, quiet=quiet, needs_labels=False)

    def _fill_in(self, settings: PairSettings, *, quiet: bool, needs_labels: bool) -> None:
        path = RESOURCES / "releases" / f"{settings.release}.yaml"
        release, pair = _Release.model_validate(read_yaml(path)), Path(settings.definition).stem
        if pair not in release.pairs:
            known = choices(pair, release.pairs)
            raise LexchoiceError(f"the release {settings.release} has no pair {pair}; {known}")
        forms = ["data.filtered", "filtered.data"]
        if not release.pairs[pair].filtered:
            forms.insert(0, "data")
        directions = [pair, "-".join(pair.split("-")[::-1])]  # One file of ids serves both.
        missing = []

        def find(names: list[str], near: Path | None, required: bool) -> Path | None:
            if not (found := self._nearest(names, near)) and required:
                missing.append(f"{names[0]}[.gz]")
            return found

        stems = [stem.format(pair=pair) for stem in release.test]
        test = find([f"{stem}.{form}.final" for stem in stems for form in forms], None, True)
        test_ids = find([f"{stem}.doc-ids" for stem in stems], test, False)

        def corpus(name: str, required: bool) -> list[PronounCorpus]:
            file = find([f"{name}.{pair}.{form}" for form in forms], test, required)
            id_names = [f"{name}.{direction}.doc-ids" for direction in directions]
            ids = find(id_names, file, required or bool(file))
            return [self._entry(file, ids)] if file else []

        train = {name: corpus(name, name not in release.pairs[pair].optional) for name in _TRAINING}
        dev = corpus("TEDdev", True)
        for name in sorted({m[0] for x in self._files if (m := re.match(r"TEDdev\d+", x))}):
            dev += corpus(name, False)
        if missing or not test:
            source = f"{release.title}, from {release.address} (CC BY-NC-ND 4.0)"
            raise MissingFilesError(source, missing)
        every_file = [file for files in self._files.values() for file in files]
        gold = labelled_copy(test, every_file, load_pair(settings.definition))
        if needs_labels and not gold:
            raise MissingFilesError(release.title, [])
        if not quiet and not gold and "test" not in settings.evaluation:
            progress_log.warning(
                "%s is blind, and no file under %s has the same text with labels. So %s will get "
                "predictions but no test score; put the labelled file there to have one",
                *(test.name, self._data, pair),
            )
        if not quiet and not test_ids:
            notice = "no %s.doc-ids under %s, so that test set counts as one document"
            progress_log.warning(notice, stems[0], self._data)
        evaluation = {DEV: dev, "test": [self._entry(gold or test, test_ids)]}
        if not settings.train and settings.evaluation.keys().isdisjoint(evaluation):
            settings.official = settings.release
        settings.release = None
        settings.train = {name: parts for name, parts in train.items() if parts} | settings.train
        settings.in_domain = settings.in_domain or [_IN_DOMAIN]
        settings.evaluation = evaluation | settings.evaluation

    def _entry(self, file: Path, doc_ids: Path | None) -> PronounCorpus:
        paths = {"file": file, "doc_ids": doc_ids}
        written = {
            key: str(path).removeprefix(f"{self._data}/") for key, path in paths.items() if path
        }
        return PronounCorpus.model_validate(written)

    def _nearest(self, names: list[str], near: Path | None) -> Path | None:
        """Both years use the same names, so take the file that lies closest to its companion."""
        spellings = [name + suffix for name in names for suffix in _COMPRESSIONS]
        if not (found := [path for name in spellings for path in self._files.get(name, [])]):
            return None

        def closeness(path: Path) -> int:
            return len(os.path.commonpath([path, near or self._data]))

        best = max(found, key=closeness)
        for other in found:
            as_likely = other.name == best.name and closeness(other) == closeness(best)
            if other != best and as_likely and sha256(other) != sha256(best):
                raise LexchoiceError(f"{best} and {other} differ; move one out of {self._data}")
        return best
