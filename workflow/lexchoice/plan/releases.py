"""Finding the files of an official release by their published names."""

import functools
import re
from pathlib import Path

from lexchoice.bundle import RESOURCES
from lexchoice.config.base import Section
from lexchoice.config.corpora import PronounCorpus
from lexchoice.config.pronouns import DEV, PairSettings
from lexchoice.config.yaml_files import read_yaml
from lexchoice.downloads.cache import files_in_tree
from lexchoice.errors import LexchoiceError, choices
from lexchoice.progress import progress_log
from lexchoice.pronouns.task.gold import labelled_copy
from lexchoice.pronouns.task.pair import load_pair
from lexchoice.pronouns.task.survey import PublishedSizes
from lexchoice.storage import sha256

_IN_DOMAIN, _TEST = "IWSLT15", "test"
_COMPRESSION = re.compile(r"\.(gz|xz|bz2)$")


class _ReleasedPair(Section):
    forms: list[str] = ["data.filtered", "filtered.data"]
    optional: list[str] = []
    examples: dict[str, int] = {}  # Of the evaluation sets, as published.


class _Release(Section):
    title: str
    address: str
    test: str
    least_lines: int
    pairs: dict[str, _ReleasedPair]


def _release(name: str) -> _Release:
    return _Release.model_validate(read_yaml(RESOURCES / "releases" / f"{name}.yaml"))


def published_sizes(release: str, pair: str) -> PublishedSizes:
    known = _release(release)
    examples = known.pairs.get(pair, _ReleasedPair()).examples
    return PublishedSizes(release=release, least_lines=known.least_lines, examples=examples)


def where_to_get(release: str) -> str:
    known = _release(release)
    return (
        f"Get {known.title} from {known.address} (CC BY-NC-ND 4.0), and unpack it anywhere "
        "under that folder. Its files may be compressed."
    )


class ReleaseFiles:
    """Those under a folder."""

    def __init__(self, data: Path) -> None:
        self._data = data

    @functools.cached_property
    def _files(self) -> dict[Path, str]:
        return {path: _COMPRESSION.sub("", path.name) for path in files_in_tree(self._data)}

    def fill_in(self, settings: PairSettings, *, warn: bool) -> None:
        """Add the corpora that the pair does not name itself. A missing one has its usual name."""
        release, pair = _release(str(settings.release)), Path(settings.definition).stem
        if pair not in release.pairs:
            known = choices(pair, release.pairs)
            raise LexchoiceError(f"the release {settings.release} has no pair {pair}; {known}")
        forms = release.pairs[pair].forms
        directions = [pair, "-".join(pair.split("-")[::-1])]  # One file of ids serves both.

        def corpus(name: str, is_required: bool) -> list[PronounCorpus]:
            file = self._find([f"{name}.{pair}.{form}" for form in forms])
            ids = self._find([f"{name}.{direction}.doc-ids" for direction in directions])
            if not file and not is_required:
                return []
            file = file or self._data / f"{name}.{pair}.{forms[0]}"
            return [self._entry(file, ids or self._data / f"{name}.{pair}.doc-ids")]

        train, evaluation = {}, {}
        for name in ("Europarl", _IN_DOMAIN, "NCv9"):
            if name not in settings.train:
                train[name] = corpus(name, name not in release.pairs[pair].optional)
        if DEV not in settings.evaluation:
            evaluation[DEV] = corpus("TEDdev", True) + corpus("TEDdev2", False)
        if _TEST not in settings.evaluation:
            stem = release.test.format(pair=pair)
            names = [f"{stem}.{form}.final" for form in forms]
            if test := self._find(names):
                evaluation[_TEST] = [self._test_set(test, stem, settings.definition, warn)]
            else:
                evaluation[_TEST] = [PronounCorpus(file=names[0])]
        if not settings.train and settings.evaluation.keys().isdisjoint([DEV, _TEST]):
            settings.official = settings.release
        settings.release = None
        settings.train = {name: parts for name, parts in train.items() if parts} | settings.train
        settings.in_domain = settings.in_domain or [_IN_DOMAIN]
        settings.evaluation = evaluation | settings.evaluation

    def _test_set(self, file: Path, stem: str, pair: str, warn: bool) -> PronounCorpus:
        gold = labelled_copy(file, self._files, load_pair(pair))
        if warn and not gold:
            progress_log.warning(
                "%s is blind, and no file under %s has the same text with labels. So %s will get "
                "predictions but no test score; put the labelled file there to have one",
                *(file.name, self._data, Path(pair).stem),
            )
        ids = self._find([f"{stem}.doc-ids"])
        if warn and not ids:
            notice = "no %s.doc-ids under %s, so that test set counts as one document"
            progress_log.warning(notice, stem, self._data)
        return self._entry(gold or file, ids)

    def _entry(self, file: Path, doc_ids: Path | None) -> PronounCorpus:
        ids = str(doc_ids.relative_to(self._data)) if doc_ids else None
        return PronounCorpus(file=str(file.relative_to(self._data)), doc_ids=ids)

    def _find(self, names: list[str]) -> Path | None:
        """Both releases use the same names, so two different files of one name are refused."""
        found = [path for name in names for path, own in self._files.items() if own == name]
        for other in found[1:]:
            if other.name == found[0].name and sha256(other) != sha256(found[0]):
                advice = "give --data the folder of one release, or name the file in the config"
                raise LexchoiceError(f"{found[0]} and {other} differ; {advice}")
        return found[0] if found else None
